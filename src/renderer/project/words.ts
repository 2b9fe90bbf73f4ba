// Figures as a designer would say them.
import type { Pattern } from '../../core/materials.ts'
import type { PatternFigures } from '../../core/target/figures.ts'

export const METHOD_NAMES = { policy: 'Policy', voronoi: 'Random Voronoi', planes: 'Random planes' }

const short = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

export function volumeInWords(cubicMetres: number): string {
  if (cubicMetres >= 1) return `${short(cubicMetres)} m³`
  return cubicMetres >= 1e-3 ? `${short(cubicMetres * 1e3)} L` : `${short(cubicMetres * 1e6)} cm³`
}

export function massInWords(kilograms: number): string {
  if (kilograms >= 1000) return `${short(kilograms / 1000)} t`
  return kilograms >= 1 ? `${short(kilograms)} kg` : `${short(kilograms * 1000)} g`
}

export function sizeInWords(metres: number[]): string {
  return `${metres.map(short).join(' × ')} m`
}

export interface FigureInfo {
  key: keyof PatternFigures
  label: string
  tip: string
  /** The patterns that are judged by it. */
  patterns: Pattern[]
  /** Each phrase holds up to its number. */
  phrases: [upTo: number, phrase: string][]
}

export const FIGURES: FigureInfo[] = [
  {
    key: 'volumeVariation',
    label: 'Size variation',
    tip: 'The spread of the volumes over their mean. 0 is fragments of one size; random Voronoi gives 0.5 or more.',
    patterns: ['uniform'],
    phrases: [
      [0.15, 'Fragments are of one size'],
      [0.35, 'Fragments are of similar size'],
      [0.8, 'Sizes are mixed'],
      [Infinity, 'Sizes differ widely'],
    ],
  },
  {
    key: 'elongation',
    label: 'Elongation',
    tip: 'Length over width, on average. 1 is compact.',
    patterns: ['uniform', 'radial'],
    phrases: [
      [1.4, 'Fragments are compact'],
      [2, 'Fragments are a little oblong'],
      [Infinity, 'Fragments are long and thin'],
    ],
  },
  {
    key: 'radialAlignment',
    label: 'Radial alignment',
    tip: '1 when every fragment points at the nearest impact; about 0.5 by chance.',
    patterns: ['radial'],
    phrases: [
      [0.72, 'Fragments point any way'],
      [0.88, 'Most point at the impact'],
      [Infinity, 'Fragments point at the impact'],
    ],
  },
  {
    key: 'sizeGrowsWithDistance',
    label: 'Size with distance',
    tip: 'The rank correlation of volume with distance from the nearest impact. 1 when each fragment is larger than the nearer ones.',
    patterns: ['normal'],
    phrases: [
      [-0.4, 'Largest at the impact'],
      [0.4, 'Size ignores the impact'],
      [0.8, 'Mostly smaller near the impact'],
      [Infinity, 'Small at the impact, large away'],
    ],
  },
]

export function phraseFor({ phrases }: FigureInfo, value: number): string {
  return (phrases.find(([upTo]) => value <= upTo) ?? phrases[0])[1]
}
