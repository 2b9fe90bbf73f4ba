import { z } from 'zod'
import { cross, dot, length, normalize, pointAt, subtract, type Vec3 } from '../math/vec3.ts'

/** Beyond a million kilometres, a double no longer tells overlapping from touching. */
export const coordinate = z.number().min(-1e9).max(1e9)
const size = z.number().positive().max(1e9)

export const shapeSchema = z
  .discriminatedUnion('type', [
    z.strictObject({ type: z.literal('sphere'), radius: size.describe('In metres. A circle in 2D.') }),
    z
      .strictObject({
        type: z.literal('capsule'),
        radius: size.describe('In metres.'),
        height: size.describe('The whole height, along local Y, in metres.'),
      })
      .refine(({ radius, height }) => height >= 2 * radius, {
        path: ['height'],
        error: 'is the whole height, so it must be at least twice the radius',
      }),
    z.strictObject({
      type: z.literal('box'),
      halfExtents: z.tuple([size, size, z.number().min(0).max(1e9)]).describe('Half its size along x, y and z.'),
    }),
    z.strictObject({
      type: z.literal('hull'),
      points: z
        .array(coordinate)
        .refine((list) => list.length % 3 === 0, 'needs x, y and z for each point')
        .describe('A flat x, y, z list. The shape is the convex hull of these points.'),
    }),
  ])
  .meta({ id: 'Shape' })

/** Reports a shape with no volume or, in 2D, no area. `path` leads to the shape. */
export function refuseFlat(
  shape: z.output<typeof shapeSchema> | undefined,
  dimensions: 2 | 3,
  path: PropertyKey[],
  context: z.RefinementCtx,
): void {
  if (shape?.type === 'box' && dimensions === 3 && shape.halfExtents[2] === 0) {
    context.addIssue({ code: 'custom', path: [...path, 'halfExtents', 2], message: 'the box is flat. Give it a depth' })
  }
  if (shape?.type === 'hull' && isFlat(shape.points, dimensions)) {
    const need = dimensions === 3 ? 'four points that are not in one plane' : 'three points that are not in one line'
    context.addIssue({ code: 'custom', path: [...path, 'points'], message: `the hull is flat. It needs ${need}` })
  }
}

function isFlat(list: number[], dimensions: 2 | 3): boolean {
  const offsets = Array.from({ length: Math.floor(list.length / 3) }, (_, index): Vec3 => {
    const [x, y, z] = subtract(pointAt(list, index), pointAt(list, 0))
    return [x, y, dimensions === 3 ? z : 0]
  })
  const furthest = (measure: (offset: Vec3) => number): Vec3 =>
    offsets.reduce((best, offset) => (measure(offset) > measure(best) ? offset : best), [0, 0, 0])
  const long = furthest(length)
  const wide = furthest((offset) => length(cross(long, offset)))
  const least = 1e-7 * length(long)
  if (length(cross(normalize(long), wide)) <= least) return true
  const normal = normalize(cross(long, wide))
  return dimensions === 3 && offsets.every((offset) => Math.abs(dot(normal, offset)) <= least)
}
