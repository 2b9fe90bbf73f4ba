import { InputError } from '../errors.ts'
import { diagonalOf, boundsOf } from '../geometry/mesh.ts'
import type { Fracture, Prop } from './types.ts'

/** Each try is a whole break, so the search ends after this many, or once this share of the limit is spent. */
const TRIES = 7
const ENOUGH = 0.97

export function trianglesOf({ fragments }: Pick<Fracture, 'fragments'>): number {
  return fragments.reduce((sum, { solid }) => sum + solid.triangles.length / 3, 0)
}

/**
 * The most detailed break that has at most `limit` triangles. `breakWith` leaves out all detail that is finer than so
 * many metres, so what goes first is what is smallest, and so hardest to see.
 */
export function withinBudget(prop: Prop, limit: number | undefined, breakWith: (finest: number) => Fracture): Fracture {
  const full = breakWith(0)
  if (limit === undefined || trianglesOf(full) <= limit) return full
  let best = breakWith(Infinity)
  const least = Math.min(trianglesOf(best), trianglesOf(full))
  if (least > limit) {
    throw new InputError(
      `${prop.model.name} needs at least ${least} triangles for ${best.fragments.length} fragments, and the limit is ${limit}. Raise it, or use fewer fragments or a simpler mesh.`,
    )
  }

  // The count grows about in step with the points on a metre of crack, which is what is searched for.
  const size = Math.max(...prop.bodies.map(({ solid }) => diagonalOf(boundsOf(solid.positions))))
  let under = { density: 0, count: least }
  let over: typeof under | undefined
  for (let tries = 0, density = 12 / size; tries < TRIES && trianglesOf(best) < ENOUGH * limit; tries++) {
    const fracture = breakWith(1 / density)
    const count = trianglesOf(fracture)
    if (count > limit) over = { density, count }
    else under = { density, count }
    if (count <= limit && count > trianglesOf(best)) best = fracture
    const aim = (limit * (1 + ENOUGH)) / 2
    if (over) {
      const share = (aim - under.count) / (over.count - under.count)
      density = under.density + (over.density - under.density) * Math.min(0.8, Math.max(0.2, share))
    } else density *= Math.min(4, Math.max(1.5, (aim - least) / Math.max(1, count - least)))
  }
  return best
}
