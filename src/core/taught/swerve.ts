import type { Fitted } from '../formats/taught.ts'
import { hillsOf } from '../looks/noise.ts'
import type { Random } from '../math/random.ts'

/** How far a crack leaves its plane at a place on it, among fragments of some size. All are in one unit. */
export type Offset = (u: number, v: number, size: number) => number

/** Of each layer, as shares of a fragment's size: its height at full strength, its hills' width, and the step that shows them. */
export const SWING = { height: 0.7, width: 1.4, step: 0.24 }
export const JITTER = { height: 0.14, width: 0.3, step: 0.22 }
export const NICKS = { height: 0.05, width: 0.12, step: 0.08 }

/** A crack's shape, the same in practice and in the real cut. Only its outer edge has the `fine` part, and the
 * `lost` one: what a blade's few points miss of the jitter. */
export function swerveOf(
  { curve, roughness }: Pick<Fitted, 'curve' | 'roughness'>,
  random: Random,
): Record<'broad' | 'fine' | 'lost', Offset> {
  const layer = ({ height, width }: typeof SWING, strength: number): Offset => {
    const hills = hillsOf(random)
    return strength > 0 ? (u, v, size) => strength * height * size * hills(u, v, width * size) : () => 0
  }
  const [swing, jitter] = [layer(SWING, curve), layer(JITTER, roughness)]
  return {
    broad: (u, v, size) => swing(u, v, size) + jitter(u, v, size),
    fine: layer(NICKS, roughness),
    lost: (u, v, size) => 0.8 * jitter(u, v, size),
  }
}
