import { expect } from 'vitest'
import { surfaceArea, triangleArea } from '../../src/core/geometry/mesh.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { gaussian } from '../../src/core/math/random.ts'
import { add, cross, dot, length, normalize, perpendicular, scale, subtract } from '../../src/core/math/vec3.ts'
import { PATCH } from '../../src/core/solid/solid.ts'
import { solidify } from '../../src/core/solid/solidify.ts'
import { areaNormal, cornersOf } from '../../src/core/solid/surface/surface.ts'

// A shape here is a list of convex polygons, each a list of points.

const SIDES = {
  left: [0, 4, 6, 2],
  right: [1, 3, 7, 5],
  bottom: [0, 1, 5, 4],
  top: [2, 6, 7, 3],
  back: [0, 2, 3, 1],
  front: [4, 5, 7, 6],
}

export function box(low, high, ...missing) {
  const corner = (i) => [0, 1, 2].map((axis) => ((i >> axis) & 1 ? high : low)[axis])
  return Object.entries(SIDES)
    .filter(([side]) => !missing.includes(side))
    .map(([, quad]) => quad.map(corner))
}

export const cube = (...missing) => box([0, 0, 0], [1, 1, 1], ...missing)
export const flipped = (shape) => shape.map((polygon) => polygon.toReversed())
export const moved = (shape, move) => shape.map((polygon) => polygon.map(move))
export const range = (count) => Array.from({ length: count }, (_, i) => i)

/** Quads over whole-number places, facing the way of the first direction crossed with the second. */
export function patchwork(across, along, pointAt) {
  return range(across).flatMap((i) =>
    range(along).map((j) => [pointAt(i, j), pointAt(i + 1, j), pointAt(i + 1, j + 1), pointAt(i, j + 1)]),
  )
}

/** Turns a profile of [radius, height], listed upwards on the outside, about the y axis. */
export function lathe(profile, sides = 24) {
  return patchwork(profile.length - 1, sides, (i, j) => {
    const [[radius, y], angle] = [profile[i], (2 * Math.PI * (j % sides)) / sides]
    return [radius * Math.cos(angle), y, radius * Math.sin(angle)]
  })
}

export const discArea = (radius, sides = 24) => (sides / 2) * radius * radius * Math.sin((2 * Math.PI) / sides)

/** A random turn, stretch and shift, rounded as a file would round it, and what it does to volumes. */
export function distortion(random) {
  const u = normalize([gaussian(random), gaussian(random), gaussian(random)])
  const axes = [u, perpendicular(u), cross(u, perpendicular(u))]
  const stretches = range(3).map(() => 0.4 + 2 * random())
  const shift = range(3).map(() => 4 * random())
  return {
    move: (point) => axes.map((axis, k) => Math.fround(shift[k] + stretches[k] * dot(axis, point))),
    growth: stretches[0] * stretches[1] * stretches[2],
  }
}

/** Each shape becomes a part, and no two triangles share a vertex. */
export function modelOf(...shapes) {
  const parts = shapes.map((shape) =>
    shape.flatMap(([first, ...rest]) => rest.slice(1).map((last, i) => [first, rest[i], last])),
  )
  const positions = Float64Array.from(parts.flat(3))
  return {
    name: 'prop.obj',
    positions,
    triangles: Uint32Array.from(range(positions.length / 3)),
    triangleParts: Uint32Array.from(parts.flatMap((faces, part) => faces.map(() => part))),
  }
}

/** Repairs a shape, checks what every solid promises, and measures the result. */
export async function repaired(shape, options) {
  const model = modelOf(shape)
  const { solid, repairs } = await solidify(model, options)
  const faces = new Map()
  solid.triangles.forEach((from, corner) =>
    faces.set(`${from} ${solid.triangles[corner % 3 === 2 ? corner - 2 : corner + 1]}`, Math.floor(corner / 3)),
  )
  expect(faces.size, 'each edge runs once each way').toBe(solid.triangles.length)

  const normals = range(solid.sources.length).map((face) => normalize(areaNormal(...cornersOf(solid, face))))
  let [open, folded] = [0, 0]
  for (const [edge, face] of faces) {
    const other = faces.get(edge.split(' ').reverse().join(' '))
    if (other === undefined) open++
    else if (dot(normals[face], normals[other]) < -0.999999)
      folded += Math.min(triangleArea(solid, face), triangleArea(solid, other)) / 2
  }
  expect(open, 'open edges').toBe(0)
  expect(folded / surfaceArea(solid), 'folded share').toBeLessThan(5e-4)

  const areaWhere = (test) =>
    range(solid.sources.length).reduce(
      (sum, face) => sum + (test(solid.sources[face]) ? triangleArea(solid, face) : 0),
      0,
    )
  const counts = Object.fromEntries(repairs.map(({ kind, count }) => [kind, count]))
  return {
    model,
    solid,
    counts,
    volume: momentsOf(solid).volume,
    patchArea: areaWhere((source) => source === PATCH),
    areaWhere,
  }
}

/** How far any face's centre lies outside the triangle that it names as its source, as a share of its area. */
export function strayOf({ model, solid }) {
  const strays = range(solid.sources.length)
    .filter((face) => solid.sources[face] !== PATCH)
    .map((face) => {
      const centre = scale(cornersOf(solid, face).reduce(add), 1 / 3)
      const corners = cornersOf(model, solid.sources[face])
      const fan = corners.map((corner, k) =>
        length(cross(subtract(corner, centre), subtract(corners[(k + 1) % 3], centre))),
      )
      return (fan[0] + fan[1] + fan[2]) / length(areaNormal(...corners)) - 1
    })
  return Math.max(...strays)
}
