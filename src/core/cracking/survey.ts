import type { Impact } from '../formats/settings.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import type { Bead, Cell, Chunk } from '../looks/look.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import type { Target } from '../target/target.ts'
import { momentsOfBeads } from './beads.ts'

/** Describes some beads to a look. */
export type Survey = (beads: Bead[], count: number, generation: number) => Omit<Chunk, 'piece'>

/** `all` are the whole solid's beads. */
export function surveyOf(target: Target, all: Bead[]): Survey {
  const poles = new Map<Impact, Vec3>()
  const sizes = Float64Array.from(new Set(all.map(({ cell }) => cell)), ({ size }) => size).sort()
  return (beads, count, generation) => {
    const shape = momentsOfBeads(beads)
    const cells = heaviestCells(beads, count)
    // The middle of a shell is in the air, where there is no paint.
    const { at } = beads.reduce((a, b) => (distance(b.at, shape.centroid) < distance(a.at, shape.centroid) ? b : a))
    const { axis, stretch, radial, impact } = target.shapeAt(at)
    if (!poles.has(impact)) poles.set(impact, poleAt(impact.point, all))
    const wanted = {
      isEven: target.share('uniform', at) > 0.5,
      isRadial: radial > 0.5,
      axis,
      stretch,
      impact: impact.point,
      pole: poles.get(impact)!,
      reach: target.size,
      typical: sizes[sizes.length >> 1],
    }
    return { count, generation, axes: principalAxes(shape.covariance), beads, cells, wanted, ...shape }
  }
}

function heaviestCells(beads: Bead[], count: number): Cell[] {
  const weights = new Map<Cell, number>()
  for (const { cell, weight } of beads) weights.set(cell, (weights.get(cell) ?? 0) + weight)
  return [...weights.keys()].sort((a, b) => weights.get(b)! - weights.get(a)!).slice(0, count)
}

/** The way in which the nearer part of the solid is thinnest. */
function poleAt(point: Vec3, beads: Bead[]): Vec3 {
  const gaps = beads.map(({ at }) => distance(at, point))
  const limit = Float64Array.from(gaps).sort()[Math.floor(0.4 * gaps.length)]
  return principalAxes(momentsOfBeads(beads.filter((_, i) => gaps[i] <= limit)).covariance)[2].direction
}
