import type { PatternFigures } from '../../../core/target/figures.ts'

/** Which way each figure should go, in the patterns that it judges. Elongation has a target, not a way. */
export const BETTER: Record<keyof PatternFigures, -1 | 0 | 1> = {
  volumeVariation: -1,
  elongation: 0,
  radialAlignment: 1,
  sizeGrowsWithDistance: 1,
}

const BUNDLED_NAMES: Record<string, string> = { default: 'Default', wood: 'Wood splinters', slate: 'Slate' }

/** Of a bundled policy, and of its recipe. */
export const bundledName = (name: string): string => BUNDLED_NAMES[name] ?? name

export function durationInWords(seconds: number): string {
  const whole = Math.round(seconds)
  if (whole < 60) return `${whole} s`
  const minutes = Math.floor(whole / 60)
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export const twoPlaces = (value: number): string => value.toFixed(2).replace('-0.00', '0.00')
