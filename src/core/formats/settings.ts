import { z } from 'zod'
import { MAX_CHIPS, MAX_FRAGMENTS, MAX_HULL_VERTICES, MAX_LEVELS } from '../limits.ts'
import { EVERY_LOOK, LOOKS } from '../looks/index.ts'
import { MATERIAL_NAMES, PATTERNS } from '../materials.ts'
import { animationSchema } from './animation.ts'
import { color, direction, points, positive, vec3 } from './fields.ts'

export const METHODS = ['policy', 'voronoi', 'planes'] as const
export const BRUSHES = [...PATTERNS, 'finer', 'coarser', 'grain', 'whole', 'anchor', 'crack', 'erase'] as const

export const impactSchema = z
  .strictObject({
    point: vec3.describe('Where it lands, in metres.'),
    direction: direction.optional().describe('The way it travels. It carries the fine zone into the body.'),
    strength: positive.default(1).describe('1 is ordinary. A stronger impact crushes finer.'),
    radius: positive.optional().describe('The distance from the impact at which fragments gather, in metres.'),
  })
  .meta({ id: 'Impact' })

const strokeSchema = z
  .strictObject({
    brush: z.enum(BRUSHES).describe('What the stroke paints. Later strokes cover earlier ones.'),
    points: points.describe(
      'The centres of its dabs, as a flat x, y, z list in metres. Each dab is a ball, but a crack is the line through them.',
    ),
    radius: positive.describe('Of each dab, in metres.'),
    falloff: z.number().min(0).max(1).default(0.5).describe('The outer share of the radius over which it fades.'),
    direction: direction.optional().describe('The grain, for the grain brush.'),
  })
  .meta({ id: 'Stroke' })

const partSchema = z.strictObject({
  name: z.string().describe('The name of an object in the mesh file.'),
  breaks: z.boolean().default(true).describe('A part that does not break is exported static.'),
  material: z.enum(MATERIAL_NAMES).optional().describe("Default: the prop's material."),
  look: z.enum(EVERY_LOOK).optional().describe("Default: the prop's look if it names one, or else the material's."),
})

/** For each look, its controls. One that is absent keeps the look's own value. */
const looksSchema = z.strictObject(
  Object.fromEntries(
    EVERY_LOOK.map((name) => {
      const fields = Object.entries(LOOKS[name].controls).map(([key, { tip, value }]) => [
        key,
        z.number().min(0).max(1).optional().describe(`${tip} Default: ${value}.`),
      ])
      return [name, z.strictObject(Object.fromEntries(fields) as Record<string, z.ZodOptional<z.ZodNumber>>).optional()]
    }),
  ),
)

const bricksSchema = z.strictObject({
  length: positive.describe('Of a brick with its joint, in metres.'),
  height: positive.describe('Of a brick with its joint, in metres.'),
  offset: z
    .tuple([z.number(), z.number()])
    .optional()
    .describe("How far along and up from the prop's lowest corner a whole brick starts, in metres."),
})

const crackMapSchema = z.strictObject({
  file: z
    .string()
    .min(1)
    .optional()
    .describe("A PNG or JPEG, relative to the project file. Default: the prop's colour map."),
  threshold: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('0 takes the faintest lines, 1 only the boldest. Default: 0.5.'),
})

const innerSchema = z.strictObject({
  color: color.optional().describe("The colour of broken faces. Default: the material's."),
  texture: z
    .string()
    .optional()
    .describe('A colour map for broken faces: a PNG or JPEG, relative to the project file.'),
  normalMap: z.string().optional().describe('A normal map for them, with green up.'),
  roughnessMap: z.string().optional().describe('A roughness map for them: white is rough.'),
  tileSize: positive.default(1).describe('The metres that one repeat of these maps covers.'),
  relief: z.number().min(0).max(1).default(0).describe('How rough broken faces are: 0 is flat, 1 is craggy.'),
})

export const DEFAULT_STRESS = 0.25

const physicsSchema = z.strictObject({
  stress: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe(
      `How near the whole prop is to failing under its weight. At 0 it never fails. Default: ${DEFAULT_STRESS}.`,
    ),
  bondStrength: positive.optional().describe("The impulse a bond survives, in N·s/m². Default: the material's."),
  impulse: positive.optional().describe('The impulse that strength 1 stands for, in N·s. Default: fitted to the prop.'),
  explosionForce: z
    .number()
    .min(0)
    .default(3)
    .describe('The speed at which strength 1 throws fragments apart, in m/s.'),
  gravity: z.number().min(0).default(9.81).describe('Downwards, in m/s².'),
  friction: z.number().min(0).default(0.7).describe('0 is ice, 1 is rubber.'),
  bounce: z.number().min(0).max(1).default(0.1).describe('The share of its speed that a fragment keeps in a bounce.'),
  debrisLifetime: z.number().min(0).default(10).describe('Seconds until loose fragments fade. 0 keeps them.'),
})

/** Everything a designer tunes about one break. `settingsSchema.parse({})` gives the defaults. */
export const settingsSchema = z
  .strictObject({
    pattern: z.enum(PATTERNS).default('normal').describe('Where pieces are small, and which way they point.'),
    look: z.enum(EVERY_LOOK).optional().describe("How the cracks run. Default: the policy's, or else the material's."),
    looks: looksSchema.optional().describe("Each look's controls, from 0 to 1."),
    fragments: z.int().min(2).max(MAX_FRAGMENTS).default(50).describe('How many pieces to make.'),
    chips: z
      .int()
      .min(0)
      .max(MAX_CHIPS)
      .optional()
      .describe('Small flakes off edges and cracks, on top of the fragments. Default: none.'),
    levels: z
      .int()
      .min(1)
      .max(MAX_LEVELS)
      .optional()
      .describe('Above 1, the default, fragments come loose in chunks that break again.'),
    seed: z.int().min(0).max(0xffffffff).default(1).describe('The same seed gives the same break.'),
    method: z.enum(METHODS).default('policy').describe('The learned policy, random Voronoi sites or random planes.'),
    start: z.enum(['shaped', 'random']).default('shaped').describe('The layout that the policy refines.'),
    unevenLimbs: z
      .boolean()
      .optional()
      .describe('Leaves the uniform fragments of a branching prop as uneven as version 1 did.'),
    impacts: z.array(impactSchema).default([]).describe("With none, there is one at the solid's centre."),
    strokes: z.array(strokeSchema).default([]).describe('Paint, stored in space.'),
    material: z.enum(MATERIAL_NAMES).default('concrete').describe('Brings a look, a density and a bond strength.'),
    density: positive.optional().describe("In kg/m³. Default: the material's."),
    totalMass: positive.optional().describe('The mass of all fragments together, in kg. Overrides the density.'),
    thickness: positive.optional().describe('Given to single sheets, in metres. Default: fitted to their size.'),
    parts: z.array(partSchema).default([]).describe("Parts not listed break, and have the prop's material."),
    keepParts: z.boolean().optional().describe("Cracks follow the borders between the file's objects and shells."),
    bricks: bricksSchema.optional().describe('Cracks follow a running bond.'),
    crackMap: crackMapSchema.optional().describe('Cracks follow the joints in a picture, through the UVs.'),
    onePerPart: z.boolean().optional().describe('Each part, brick or stone is one piece, whatever `fragments` says.'),
    hollow: positive.optional().describe('Makes the prop a shell of this thickness, in metres.'),
    anchor: z.enum(['base']).optional().describe("Anchors what touches the prop's lowest plane."),
    inner: innerSchema.prefault({}).describe('How broken faces appear.'),
    maxTriangles: z.int().min(1).optional().describe('The most triangles in all fragments together.'),
    hullVertices: z.int().min(8).max(MAX_HULL_VERTICES).default(32).describe('The most vertices in one collider.'),
    physics: physicsSchema.prefault({}).describe('How the break plays, in the preview and in the game.'),
    animation: animationSchema.optional().describe('What happens in the preview and in a baked animation.'),
  })
  .meta({ id: 'Settings' })

export type Settings = z.output<typeof settingsSchema>
export type Impact = z.output<typeof impactSchema>
export type Bricks = z.output<typeof bricksSchema>
export type Stroke = z.output<typeof strokeSchema>
export type Brush = Stroke['brush']

/** Settings stored before there were looks, as they broke then. */
export const inPlainLook = (settings: Settings): Settings =>
  settings.look
    ? settings
    : { ...settings, look: 'plain', ...(settings.pattern === 'uniform' && { unevenLimbs: true }) }
