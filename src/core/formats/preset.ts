import { z } from 'zod'
import { PATTERNS } from '../materials.ts'
import { points, positive, vec3 } from './fields.ts'
import { impactSchema, settingsSchema } from './settings.ts'

const index = z.int().min(0)
const symmetric = z.array(z.number()).length(6)

const colliderSchema = z
  .object({ points: points.describe("A convex hull's vertices, as a flat x, y, z list.") })
  .meta({ id: 'Collider' })

const fragmentSchema = z
  .object({
    node: z.string().describe('Its node in the fractured model.'),
    volume: positive.describe('In m³.'),
    mass: positive.describe('In kg.'),
    centerOfMass: vec3,
    inertia: symmetric.describe('xx, yy, zz, xy, xz, yz about the centre of mass, in kg·m².'),
    anchored: z.boolean().describe('An anchored fragment never moves, and holds up what is bonded to it.'),
    chip: z.boolean().optional().describe('A flake, which a light hit frees.'),
    support: positive.optional().describe('Its contact with static parts, in m²: a bond to the world.'),
    material: z.string().optional().describe("Where it differs from the preset's."),
    density: positive.optional().describe("Where it differs from the preset's."),
    bondStrength: positive.optional().describe("Where it differs from the preset's. A bond takes its weaker side's."),
    colliders: z.array(colliderSchema).describe('About the centre of mass.'),
  })
  .meta({ id: 'PresetFragment' })

const bondSchema = z
  .object({
    a: index,
    b: index,
    area: positive.describe('The face that the two fragments share, in m².'),
    strength: positive.optional().describe("A multiple of its weaker side's bond strength. Default 1."),
    center: vec3.optional().describe('Of the face.'),
    normal: vec3.optional().describe('Of the face, from a to b.'),
    spread: symmetric.optional().describe("The covariance of the face's points: xx, yy, zz, xy, xz, yz, in m²."),
  })
  .meta({ id: 'Bond' })

const clusterSchema = z
  .object({
    level: z.int().min(1).describe('1 is the coarsest.'),
    parent: z.int().min(-1).describe('The index of the cluster that it is part of, or -1.'),
    fragments: z.array(index),
  })
  .meta({ id: 'Cluster' })

/** NAME.fracture.json. */
export const presetSchema = z.object({
  format: z.literal('shardwright.fracture'),
  version: z.literal(1),
  model: z.string().describe('The fractured GLB, beside this file.'),
  intact: z.string().describe('The unbroken GLB, beside this file.'),
  material: z.string(),
  density: positive.describe('In kg/m³.'),
  pattern: z.enum(PATTERNS),
  bondStrength: positive.describe('The impulse that a bond survives, in N·s/m².'),
  impulse: positive.describe('The impulse that strength 1 stands for, in N·s.'),
  explosionForce: z.number().min(0).describe('The speed at which strength 1 throws fragments apart, in m/s.'),
  friction: z.number().min(0),
  bounce: z.number().min(0).max(1),
  debrisLifetime: z.number().min(0).describe('Seconds until loose fragments fade. 0 keeps them.'),
  stress: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('How near the whole prop is to failing under its weight. A preset without it bears no weight.'),
  impacts: z.array(impactSchema),
  fragments: z.array(fragmentSchema),
  bonds: z.array(bondSchema),
  clusters: z.array(clusterSchema).optional().describe('Fragments that come loose together, and break again.'),
  statics: z
    .array(z.object({ node: z.string(), colliders: z.array(colliderSchema).describe('In scene space.') }))
    .describe('Parts that never break.'),
  settings: settingsSchema.describe('What made this break.'),
  policyHash: z.string().optional().describe('Of the policy that placed the sites.'),
})
