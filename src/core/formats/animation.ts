import { z } from 'zod'
import { MAX_BAKE_FPS, MAX_BAKE_SECONDS } from '../limits.ts'
import { direction, positive, vec3 } from './fields.ts'

/** The prop stands whole for a moment first. */
export const DEFAULT_IMPACT_TIME = 0.2
export const DEFAULT_FPS = 30

const time = z.number().min(0).max(MAX_BAKE_SECONDS)

const aimed = {
  time: time.describe('In seconds.'),
  point: vec3.describe('Where it lands, in metres.'),
  direction: direction.optional().describe('The way it travels.'),
}

const timedHitSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('hit'),
      ...aimed,
      strength: positive.describe('1 is the hit that the prop was designed for.'),
    }),
    z.strictObject({
      kind: z.literal('ball'),
      ...aimed,
      mass: positive.describe('In kg.'),
      speed: positive.describe('In m/s.'),
    }),
    z.strictObject({ kind: z.literal('remove'), ...aimed }),
  ])
  .meta({ id: 'TimedHit' })

/** What happens to the prop in the preview and in a baked animation. A game's player reads none of it. */
export const animationSchema = z.strictObject({
  strikes: z.boolean().optional().describe('Whether the impacts land. Default true.'),
  impactTime: time.optional().describe(`When they do, in seconds. Default: ${DEFAULT_IMPACT_TIME}.`),
  drop: z.number().min(0).optional().describe('Drops the prop from this height, in metres, instead of striking it.'),
  hits: z.array(timedHitSchema).optional().describe('More that happens to it, each at its own time.'),
  seconds: positive.max(MAX_BAKE_SECONDS).optional().describe('The length of a bake. Default: until all is at rest.'),
  fps: z.int().min(1).max(MAX_BAKE_FPS).optional().describe(`The most keys in a second. Default: ${DEFAULT_FPS}.`),
  skinned: z.boolean().optional().describe('Bakes one skinned mesh, with a bone for each fragment.'),
})

export type Animation = z.output<typeof animationSchema>
export type TimedHit = z.output<typeof timedHitSchema>
