import { MATERIALS } from '../materials.ts'
import type { Fracture } from '../pipeline/types.ts'

/** The share of a prop's bonds that an ordinary hit breaks. */
const ORDINARY_HIT = 0.8

/**
 * The impulse that strength 1 stands for, in N·s: enough to break most of this prop, whatever its size. It goes by the
 * materials' own bond strengths, so that a designer who raises the bond strength gets a tougher prop.
 */
export function defaultImpulse({ fragments, bonds }: Fracture): number {
  const strengths = fragments.map(({ material }) => MATERIALS[material].bondStrength)
  const costs = fragments.map(({ support }, i) => support * strengths[i])
  let total = costs.reduce((sum, cost, i) => (fragments[i].anchored ? sum : sum + cost), 0)
  for (const { a, b, area, strength = 1 } of bonds) {
    if (fragments[a].anchored && fragments[b].anchored) continue
    const cost = area * strength * Math.min(strengths[a], strengths[b])
    costs[a] += cost
    costs[b] += cost
    total += cost
  }
  // With very few fragments, most of the bonds may be too few to free even one.
  const dearest = costs.reduce((most, cost, i) => (fragments[i].anchored ? most : Math.max(most, cost)), 0)
  const impulse = Math.max(ORDINARY_HIT * total, 1.01 * dearest)
  return Number((impulse || 1).toPrecision(3))
}
