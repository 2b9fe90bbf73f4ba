import { z } from 'zod'
import { color, positive } from './fields.ts'
import { refuseFlat, shapeSchema } from './shape.ts'

const share = z.number().min(0).max(1)

const classSchema = z
  .strictObject({
    name: z.string().min(1).describe('What the game calls this kind of body.'),
    mass: positive.describe('In kg. Of two bodies, the lighter moves further.'),
    immovable: z.boolean().optional().describe('Never pushed, and nobody is pressed into or through it.'),
    shape: shapeSchema.optional().describe('For bodies that have no shape of their own.'),
    color: color.optional().describe('Its colour in the arena.'),
    rate: positive.optional().describe("How fast it is eased out, per second. Default: the table's."),
    chargingMass: positive.optional().describe('Its mass while it charges, in kg. Default: its mass.'),
    sidewaysThrow: z
      .number()
      .min(0)
      .max(10)
      .optional()
      .describe('While it charges: 0 carries others along, 1 turns them aside, more throws harder. Default: 1.'),
    maxDepth: positive
      .optional()
      .describe('How deep walking can press it into another, in metres. Default: a quarter of its least width.'),
    crushes: z.boolean().optional().describe('It goes on when a body in its way has nowhere to go.'),
    sidestep: share
      .optional()
      .describe('The part of its speed at which it steps round a body that it meets head on. Default: 0.'),
  })
  .meta({ id: 'MassClass' })

const pairSchema = z
  .strictObject({
    a: z.string().describe('A class.'),
    b: z.string().describe('Another class, or the same.'),
    shares: z.tuple([share, share]).describe('How much of an overlap a and b each take. 0 and 0 pass through.'),
  })
  .meta({ id: 'PairRule' })

/** NAME.masses.json. */
export const massTableSchema = z
  .strictObject({
    format: z.literal('shardwright.masses'),
    version: z.literal(1, 'must be 1. A table with a higher one is from a newer Shardwright: update to open it'),
    lockVertical: z.boolean().default(true).describe('Bodies push each other horizontally only.'),
    rate: positive.optional().describe('How fast overlaps ease out, per second. With none, they go in one step.'),
    classes: z.array(classSchema).refine((list) => list.length > 0, 'needs at least one class'),
    pairs: z.array(pairSchema).optional().describe('Rules that override the masses.'),
  })
  .superRefine(({ classes, pairs = [] }, context) => {
    const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message })
    const names = new Set<string>()
    classes.forEach(({ name, shape }, index) => {
      if (names.has(name)) refuse(['classes', index, 'name'], `the class "${name}" is repeated. Rename or remove one`)
      names.add(name)
      refuseFlat(shape, 3, ['classes', index, 'shape'], context)
    })
    const ruled = new Set<string>()
    pairs.forEach((pair, index) => {
      const { a, b, shares } = pair
      for (const side of ['a', 'b'] as const) {
        if (!names.has(pair[side])) refuse(['pairs', index, side], unknownClass(pair[side]))
      }
      const key = JSON.stringify([a, b].sort())
      if (ruled.has(key)) refuse(['pairs', index], `the rule for "${a}" and "${b}" is repeated. Remove one`)
      ruled.add(key)
      if (a === b && shares[0] !== shares[1]) {
        refuse(['pairs', index, 'shares'], 'two bodies of one class must take equal shares')
      }
    })
  })

export function unknownClass(name: string): string {
  return `unknown class "${name}". Add it to the table's classes, or correct the name`
}
