import { z } from 'zod'
import { FIGURE_NAMES } from '../likeness/figures.ts'
import { PATTERNS } from '../materials.ts'
import { recipeSchema } from './recipe.ts'
import { networkFields, taughtSchema } from './taught.ts'

const figuresSchema = z.strictObject({
  volumeVariation: z.number(),
  elongation: z.number(),
  radialAlignment: z.number(),
  sizeGrowsWithDistance: z.number(),
})

const scoresSchema = z.strictObject({
  reward: z.number().describe('The mean fall in cost over a fixed set of test breaks.'),
  figures: z.partialRecord(z.enum(PATTERNS), figuresSchema).describe('Means over those breaks, measured on samples.'),
  likeness: z
    .partialRecord(z.enum(FIGURE_NAMES), z.number())
    .optional()
    .describe("For a taught look, whose reward is 1 less their mean: how far each figure is from the example's."),
})

const trainingSchema = z.strictObject({
  seed: z.int().describe('Of the latest run.'),
  updates: z.int().min(0).describe('In all runs so far. In version 1, in the latest.'),
  experiences: z.int().min(0).describe('In all runs so far.'),
  from: z.string().optional().describe('The hash of the policy that the latest run started from.'),
  command: z.string().optional().describe('The command line of the latest run, less its output file.'),
})

const headerSchema = z.strictObject({
  format: z.literal('shardwright.policy'),
  version: z.literal([1, 2]),
  observations: z.array(z.string()).describe('What each input of the network stands for.'),
  actions: z.array(z.string()).describe('What each output stands for.'),
  recipe: recipeSchema,
  training: trainingSchema.optional(),
  scores: scoresSchema.optional(),
  taught: taughtSchema.optional().describe('A look that it was taught from a picture, which it then brings.'),
})

/** Version 1 knew only the plain look, so its policies bring that. */
function upgraded<Header extends z.output<typeof headerSchema>>(header: Header): Header {
  return header.version === 1 ? { ...header, version: 2, recipe: { look: 'plain', ...header.recipe } } : header
}

/** All of a policy but its network. An ONNX file carries this as metadata. */
export const policyHeaderSchema = headerSchema.overwrite(upgraded)

/** NAME.policy.json */
export const policySchema = headerSchema.extend(networkFields).overwrite(upgraded)

export type PolicyHeader = z.output<typeof policyHeaderSchema>
export type Scores = z.output<typeof scoresSchema>
