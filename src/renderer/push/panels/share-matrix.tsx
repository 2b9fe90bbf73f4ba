import type { CSSProperties, ReactNode } from 'react'
import type { MassClass, MassTable } from '../../../runtime/formats/masses.ts'
import { EmptyState, Hint, NumberField, Table, useValue, type Column } from '../../ui/index.ts'
import { colorOf, ruleFor, shareOf } from '../arena/classes.ts'
import { removeRule, setShare } from '../state/table-edits.ts'
import { Sheet } from './sheet.tsx'
import { useArena } from './use-arena.ts'

/** The cells grow with the square of this. */
const MOST_CLASSES = 40
const [NAME_WIDTH, CELL_WIDTH] = [150, 96]

export function ShareMatrix(): ReactNode {
  const arena = useArena()
  const table = useValue(() => arena.table.value)
  const { classes } = table
  if (classes.length > MOST_CLASSES) {
    return (
      <EmptyState title={`The matrix shows up to ${MOST_CLASSES} classes`}>
        Edit pair rules in the JSON view.
      </EmptyState>
    )
  }
  const columns: Column<MassClass>[] = [
    {
      title: 'Moves when it meets',
      width: NAME_WIDTH,
      cell: (entry, index) => (
        <>
          <span className="swatch" style={{ background: colorOf(entry, index) }} />
          {entry.name}
        </>
      ),
    },
    ...classes.map((other) => ({
      title: other.name,
      tip: 'The share of an overlap with this class that each row takes.',
      numeric: true,
      cell: (own: MassClass) => <ShareCell table={table} own={own} other={other} />,
    })),
  ]
  return (
    <Sheet minWidth={NAME_WIDTH + CELL_WIDTH * classes.length}>
      <Table label="Shares" rows={classes} columns={columns} />
      <footer>
        <Hint>
          Each cell is the share of an overlap that its row takes. Type over the masses' share to make a{' '}
          <span className="ruled">pair rule</span>, and empty the cell to remove it. 0 both ways passes through.
        </Hint>
      </footer>
    </Sheet>
  )
}

function ShareCell({ table, own, other }: { table: MassTable; own: MassClass; other: MassClass }): ReactNode {
  const arena = useArena()
  const percent = Math.round(1000 * shareOf(table, own, other)) / 10
  const ruled = ruleFor(table, own.name, other.name) !== undefined
  return (
    <div className={ruled ? 'share ruled' : 'share'} style={{ '--share': `${percent}%` } as CSSProperties}>
      <NumberField
        bare
        label={`Share of ${own.name} against ${other.name}`}
        tip={
          other.immovable
            ? 'An immovable body is left wholly, or with 0 is passed through.'
            : 'How much of their overlap it takes.'
        }
        unit="%"
        min={0}
        max={100}
        step={other.immovable ? 100 : 5}
        disabled={own.immovable}
        value={ruled ? percent : undefined}
        placeholder={percent}
        onChange={(value) => setShare(arena, own, other, Number((value / 100).toPrecision(12)))}
        onClear={() => removeRule(arena, own, other)}
      />
    </div>
  )
}
