import { ArrowDown, ArrowUp } from 'lucide-react'
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Tooltip } from './tooltip.tsx'

export interface Column<Row> {
  title: string
  unit?: string
  tip?: string
  /** In pixels. Columns without one share the rest. */
  width?: number
  /** Aligns it to the right. */
  numeric?: boolean
  /** Text, or a `bare` control. `index` is the row's place in `rows`, whatever the sorting. */
  cell(row: Row, index: number): ReactNode
  /** Makes the column sortable. */
  sortBy?(row: Row, index: number): number | string
}

interface TableProps<Row> {
  label: string
  rows: readonly Row[]
  columns: Column<Row>[]
  /** An index in `rows`. The table scrolls to it. */
  selected?: number
  onSelect?(index: number): void
  /** In pixels. Default: the height of whatever holds it. */
  maxHeight?: number
}

const ROW_HEIGHT = 26
/** Only this many rows exist at once, so that thousands cost no more. */
const WINDOW_ROWS = 100

export function Table<Row>({ label, rows, columns, selected, onSelect, maxHeight }: TableProps<Row>): ReactNode {
  const [sort, setSort] = useState<{ column: number; sign: number }>()
  const [topRow, setTopRow] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  const sortBy = sort && columns[sort.column]?.sortBy

  const order = useMemo(() => {
    const indices = rows.map((_, index) => index)
    if (!sortBy) return indices
    const keys = rows.map(sortBy)
    return indices.sort((a, b) => sort.sign * (Number(keys[a] > keys[b]) - Number(keys[a] < keys[b])))
  }, [rows, sort, sortBy])
  const place = selected === undefined ? -1 : order.indexOf(selected)

  useEffect(() => {
    if (place < 0) return
    const element = scroller.current!
    // The header covers one row's height.
    const lowest = (place + 2) * ROW_HEIGHT - element.clientHeight
    element.scrollTop = Math.min(place * ROW_HEIGHT, Math.max(element.scrollTop, lowest))
  }, [place])

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move || !onSelect || event.target !== event.currentTarget) return
    event.preventDefault()
    if (order[place + move] !== undefined) onSelect(order[place + move])
  }

  const first = Math.max(0, Math.min(topRow - 20, rows.length - WINDOW_ROWS))
  const shown = order.slice(first, first + WINDOW_ROWS)
  const gap = (count: number): ReactNode => count > 0 && <tr aria-hidden style={{ height: count * ROW_HEIGHT }} />

  return (
    <div
      ref={scroller}
      className="table"
      style={{ maxHeight }}
      role="group"
      aria-label={label}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <table aria-label={label} aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            {columns.map(({ title, unit, tip, width, numeric, sortBy }, column) => {
              const sign = sort?.column === column ? sort.sign : 0
              const Arrow = sign > 0 ? ArrowUp : ArrowDown
              const heading = (
                <>
                  {title} {unit && <span className="unit">{unit}</span>} {sign !== 0 && <Arrow aria-hidden />}
                </>
              )
              return (
                <th
                  key={column}
                  scope="col"
                  className={numeric ? 'numeric' : undefined}
                  style={{ width }}
                  aria-sort={sign === 0 ? undefined : sign > 0 ? 'ascending' : 'descending'}
                >
                  <Tooltip label={title} unit={unit} tip={tip}>
                    {sortBy ? (
                      <button type="button" onClick={() => setSort({ column, sign: sign > 0 ? -1 : 1 })}>
                        {heading}
                      </button>
                    ) : (
                      <span>{heading}</span>
                    )}
                  </Tooltip>
                </th>
              )
            })}
          </tr>
        </thead>
        <tbody>
          {gap(first)}
          {shown.map((index, offset) => (
            <tr
              key={index}
              aria-rowindex={first + offset + 2}
              aria-selected={onSelect && index === selected}
              onClick={() => onSelect?.(index)}
            >
              {columns.map(({ cell, numeric }, column) => (
                <td key={column} className={numeric ? 'numeric' : undefined}>
                  {cell(rows[index], index)}
                </td>
              ))}
            </tr>
          ))}
          {gap(rows.length - first - shown.length)}
        </tbody>
      </table>
    </div>
  )
}
