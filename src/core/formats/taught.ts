import { z } from 'zod'
import { BINS, FIGURE_NAMES, type FigureName } from '../likeness/figures.ts'

const MOST_NUMBERS = 100_000

const share = (description: string): z.ZodNumber => z.number().min(0).max(1).describe(description)
/** JSON has no NaN: a writer that meets one leaves null or a word in its place. */
const floats = z.array(z.number('is not a finite number, so the policy is damaged'))

export const networkFields = {
  normalizer: z.strictObject({ mean: floats, deviation: floats }),
  layers: z.array(z.strictObject({ weights: floats.describe('One row for each output.'), biases: floats })).min(1),
}

const histogram = z.array(z.number().min(0).max(1)).length(BINS)
const histograms = Object.fromEntries(FIGURE_NAMES.map((name) => [name, histogram]))

const exampleSchema = z.strictObject({
  name: z.string().max(100).describe('What the editor calls the look.'),
  pieces: z.int().min(1).describe('How many the picture shows.'),
  direction: z.number().min(-90).max(90).describe('The way that they run, in degrees anticlockwise from level.'),
  sizes: z.array(z.number().min(-10).max(10)).min(1).max(1000).describe('Quantiles of log area, about its mean.'),
  figures: z.strictObject(histograms as Record<FigureName, typeof histogram>).describe('A histogram of each.'),
  width: z.number().positive(),
  height: z.number().positive(),
  cracks: z
    .array(z.strictObject({ points: z.array(z.number()).max(MOST_NUMBERS) }))
    .max(MOST_NUMBERS)
    .describe('Only for drawing it: flat x, y lists, in pixels from its top left corner.'),
})

const fittedSchema = z.strictObject({
  net: share('The share of the fragments that start as the cells of a net, whose walls meet in forks.'),
  scatter: share('How uneven that net is.'),
  balance: share('How nearly a crack halves the count.'),
  sorting: share('How far it parts small pieces from large ones.'),
  follow: share("How often it takes the direction of one of the example's cracks."),
  square: share('How often it starts square to an edge.'),
  stretch: share('Otherwise it crosses the longest way of its piece, less this much stretch along the direction.'),
  slant: share('How far askew of that it may run.'),
  curve: share('How far it swings.'),
  roughness: share('How far it jitters.'),
})

/** A look that was taught from a picture. */
export const taughtSchema = z.strictObject({
  example: exampleSchema.describe('What was measured in the picture.'),
  fitted: fittedSchema.describe('The settings from which cracks are proposed.'),
  observations: z.array(z.string()).describe('What the network sees of each proposal.'),
  ...networkFields,
})

export type Taught = z.output<typeof taughtSchema>
export type Fitted = Taught['fitted']
