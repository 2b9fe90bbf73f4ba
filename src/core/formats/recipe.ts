import { z } from 'zod'
import { MAX_HIDDEN_LAYERS, MAX_LAYER_WIDTH } from '../limits.ts'
import { LOOK_NAMES } from '../looks/index.ts'
import { PATTERNS } from '../materials.ts'
import { positive } from './fields.ts'

const weight = (value: number, description: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(100).default(value).describe(description)

const rewardSchema = z.strictObject({
  size: weight(2, 'How much it matters that a fragment has the volume wanted where it lies.'),
  compactness: weight(1, 'How much it matters that a fragment is chunky, with no thin corners or arms.'),
  elongation: weight(1, 'How much it matters that a radial or grained fragment has the wanted proportions.'),
  alignment: weight(1, 'How much it matters that such a fragment points at the impact, or along the grain.'),
  straightness: weight(1.5, 'How much it matters that radial cracks run on as straight spokes and rings.'),
  distance: weight(1, "How much it matters that a fragment lies at the impact's radius, when it has one."),
})

const shapeSchema = z.strictObject({
  radial_elongation: z.number().min(1).max(8).default(3).describe('Length over width of a radial wedge.'),
  grain_elongation: z
    .number()
    .min(0.125)
    .max(8)
    .default(3)
    .describe('Size along the grain over size across it. Above 1 makes splinters, below 1 makes flat sheets.'),
  grain: z
    .enum(['none', 'longest', 'shortest'])
    .default('none')
    .describe('The axis of the solid that the grain follows wherever none is painted.'),
})

const schedule = z.enum(['linear', 'constant']).default('linear')

const hyperparametersSchema = z.strictObject({
  batch_size: z.int().min(16).max(65_536).default(512).describe('Experiences in one step of gradient descent.'),
  buffer_size: z
    .int()
    .min(256)
    .max(1_000_000)
    .default(5000)
    .describe("The least number of experiences, each one site's move, gathered for an update."),
  learning_rate: positive.max(1).default(0.003).describe("Adam's step size."),
  learning_rate_schedule: schedule.describe('Linear lowers the learning rate to nothing by the end of the run.'),
  beta: z.number().min(0).max(10).default(0.16).describe('The bonus for entropy. More keeps the policy exploring.'),
  beta_schedule: schedule.describe('Linear lowers beta to nothing by the end of the run.'),
  epsilon: positive.max(1).default(0.2).describe("How far one update may change an action's probability."),
  num_epoch: z.int().min(1).max(30).default(1).describe('Passes over the experiences in each update.'),
})

const signalsSchema = z.strictObject({
  extrinsic: z
    .strictObject({
      gamma: z
        .number()
        .min(0)
        .max(1)
        .default(0.9)
        .describe("How much of a move's effect on each later step counts. 0 is greedy."),
    })
    .prefault({})
    .describe('The reward from the environment.'),
})

const networkSchema = z.strictObject({
  normalize: z.boolean().default(true).describe('Scales each observation by its running mean and deviation.'),
  hidden_units: z.int().min(4).max(MAX_LAYER_WIDTH).default(64).describe('The width of each hidden layer.'),
  num_layers: z.int().min(1).max(MAX_HIDDEN_LAYERS).default(2).describe('The number of hidden layers.'),
})

const environmentSchema = z.strictObject({
  num_envs: z.int().min(1).max(64).default(9).describe('Environments that run side by side.'),
  patterns: z
    .array(z.enum(PATTERNS))
    .min(1)
    .default([...PATTERNS])
    .describe('The patterns to practise. The environments take them in turn.'),
  fragments: z.int().min(8).max(500).default(48).describe('The mean number of fragments in a practice break.'),
  steps: z.int().min(1).max(200).default(16).describe('The moves that each site makes in one break.'),
  random_starts: z.number().min(0).max(1).default(0.3).describe('The share of practice breaks that start at random.'),
})

/** What to train for, and how. Its names are those of ML-Agents' trainer files, wherever those have one. */
export const recipeSchema = z
  .strictObject({
    name: z.string().max(100).default('custom').describe('What the editor calls a policy trained with this recipe.'),
    look: z.enum(LOOK_NAMES).optional().describe("The look that the policy brings. Default: the material's."),
    reward: rewardSchema.prefault({}).describe('The weight of each term of the reward. 0 turns a term off.'),
    shape: shapeSchema.prefault({}).describe('The proportions that the reward asks for.'),
    hyperparameters: hyperparametersSchema.prefault({}).describe("PPO's settings."),
    reward_signals: signalsSchema.prefault({}).describe('How rewards add up over a break.'),
    network_settings: networkSchema.prefault({}).describe('For a new network. Fine-tuning keeps the one it is given.'),
    environment: environmentSchema.prefault({}).describe('The breaks to practise on.'),
    max_steps: z
      .int()
      .min(0)
      .default(3_000_000)
      .describe('The experiences to train for, when no time or number of updates is given.'),
  })
  .meta({ title: 'Recipe' })

export type Recipe = z.output<typeof recipeSchema>
