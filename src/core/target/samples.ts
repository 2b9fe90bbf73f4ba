import type { Mesh } from '../geometry/mesh.ts'
import { seededRandom } from '../math/random.ts'
import { Clump } from './clump.ts'
import { fillSolid } from './fill.ts'

/** A flat x, y, z list of points inside a closed mesh: one at random in each of `count` shares of its volume. */
export function sampleSolid(mesh: Mesh, count: number, seed: number): Float64Array {
  const fill = fillSolid(mesh, Math.max(4096, 4 * count))
  const { specks, ray, spacing } = fill
  const whole = new Clump(fill)
  const share = whole.volume / count
  // Dividing puts specks that are near in space near in the list.
  whole.leaves(({ volume }) => volume > share)

  const random = seededRandom(seed)
  const points = new Float64Array(3 * count)
  let [speck, before] = [0, 0]
  for (let i = 0; i < count; i++) {
    const wanted = (i + random()) * share
    for (; speck + 4 < specks.length && before + specks[speck + 3] < wanted; speck += 4) before += specks[speck + 3]
    const along = (wanted - before - specks[speck + 3] / 2) / (spacing * spacing)
    for (let k = 0; k < 3; k++) points[3 * i + k] = specks[speck + k] + along * ray[k]
  }
  return points
}
