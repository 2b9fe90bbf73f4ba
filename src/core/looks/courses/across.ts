import { timesVector, type Symmetric3 } from '../../geometry/moments.ts'
import { principalAxes } from '../../geometry/principal-axes.ts'
import type { Random } from '../../math/random.ts'
import { add, dot, normalize, scale, type Vec3 } from '../../math/vec3.ts'
import type { Chunk, Course } from '../look.ts'
import { signed } from '../noise.ts'

/** Across the way in which a chunk is longest for the shape wanted, askew by up to `slant`: 1 is half a right angle. */
export function across(chunk: Chunk, slant: number, random: Random): Course {
  const { axis, stretch } = chunk.wanted
  const squeeze = (way: Vec3): Vec3 => add(way, scale(axis, (1 / stretch - 1) * dot(axis, way)))
  const column = (way: Vec3): Vec3 => squeeze(timesVector(chunk.covariance, squeeze(way)))
  const [x, y, z] = [column([1, 0, 0]), column([0, 1, 0]), column([0, 0, 1])]
  const [long, ...others] = principalAxes([x[0], y[1], z[2], x[1], x[2], y[2]] satisfies Symmetric3)
  // A thin way takes little of the slant, so a sheet is cut square to its faces.
  const leans = others.map(({ direction, variance }) =>
    scale(direction, slant * signed(random) * Math.sqrt(variance / (others[0].variance || 1))),
  )
  return { normal: normalize(squeeze(leans.reduce(add, long.direction))), place: someShare(chunk, random) }
}

/** A whole number of a chunk's fragments, between a third and two thirds of them. */
export function someShare({ count }: Chunk, random: Random): number {
  return Math.max(1, Math.min(count - 1, Math.round((count * (1 + random())) / 3))) / count
}

/** Moves a course so that one side gets larger fragments than the other, unless they are to be even. */
export function uneven(course: Course, { count, wanted }: Chunk, variety: number, random: Random): Course {
  if (wanted.isEven || typeof course.place !== 'number') return course
  // Between many fragments a small shift would outweigh the pattern.
  const shift = variety * signed(random) * Math.min(1, Math.sqrt(4 / count))
  const odds = (course.place * (1 + shift)) / ((1 - course.place) * (1 - shift))
  return { ...course, behind: Math.round(course.place * count), place: odds / (1 + odds) }
}
