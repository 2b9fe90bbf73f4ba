// A game may build its table in code, or fetch one that was edited by hand. One bad number would spread to every body.
import type { MassTable, Shape } from '../formats/masses.ts'

/** Far beyond any game, and its square is still finite. */
const LARGEST = 1e150

const within = (value: unknown, least: number, most = LARGEST): boolean =>
  typeof value === 'number' && value >= least && value <= most
const isPositive = (value: unknown, most = LARGEST): boolean => within(value, Number.MIN_VALUE, most)

function demand(holds: boolean, message: string): void {
  if (!holds) throw new RangeError(message)
}

export function checkTable(table: MassTable): void {
  demand(Array.isArray(table?.classes), 'A mass table needs a list of classes.')
  const { version = 1, rate, classes, pairs } = table
  demand(version === 1, `The mass table has format version ${version}. Update Shardwright to use it.`)
  demand(isPositive(rate ?? 1, Infinity), "The mass table's rate must be above 0.")
  for (const entry of classes) {
    const of = `of the class "${entry.name}"`
    demand(
      isPositive(entry.mass) && isPositive(entry.chargingMass ?? 1),
      `The masses ${of} must be finite and above 0.`,
    )
    demand(isPositive(entry.rate ?? 1, Infinity), `The rate ${of} must be above 0.`)
    demand(isPositive(entry.maxDepth ?? 1, Infinity), `The maxDepth ${of} must be above 0.`)
    demand(within(entry.sidewaysThrow ?? 0, 0), `The sidewaysThrow ${of} must be finite, and 0 or more.`)
    demand(within(entry.sidestep ?? 0, 0, 1), `The sidestep ${of} must be from 0 to 1.`)
    if (entry.shape) checkShape(entry.shape, `The shape ${of}`)
  }
  for (const { a, b, shares } of pairs ?? []) {
    const sound = shares?.length === 2 && within(shares[0], 0, 1) && within(shares[1], 0, 1)
    demand(sound, `The rule for "${a}" and "${b}" needs two shares from 0 to 1.`)
  }
}

export function checkShape(shape: Shape, subject = 'A shape'): void {
  demand(hasSize(shape), `${subject} must be a sphere, a capsule, a box or a hull, with a finite size above 0.`)
}

function hasSize(shape: Shape): boolean {
  const fills = (list: number[], least: number): boolean =>
    list.every((part) => within(part, least)) && list.some((part) => part !== 0)
  switch (shape.type) {
    case 'sphere':
      return isPositive(shape.radius)
    case 'capsule':
      return fills([shape.radius, shape.height], 0)
    case 'box':
      return shape.halfExtents?.length === 3 && fills(shape.halfExtents, 0)
    case 'hull':
      return shape.points?.length % 3 === 0 && fills(shape.points, -LARGEST)
    default:
      return false
  }
}
