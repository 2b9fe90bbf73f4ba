// What is compared between an example and a break. Each figure is a whole distribution, kept as a histogram.

export interface Figure {
  label: string
  tip: string
  low: number
  high: number
}

const figure = (label: string, low: number, high: number, tip: string): Figure => ({ label, tip, low, high })

/** Angles are in degrees, and directions are from the example's own. Stored policies depend on these ranges. */
export const FIGURES = {
  size: figure('Size spread', -3, 3, 'How far fragments differ in size: the deviation of log area.'),
  neighbours: figure('Neighbours', 0, 3, 'How many times as large a fragment is as the one beside it.'),
  slenderness: figure('Slenderness', 0, 2.4, "A fragment's length over its width."),
  direction: figure('Direction', 0, 90, "How far fragments turn from the example's direction. 45° is chance."),
  sharpness: figure('Sharpness', 0, 1.5, 'How pointed fragments are: 0 is round, and 1 a triangle.'),
  heading: figure('Crack direction', 0, 90, "How far cracks turn from the example's direction. 45° is chance."),
  corner: figure('Junction angle', 0, 120, 'The narrowest corner where three cracks meet.'),
  tee: figure('Tees', 0, 1, 'The share of junctions at which one crack runs straight through.'),
  curve: figure('Curve', 0, 0.08, 'How far a crack strays from a straight line, over its length.'),
  roughness: figure('Crags', 0, 0.08, 'The same within each third of the crack.'),
}

export type FigureName = keyof typeof FIGURES
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[]
export const BINS = 16

/** The shares of each figure's samples at evenly spaced values, from its `low` to its `high`. */
export type Histograms = Record<FigureName, number[]>

export function byFigure<Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueOf(name)])) as Record<FigureName, Value>
}

/** Where a value falls among the bins: from 0 to just short of the last. */
export function placeOf({ low, high }: Figure, value: number): number {
  const place = ((value - low) / (high - low)) * (BINS - 1)
  return place > 0 ? Math.min(place, BINS - 1.000001) : 0
}

export const valueAt = ({ low, high }: Figure, bin: number): number => low + ((high - low) * bin) / (BINS - 1)

export class Tally {
  readonly weights = byFigure(() => new Float64Array(BINS))
  readonly totals = byFigure(() => 0)

  /** A sample is shared between the two nearest bins, so that a small change always counts. */
  add(name: FigureName, value: number, weight = 1): void {
    const place = placeOf(FIGURES[name], value)
    const bin = Math.floor(place)
    this.weights[name][bin] += weight * (bin + 1 - place)
    this.weights[name][bin + 1] += weight * (place - bin)
    this.totals[name] += weight
  }

  include(other: Tally): this {
    for (const name of FIGURE_NAMES) {
      for (let bin = 0; bin < BINS; bin++) this.weights[name][bin] += other.weights[name][bin]
      this.totals[name] += other.totals[name]
    }
    return this
  }

  /** A figure with no samples is at its `low`. */
  histograms(): Histograms {
    return byFigure((name) => {
      const total = this.totals[name]
      return Array.from(this.weights[name], (weight, bin) => (total > 0 ? weight / total : Number(bin === 0)))
    })
  }
}

/** At each bin: the share of one histogram that lies at or below it, less the other's. */
export function excessOf(shares: ArrayLike<number>, wanted: ArrayLike<number>): number[] {
  let excess = 0
  return Array.from(shares, (share, bin) => (excess += share - wanted[bin]))
}

export const rootMeanSquare = (values: number[]): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length)

/** Cramér's distance for each figure: 0 for the same distribution, and about 1 for opposite ends of its range. */
export const gapsBetween = (one: Histograms, other: Histograms): Record<FigureName, number> =>
  byFigure((name) => rootMeanSquare(excessOf(one[name], other[name])))

/** The mean over the figures. It is what training lowers. */
export const gapBetween = (one: Histograms, other: Histograms): number =>
  Object.values(gapsBetween(one, other)).reduce((a, b) => a + b) / FIGURE_NAMES.length

export const meanOf = (histograms: Histograms, name: FigureName): number =>
  histograms[name].reduce((sum, share, bin) => sum + share * valueAt(FIGURES[name], bin), 0)

/** The value below which a share of a figure's samples lies. */
export function quantileOf(histograms: Histograms, name: FigureName, share: number): number {
  const shares = histograms[name]
  let bin = 0
  for (; bin < BINS - 1 && share >= shares[bin]; bin++) share -= shares[bin]
  // A bin's samples are drawn back towards it, since sharing them out has already spread them.
  return valueAt(
    FIGURES[name],
    Math.max(0, Math.min(BINS - 1, bin + (Math.min(1, share / shares[bin]) - 0.5 || 0) / 2)),
  )
}
