import { Color, MathUtils, SRGBColorSpace } from 'three'
import type { Fragment } from '../../core/pipeline/types.ts'

/** Both run from light to dark, so they read without colour vision too. */
export const SIZE_RAMP = ['#f6e27a', '#7fcf86', '#35a0a8', '#3c6cb4', '#55429a']
export const MISFIT_RAMP = ['#8fd3bf', '#d9cc72', '#e08a45', '#c4403c', '#80203f']
/** The misfit at the far end of its ramp. */
export const WORST_MISFIT = 1.5

export const NEUTRAL = new Color('#9ea4ad')
const GOLDEN_TURN = 0.381966

export function rampAt(ramp: string[], share: number): Color {
  const at = MathUtils.clamp(share || 0, 0, 1) * (ramp.length - 1)
  const low = Math.min(Math.floor(at), ramp.length - 2)
  return new Color(ramp[low]).lerp(new Color(ramp[low + 1]), at - low)
}

/** The volumes that the ends of the size ramp and of the histogram stand for: at least a factor of four apart. */
export function sizeRangeOf(fragments: Fragment[]): [low: number, high: number] {
  const volumes = fragments.map(({ volume }) => volume)
  const [low, high] = [Math.min(...volumes), Math.max(...volumes)]
  const widening = Math.sqrt(Math.max(1, 4 / (high / low)))
  return [low / widening, high * widening]
}

export function shareOfRange(volume: number, [low, high]: [number, number]): number {
  return Math.log(volume / low) / Math.log(high / low)
}

export function fragmentColor(index: number): Color {
  return new Color().setHSL((index * GOLDEN_TURN) % 1, 0.45, 0.52 + 0.07 * (index % 3), SRGBColorSpace)
}
