import type { Fracture } from '../../../core/pipeline/types.ts'
import type { Batch } from '../../work/batch.ts'
import { rampAt } from '../../project/colors.ts'

export const BOND_RAMP = ['#3c6cb4', '#35a0a8', '#7fcf86', '#f6e27a']

const made = new WeakMap<Fracture, Batch[]>()

/** A line from centre to centre for each bond, brighter where they share more area. */
export function bondsOf(fracture: Fracture): Batch[] {
  if (!made.has(fracture)) {
    const { bonds, fragments } = fracture
    const largest = bonds.reduce((most, { area }) => Math.max(most, area), 0)
    const ends = bonds.flatMap(({ a, b }) => [a, b])
    const attributes = {
      piece: Float32Array.from(ends, (end) => end + 1),
      position: new Float32Array(ends.flatMap((end) => fragments[end].centroid)),
      color: new Float32Array(
        ends.flatMap((_, i) => rampAt(BOND_RAMP, Math.sqrt(bonds[i >> 1].area / largest)).toArray()),
      ),
    }
    made.set(
      fracture,
      bonds.length > 0 ? [{ shading: 'line', attributes, indices: Uint32Array.from(ends.keys()) }] : [],
    )
  }
  return made.get(fracture)!
}
