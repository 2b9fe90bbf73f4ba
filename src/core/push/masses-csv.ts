// The way back from `massesCsv`.
import type { MassClass, MassTable, PairRule, Shape } from '../../runtime/formats/masses.ts'
import { InputError } from '../errors.ts'
import { massTableSchema } from '../formats/masses.ts'
import { readSheet, type Row } from './sheet.ts'

/**
 * Reads a mass table from CSV. The export fills in defaults, and `exported`, the table that it was made from, tells
 * which: a charging mass that only repeated the mass goes on following it.
 */
export function readMassesCsv(name: string, bytes: Uint8Array, exported?: MassTable): MassTable {
  const rows = readSheet(name, bytes, ['Name', 'Mass'])
  if (rows.length === 0) throw new InputError(`${name} has no classes under its headings. Add a row for each.`)
  if (rows[0].text('Volume') && rows[0].text('Colliders')) {
    throw new InputError(
      `${name} is a fragment table, which is only for spreadsheets. To change the break, open its project.`,
    )
  }
  if (endsInTotal(rows)) throw rows.at(-1)!.fault('Mass', 'is the sum of the rows above. Remove the row of totals')
  const rate = commonRate(rows, exported?.rate)
  const before = new Map(exported?.classes.map((entry) => [entry.name, entry]))
  const rules = rulesOf(rows)
  const table = {
    format: 'shardwright.masses',
    version: 1,
    lockVertical: lockOf(rows) ?? exported?.lockVertical,
    rate,
    classes: rows.map((row) => classOf(row, rate, before.get(nameOf(row)))),
    pairs: rules.length > 0 ? rules.map(({ rule }) => rule) : undefined,
  }
  const { data, error } = massTableSchema.safeParse(table)
  // This leaves out the fields that are undefined.
  if (data) return JSON.parse(JSON.stringify(data)) as MassTable
  const [{ path, message }] = error.issues
  const [list, index] = path as [string, number]
  if (list === 'pairs') throw rules[index].row.fault('PairShares', message)
  const field = String(path.findLast((key) => typeof key === 'string'))
  throw rows[list === 'classes' ? index : 0].fault(field[0].toUpperCase() + field.slice(1), message)
}

/** Every exported class states whether it is immovable, and a spreadsheet's row of sums does not. */
function endsInTotal(rows: Row[]): boolean {
  const [last, ...above] = rows.toReversed()
  const sum = above.reduce((total, row) => total + (row.number('Mass') ?? 0), 0)
  const isBare = !last.text('Immovable') && above.every((row) => row.text('Immovable'))
  return above.length > 1 && isBare && Math.abs(sum - (last.number('Mass') ?? 0)) < 1e-9 * sum
}

/** Less the apostrophe that kept it from being run as a formula. */
const nameOf = (row: Row): string => row.text('Name').replace(/^'(?=\s*[=+\-@])/, '')

function classOf(row: Row, tableRate: number | undefined, before: MassClass | undefined): MassClass {
  const unless = (column: string, ...defaults: (number | undefined)[]): number | undefined => {
    const value = row.number(column)
    return defaults.includes(value) ? undefined : value
  }
  const mass = row.number('Mass')
  if (mass === undefined)
    throw row.fault('Mass', 'is empty. Give every class a mass, and remove rows that are no class')
  return {
    name: nameOf(row),
    mass,
    immovable: row.flag('Immovable') || undefined,
    shape: shapeOf(row),
    color: row.text('Color') || undefined,
    rate: unless('Rate', 0, tableRate),
    chargingMass: unless('ChargingMass', 0, mass, before?.chargingMass ? undefined : before?.mass),
    sidewaysThrow: unless('SidewaysThrow', 1),
    maxDepth: unless('MaxDepth', 0),
    crushes: row.flag('Crushes') || undefined,
    sidestep: unless('Sidestep', 0),
  }
}

function shapeOf(row: Row): Shape | undefined {
  const size = (column: string): number => row.number(column) ?? 0
  const type = row.text('Shape').toLowerCase()
  switch (type) {
    case '':
      return undefined
    case 'sphere':
      return { type, radius: size('Radius') }
    case 'capsule':
      return { type, radius: size('Radius'), height: size('Height') }
    case 'box':
      return { type, halfExtents: [size('HalfX'), size('HalfY'), size('HalfZ')] }
    case 'hull':
      return { type, points: numbersIn(row, 'HullPoints') }
    default:
      throw row.fault('Shape', `"${row.text('Shape')}" is no shape. Write sphere, capsule, box or hull`)
  }
}

/** The table's rate: the one that it had, else the most usual. A 0 can be said only by the table's having none. */
function commonRate(rows: Row[], before: number | undefined): number | undefined {
  const rates = rows.flatMap((row) => row.number('Rate') ?? [])
  if (rates.includes(0)) return undefined
  if (rates.length === 0 || rates.includes(before!)) return before
  const counts = new Map<number, number>()
  for (const rate of rates) counts.set(rate, (counts.get(rate) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0][0]
}

function lockOf(rows: Row[]): boolean | undefined {
  const [first, ...rest] = rows.filter((row) => row.flag('LockVertical') !== undefined)
  const lock = first?.flag('LockVertical')
  const odd = rest.find((row) => row.flag('LockVertical') !== lock)
  if (odd) throw odd.fault('LockVertical', 'differs from the rows above. It is one setting, so make them all the same')
  return lock
}

/** Each class lists its own side of a rule. */
function rulesOf(rows: Row[]): { rule: PairRule; row: Row }[] {
  const sides = new Map(rows.map((row) => [nameOf(row), sharesOf(row)]))
  const done = new Set<string>()
  return rows.flatMap((row) => {
    const a = nameOf(row)
    const rules = [...sides.get(a)!].flatMap(([b, share]) => {
      if (!sides.has(b)) throw row.fault('PairClasses', `no row is named "${b}". Correct the name`)
      const other = sides.get(b)!.get(a)
      if (other === undefined) throw row.fault('PairClasses', `the row of "${b}" has no share against "${a}". Add one`)
      return done.has(b) ? [] : [{ rule: { a, b, shares: [share, other] } satisfies PairRule, row }]
    })
    done.add(a)
    return rules
  })
}

function sharesOf(row: Row): Map<string, number> {
  const list = unbracketed(row.text('PairClasses')).replace(/(?<=^|[,;]\s*)[“„](.*?)[”“](?=\s*([,;]|$))/g, '"$1"')
  const names = [...list.matchAll(/"(?:\\.|[^"\\])*"|[^\s,;][^,;]*/g)].map(([item]) => {
    try {
      return (item.startsWith('"') ? (JSON.parse(item) as string) : item).trim()
    } catch {
      throw row.fault('PairClasses', `${item} is no name in quotes. Write them as ("boss","crate")`)
    }
  })
  // A spreadsheet takes (0.2) for an accountant's -0.2 and, where the comma is its decimal mark, (1,1) for -1,1.
  const cell = unbracketed(row.text('PairShares').replace(/^[-−]/, ''))
  const shares =
    names.length === 1 && cell !== '' ? [row.number('PairShares', cell)!] : numbersIn(row, 'PairShares', cell)
  if (shares.length !== names.length) {
    throw row.fault('PairShares', `needs one share for each of the ${names.length} in PairClasses, as in (1,0.2)`)
  }
  return new Map(names.map((name, index) => [name, shares[index]]))
}

const unbracketed = (cell: string): string => cell.replace(/^\(\s*|\s*\)$/g, '')

function numbersIn(row: Row, column: string, list = unbracketed(row.text(column))): number[] {
  const items = list === '' ? [] : list.split(list.includes(';') ? ';' : ',')
  return items.map((item) => {
    const value = item.trim() === '' ? NaN : Number(item.replace(',', '.'))
    if (Number.isNaN(value)) throw row.fault(column, `"${item}" is not a number. Write the list as (1,0.2)`)
    return value
  })
}
