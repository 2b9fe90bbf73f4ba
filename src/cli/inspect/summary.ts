import { figure } from '../output.ts'

export interface Summary {
  /** Printed as they are by --json. */
  facts: { kind: string } & Record<string, unknown>
  warnings?: string[]
  csv?: () => Uint8Array
}

const UNITS: Record<string, string> = {
  size: 'm',
  center: 'm',
  volume: 'm³',
  mass: 'kg',
  density: 'kg/m³',
  impulse: 'N·s',
}

const labelOf = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !Array.isArray(value)
const entriesOf = (record: object): [string, unknown][] =>
  Object.entries(record).filter(([, value]) => value !== undefined)

function inline(key: string, value: unknown): string {
  const unit = key in UNITS ? ` ${UNITS[key]}` : ''
  if (Array.isArray(value))
    return (value.map((item) => inline('', item)).join(key === 'size' ? ' × ' : ', ') || 'none') + unit
  if (isRecord(value))
    return String(
      value.message ??
        entriesOf(value)
          .map(([field, inner]) => `${labelOf(field)} ${inline(field, inner)}`)
          .join('; '),
    )
  if (typeof value === 'number') return (Number.isInteger(value) ? value : figure(value)) + unit
  return String(value)
}

/** The facts in two columns, with a line for each entry of a list of records. */
export function textOf(facts: object): string {
  const width = Math.max(...Object.keys(facts).map((key) => labelOf(key).length)) + 2
  return entriesOf(facts)
    .map(([key, value]) => {
      const lines =
        Array.isArray(value) && isRecord(value[0]) ? value.map((item) => inline('', item)) : [inline(key, value)]
      return labelOf(key).padEnd(width) + lines.join(`\n${' '.repeat(width)}`)
    })
    .join('\n')
}
