import { z } from 'zod'
import { MAX_BODIES } from '../limits.ts'
import { positive } from './fields.ts'
import { massTableSchema, unknownClass } from './masses.ts'
import { coordinate, refuseFlat, shapeSchema } from './shape.ts'

const vector = z.tuple([coordinate, coordinate, coordinate])

const bodySchema = z.strictObject({
  id: z.string().min(1).describe('Its name in the results.'),
  class: z.string().describe('A class of the table.'),
  position: vector.describe('In metres.'),
  rotation: z
    .tuple([coordinate, coordinate, coordinate, coordinate])
    .refine((parts) => parts.some((part) => Math.abs(part) > 1e-9), 'cannot be all zeros. No rotation is 0, 0, 0, 1')
    .optional()
    .describe('A quaternion: x, y, z, w.'),
  velocity: vector.optional().describe('In m/s.'),
  shape: shapeSchema.optional().describe("Default: its class's."),
  mass: positive.optional().describe("In kg. Default: its class's."),
  charging: z.boolean().optional().describe('It has its charging mass, and throws others aside.'),
  behavior: z
    .enum(['player', 'chase', 'charge'])
    .optional()
    .describe('The player is steered in the editor. The others chase the player, or charge at them again and again.'),
  speed: coordinate.min(0).optional().describe('Of its behaviour, in m/s. Default: 3.'),
  timer: z.number().min(0).optional().describe('Seconds until a charger next starts or stops.'),
})

/** What `shardwright push` runs, and the arena saves. */
export const scenarioSchema = z
  .strictObject({
    format: z.literal('shardwright.scenario').default('shardwright.scenario'),
    version: z.literal(1).default(1),
    table: massTableSchema,
    dimensions: z.literal([2, 3]).default(3).describe('With 2, z is ignored.'),
    topDown: z
      .boolean()
      .optional()
      .describe('In 2D: y is north, nothing falls, the lock is ignored, and classes have their shapes from above.'),
    dt: positive
      .max(3600)
      .default(1 / 60)
      .describe('Seconds in a step.'),
    steps: z.int().min(0).max(10_000_000).describe('How many steps to run.'),
    gravity: coordinate.min(0).default(0).describe('Downwards, in m/s².'),
    collision: z
      .enum(['push', 'solid'])
      .default('push')
      .describe('Push-apart or, to compare, the solid collision of an ordinary character controller.'),
    bodies: z
      .array(bodySchema)
      .max(MAX_BODIES, `more than the limit of ${MAX_BODIES.toLocaleString('en')} bodies. Split the scenario`),
  })
  .superRefine(({ table, dimensions, topDown, bodies }, context) => {
    const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message })
    if (topDown && dimensions === 3) refuse(['topDown'], 'is for 2D. Set dimensions to 2, or remove it')
    const classes = new Map(table.classes.map((entry) => [entry.name, entry]))
    const ids = new Set<string>()
    bodies.forEach((body, index) => {
      if (ids.has(body.id)) refuse(['bodies', index, 'id'], `the id "${body.id}" is repeated. Give each body its own`)
      ids.add(body.id)
      const massClass = classes.get(body.class)
      if (!massClass) refuse(['bodies', index, 'class'], unknownClass(body.class))
      else if (!body.shape && !massClass.shape) {
        refuse(['bodies', index, 'shape'], `is missing, and the class "${body.class}" has none. Give one a shape`)
      }
      refuseFlat(body.shape, dimensions, ['bodies', index, 'shape'], context)
    })
  })

export type Scenario = z.output<typeof scenarioSchema>
export type ScenarioBody = Scenario['bodies'][number]
