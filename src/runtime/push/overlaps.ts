import type { Body } from './body.ts'
import { separate } from './separate.ts'
import { Separation, TOUCH, Vector } from './vector.ts'

const between = new Vector()
const separation = new Separation()

/** Whether two bodies overlap. For a heap of hulls on one spot, that takes no search for the depth. */
export function overlaps(a: Body, b: Body): boolean {
  if (!a.aligned || !b.aligned) {
    between.setDifference(b.position, a.position)
    const radius = addInnerBall(b, 1) + addInnerBall(a, -1)
    if (Math.sqrt(between.x * between.x + between.y * between.y + between.z * between.z) < radius - TOUCH) return true
  }
  separate(a, b, separation)
  return separation.depth > TOUCH
}

/** The mean of n points lies an nth of the shape's width or more from every face. Returns that distance. */
function addInnerBall({ points, thickness }: Body, sign: number): number {
  const count = points.length / 3
  for (let i = 0; i < points.length; i += 3) {
    between.x += (sign * points[i]) / count
    between.y += (sign * points[i + 1]) / count
    between.z += (sign * points[i + 2]) / count
  }
  return thickness / Math.max(count, 2)
}
