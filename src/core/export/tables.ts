import Papa from 'papaparse'
import type { MassTable } from '../../runtime/formats/masses.ts'
import type { Preset } from '../../runtime/formats/preset.ts'

type Cell = string | number | boolean

/** Anything that starts like a formula, except a negative number. */
const FORMULA = /^(?!-[\d.]+$)(\s*[=+\-@]|[\t\r])/

/**
 * CSV for spreadsheets and for Unreal's DataTables. Text that a spreadsheet would run as a formula gets an apostrophe
 * in front, and the byte order mark tells Excel that the rest is UTF-8.
 */
export function csvOf(rows: Record<string, Cell>[]): Uint8Array<ArrayBuffer> {
  const text = (cell: Cell): string =>
    typeof cell === 'number'
      ? cell.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 9 })
      : String(cell)
  const table = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(text))]
  return new TextEncoder().encode(`\ufeff${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`)
}

/** One row a fragment, in the preset's units and axes. */
export function fragmentsCsv(preset: Preset): Uint8Array<ArrayBuffer> {
  const neighbours = preset.fragments.map(() => 0)
  for (const { a, b } of preset.bonds) for (const side of [a, b]) neighbours[side]++
  return csvOf(
    preset.fragments.map(({ node, material, volume, mass, centerOfMass: [x, y, z], anchored, colliders }, i) => ({
      Name: node,
      Material: material ?? preset.material,
      Volume: volume,
      Mass: mass,
      CenterX: x,
      CenterY: y,
      CenterZ: z,
      Anchored: anchored,
      Bonds: neighbours[i],
      Colliders: colliders.length,
    })),
  )
}

/** As Unreal writes an array. An empty one is an empty cell: some versions read () as one element. */
const listOf = (items: (string | number)[]): string => (items.length > 0 ? `(${items.join()})` : '')

/** One row a class, with the table's defaults filled in. */
export function massesCsv({ classes, pairs = [], rate, lockVertical }: MassTable): Uint8Array<ArrayBuffer> {
  return csvOf(
    classes.map(({ name, mass, shape, ...own }) => {
      const rules = pairs
        .filter(({ a, b }) => a === name || b === name)
        .map(({ a, b, shares }) => (a === name ? { other: b, share: shares[0] } : { other: a, share: shares[1] }))
      const [x, y, z] = shape?.type === 'box' ? shape.halfExtents : [0, 0, 0]
      return {
        Name: name,
        Mass: mass,
        Immovable: own.immovable ?? false,
        Rate: own.rate ?? rate ?? 0,
        ChargingMass: own.chargingMass ?? mass,
        SidewaysThrow: own.sidewaysThrow ?? 1,
        LockVertical: lockVertical,
        Color: own.color ?? '',
        Shape: shape?.type ?? '',
        Radius: shape && 'radius' in shape ? shape.radius : 0,
        Height: shape?.type === 'capsule' ? shape.height : 0,
        HalfX: x,
        HalfY: y,
        HalfZ: z,
        HullPoints: listOf(shape?.type === 'hull' ? shape.points : []),
        PairClasses: listOf(rules.map(({ other }) => JSON.stringify(other))),
        PairShares: listOf(rules.map(({ share }) => share)),
        MaxDepth: own.maxDepth ?? 0,
        Crushes: own.crushes ?? false,
        Sidestep: own.sidestep ?? 0,
      }
    }),
  )
}
