import type { Preset } from '../formats/preset.ts'
import { checkVector } from './checks.ts'

/**
 * The index of the baked variant whose impact lies nearest a hit, given in the presets' own space. Variants baked for
 * one impact with several seeds tie, and `roll`, from 0 up to 1, chooses among them.
 */
export function nearestVariant(
  variants: readonly Pick<Preset, 'impacts'>[],
  point: readonly [x: number, y: number, z: number],
  roll = 0,
): number {
  checkVector('The point', point)
  if (!(roll >= 0 && roll <= 1)) throw new RangeError('The roll must be from 0 to 1.')
  const distances = variants.map(({ impacts }) =>
    impacts.reduce((least, impact) => {
      const [x, y, z] = impact.point.map((value, axis) => value - point[axis])
      return Math.min(least, x * x + y * y + z * z)
    }, Infinity),
  )
  const least = Math.min(...distances)
  const nearest = distances.flatMap((distance, index) => (distance === least ? [index] : []))
  return nearest[Math.floor(roll * nearest.length)] ?? 0
}
