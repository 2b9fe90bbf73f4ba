import { BoxTree } from '../geometry/box-tree.ts'
import { areNear, boundsOf, cornersOf, diagonalOf, surfaceArea, type Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { nearestOn } from '../geometry/nearness.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { add, distance, dot, length, pointAt, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import type { Mark } from './cut-blocks.ts'
import { jointsAmong } from './joints.ts'

/** Mortar is this many times as long as the typical part, and holds at least this many. */
const LONGER = 1.5
const FEWEST_SET = 4
/** It is under this share of their thickness, and they cover over this share of its surface. */
const THINNER = 0.6
const COVERED = 0.5
/** Marks start on at most this many of a part's vertices, and are tried from at most this many of its faces. */
const MOST_CORNERS = 12
const MOST_FACES = 48
/** Marks lie this deep in the parts, over their thickness. A wall between marks that are close tilts too easily. */
const DEPTH = 0.4

/** A part that is mortar, and the parts that are set in it, by their indices. */
export interface Bed {
  mortar: number
  set: number[]
}

const thicknessOf = (solid: Mesh): number => (2 * momentsOf(solid).volume) / surfaceArea(solid)
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Finds the parts that are no more than the filling between many others. They must share no space. */
export function bedsAmong(solids: Solid[], touching: number): Bed[] {
  const bounds = solids.map(({ positions }) => boundsOf(positions))
  const typical = median(bounds.map(diagonalOf))
  const taken = new Set<number>()
  return solids.flatMap((solid, mortar) => {
    if (taken.has(mortar) || diagonalOf(bounds[mortar]) < LONGER * typical) return []
    const thickness = thicknessOf(solid)
    const near = [...solids.keys()].filter(
      (i) => i !== mortar && !taken.has(i) && areNear(bounds[i], bounds[mortar], touching),
    )
    if (near.filter((i) => thickness < THINNER * thicknessOf(solids[i])).length < FEWEST_SET) return []
    const joints = jointsAmong(
      [mortar, ...near].map((i) => ({ solid: solids[i], reach: touching, family: Number(i !== mortar) })),
    )
    const set = joints.map(({ b }) => near[b - 1])
    const isMortar =
      set.length >= FEWEST_SET &&
      thickness < THINNER * median(set.map((i) => thicknessOf(solids[i]))) &&
      joints.reduce((sum, { area }) => sum + area, 0) > COVERED * surfaceArea(solid)
    if (!isMortar) return []
    for (const i of [mortar, ...set]) taken.add(i)
    return [{ mortar, set }]
  })
}

/**
 * Marks that part the space about the stones along the middle of their joints. Each mark on a stone is mirrored on
 * the stones that face it. Corners do for a regular bond; more are added wherever a stone would lose its side of a joint.
 */
export function marksBetween(stones: Solid[], mortar: Solid): Mark[] {
  const depth = DEPTH * median(stones.map(thicknessOf))
  const shrunk = stones.map((stone) => shrunkBy(stone, depth))
  const reach = 2.5 * (thicknessOf(mortar) + depth)
  const bounds = shrunk.map(({ positions }) => boundsOf(positions))
  const neighbours = stones.map((): number[] => [])
  BoxTree.ofBounds(bounds, () => reach / 2).eachPair((i, j) => {
    neighbours[i].push(j)
    neighbours[j].push(i)
  })
  const marks = stones.map((): Vec3[] => [])
  const gapTo = (stone: number, point: Vec3): number =>
    marks[stone].reduce((least, mark) => Math.min(least, distance(mark, point)), Infinity)
  const facing = (stone: number, point: Vec3): [number, Vec3][] =>
    neighbours[stone].flatMap((other) => {
      const nearest =
        areNear(bounds[other], { low: point, high: point }, reach) && nearestOn(shrunk[other], point, reach)
      return nearest ? [[other, nearest]] : []
    })
  const mark = (stone: number, point: Vec3): unknown => gapTo(stone, point) > reach / 20 && marks[stone].push(point)
  const markAndMirror = (stone: number, point: Vec3): void => {
    if (mark(stone, point)) for (const [other, mirrored] of facing(stone, point)) mark(other, mirrored)
  }

  const corners = shrunk.map(cornersSpreadOver)
  corners.forEach((points, stone) => points.forEach((point) => mark(stone, point)))
  corners.forEach((points, stone) =>
    points.forEach((point) => facing(stone, point).forEach((mirror) => mark(...mirror))),
  )
  const trials = shrunk.map((mesh, stone) =>
    pointsSpreadOver(mesh).flatMap((point) => {
      const steps = facing(stone, point).map(([, other]) => subtract(other, point))
      const shortest = Math.min(...steps.map(length))
      return steps
        .filter((step) => length(step) < 1.05 * shortest)
        .map((step) => ({ point, inJoint: add(point, scale(step, 0.46)) }))
    }),
  )
  for (let round = 0; round < 3; round++) {
    trials.forEach((list, stone) => {
      for (const { point, inJoint } of list) {
        const own = gapTo(stone, inJoint)
        if (neighbours[stone].some((other) => gapTo(other, inJoint) < own)) markAndMirror(stone, point)
      }
    })
  }
  return marks.flatMap((points, block) => points.map((point) => ({ point, block })))
}

/** Squeezed along its own axes, which moves each face of a box inward by `depth`. */
function shrunkBy(mesh: Mesh, depth: number): Mesh {
  const { centroid, covariance } = momentsOf(mesh)
  const positions = mesh.positions.slice()
  for (const { direction, variance } of principalAxes(covariance)) {
    const share = Math.min(0.8, depth / Math.sqrt(3 * variance))
    for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
      const point = pointAt(positions, vertex)
      positions.set(subtract(point, scale(direction, share * dot(direction, subtract(point, centroid)))), 3 * vertex)
    }
  }
  return { positions, triangles: mesh.triangles }
}

/** Each next vertex is the furthest from those before. */
function cornersSpreadOver({ positions }: Mesh): Vec3[] {
  const gaps = new Float64Array(positions.length / 3).fill(Infinity)
  const corners: Vec3[] = []
  for (let next = 0; corners.length < Math.min(MOST_CORNERS, gaps.length);) {
    const corner = pointAt(positions, next)
    corners.push(corner)
    for (let vertex = 0; vertex < gaps.length; vertex++)
      gaps[vertex] = Math.min(gaps[vertex], distance(corner, pointAt(positions, vertex)))
    next = gaps.reduce((best, gap, vertex) => (gap > gaps[best] ? vertex : best), 0)
  }
  return corners
}

/** Along the edges of some of the faces. */
function pointsSpreadOver(mesh: Mesh): Vec3[] {
  const faces = mesh.triangles.length / 3
  const points: Vec3[] = []
  for (let face = 0; face < faces; face += Math.ceil(faces / MOST_FACES)) {
    cornersOf(mesh, face).forEach((from, k, corners) => {
      for (const share of [0.15, 0.4]) points.push(add(from, scale(subtract(corners[(k + 1) % 3], from), share)))
    })
  }
  return points
}
