import { DisjointSets } from '../collections/disjoint-sets.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import { momentsOfBeads, type GrainField } from '../cracking/beads.ts'
import type { Stroke } from '../formats/settings.ts'
import { cornersOf, triangleArea } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { nearestTriangle } from '../geometry/nearness.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import type { Model } from '../import/model.ts'
import type { Bead } from '../looks/look.ts'
import { add, normalize, scale, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { coverage, grainAt } from '../target/paint.ts'

/** The grain within a solid: as painted, or else the long axis of the model's board, or other shell, that is nearest. */
export function grainFieldOf(solid: Solid, strokes: readonly Stroke[], model?: Model): GrainField {
  let overall: Vec3 | undefined
  const unit = new Map<string, Vec3>()
  return (point) => {
    const painted = grainAt(strokes, point)
    if (painted && coverage(strokes, 'grain', point) >= 0.5) {
      if (!unit.has(painted.join())) unit.set(painted.join(), normalize(painted))
      return unit.get(painted.join())!
    }
    const shells = model && shellsOf(model)
    const source = shells && shells.axes.length > 1 ? solid.sources[nearestTriangle(solid, point)] : -1
    if (source >= 0) return shells!.axes[shells!.shellOf[source]]
    return (overall ??= principalAxes(momentsOf(solid).covariance)[0].direction)
  }
}

interface Shells {
  /** For each of the model's triangles. */
  shellOf: Int32Array
  axes: Vec3[]
}

const known = new WeakMap<Model, Shells>()

function shellsOf(model: Model): Shells {
  if (known.has(model)) return known.get(model)!
  const { triangles, triangleParts } = model
  const bits = new Int32Array(Float32Array.from(model.positions, (x) => x + 0).buffer)
  const places = new TupleIndex(bits.length / 3)
  const firstUsers: number[] = []
  const sets = new DisjointSets(triangleParts.length)
  triangles.forEach((vertex, corner) => {
    const triangle = Math.floor(corner / 3)
    const place = places.add(bits[3 * vertex], bits[3 * vertex + 1], bits[3 * vertex + 2], triangleParts[triangle])
    sets.join(triangle, (firstUsers[place] ??= triangle))
  })
  const { labels, count } = sets.label()
  // The middles of a triangle's sides have the same second moments as the triangle.
  const middles = Array.from({ length: count }, (): Pick<Bead, 'at' | 'volume'>[] => [])
  for (let triangle = 0; count > 1 && triangle < labels.length; triangle++) {
    const volume = triangleArea(model, triangle) + Number.MIN_VALUE
    cornersOf(model, triangle).forEach((corner, k, all) =>
      middles[labels[triangle]].push({ at: scale(add(corner, all[(k + 1) % 3]), 0.5), volume }),
    )
  }
  const axes = count > 1 ? middles.map((each) => principalAxes(momentsOfBeads(each).covariance)[0].direction) : []
  known.set(model, { shellOf: labels, axes })
  return known.get(model)!
}
