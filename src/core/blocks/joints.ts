import { DisjointSets } from '../collections/disjoint-sets.ts'
import { BondFaces, type Bond } from '../geometry/bond-faces.ts'
import { BoxTree } from '../geometry/box-tree.ts'
import { areNear, boundsOf, cornersOf, surfaceArea, type Bounds, type Mesh } from '../geometry/mesh.ts'
import { nearestOn } from '../geometry/nearness.ts'
import {
  add,
  cross,
  distance,
  dot,
  normalize,
  perpendicular,
  pointAt,
  scale,
  subtract,
  type Vec3,
} from '../math/vec3.ts'
import { faceNormals } from '../solid/surface/surface.ts'

/** A solid that may be joined to others. */
export interface Member {
  solid: Mesh
  /** The widest gap across which it holds on to a neighbour. */
  reach: number
  /** Those of one family have been cut from one solid, and are not compared. */
  family: number
}

/** The cosine between the normals of two faces that count as facing each other. */
const FACING = -0.9
/** As a share of the reach: how far faces may have sunk into each other by rounding. */
const SUNK = 0.05
/** A joint under this share of a member's surface is rounding along an edge. */
const NEGLIGIBLE = 2e-5

interface Shape extends Member {
  bounds: Bounds
  normals: Float64Array
  area: number
  tree?: BoxTree
}

/** A bond wherever two solids stand face to face, touching or a gap apart. Its face lies midway between them. */
export function jointsAmong(members: Member[]): Bond[] {
  if (members.every(({ family }) => family === members[0].family)) return []
  const shapes = members.map(({ solid, reach, family }): Shape => ({
    solid,
    reach,
    family,
    bounds: boundsOf(solid.positions),
    normals: faceNormals(solid),
    area: surfaceArea(solid),
  }))
  const faces = new BondFaces()
  const pairs: [number, number][] = []
  const tree = BoxTree.ofBounds(
    shapes.map(({ bounds }) => bounds),
    (i) => shapes[i].reach / 2,
  )
  tree.eachPair((i, j) => {
    if (shapes[i].family === shapes[j].family) return
    const [few, many] = shapes[i].normals.length <= shapes[j].normals.length ? [i, j] : [j, i]
    pairs.push([few, many])
    eachFacing(shapes[few], shapes[many], (face, polygon) => faces.add(few, many, face, polygon))
  })
  const joints = faces.bonds().flatMap((bond) => {
    const smaller = Math.min(shapes[bond.a].area, shapes[bond.b].area)
    // One that is sunk in the other holds by no more than half of its surface.
    return bond.area > NEGLIGIBLE * smaller ? [{ ...bond, area: Math.min(bond.area, smaller / 2) }] : []
  })

  // What touches only with a corner or an edge is tacked on there, unless something else holds it.
  const held = new DisjointSets(members.reduce((most, { family }) => Math.max(most, family + 1), 0))
  for (const { a, b } of joints) held.join(shapes[a].family, shapes[b].family)
  for (const [i, j] of pairs) {
    if (held.rootOf(shapes[i].family) === held.rootOf(shapes[j].family)) continue
    const tack = tackOf(shapes, i, j) ?? tackOf(shapes, j, i)
    if (tack && held.join(shapes[i].family, shapes[j].family)) joints.push(tack)
  }
  return joints
}

/** Visits the convex stretches of one solid's faces that have the other's before them, moved halfway to those. */
function eachFacing(one: Shape, other: Shape, visit: (face: number, polygon: Vec3[]) => void): void {
  const reach = Math.min(one.reach, other.reach)
  const { positions: p, triangles } = one.solid
  const swept: Bounds = { low: [0, 0, 0], high: [0, 0, 0] }
  for (let face = 0; 3 * face < triangles.length; face++) {
    let isNear = true
    for (let k = 0; k < 3 && isNear; k++) {
      const [a, b, c] = [
        p[3 * triangles[3 * face] + k],
        p[3 * triangles[3 * face + 1] + k],
        p[3 * triangles[3 * face + 2] + k],
      ]
      const step = reach * one.normals[3 * face + k]
      swept.low[k] = Math.min(a, b, c) + Math.min(step, -SUNK * step)
      swept.high[k] = Math.max(a, b, c) + Math.max(step, -SUNK * step)
      isNear = swept.low[k] <= other.bounds.high[k] && swept.high[k] >= other.bounds.low[k]
    }
    if (!isNear) continue
    const normal = pointAt(one.normals, face)
    const corners = cornersOf(one.solid, face)
    const level = dot(normal, corners[0])
    other.tree ??= BoxTree.ofFaces(other.solid)
    other.tree.eachWithin(swept, (across) => {
      if (dot(normal, pointAt(other.normals, across)) > FACING) return
      let polygon: Vec3[] = cornersOf(other.solid, across).reverse()
      polygon = keptBeyond(polygon, normal, level - SUNK * reach)
      polygon = keptBeyond(polygon, scale(normal, -1), -level - reach)
      for (let k = 0; k < 3 && polygon.length > 0; k++) {
        const inwards = cross(normal, subtract(corners[(k + 1) % 3], corners[k]))
        polygon = keptBeyond(polygon, inwards, dot(inwards, corners[k]))
      }
      if (polygon.length > 2)
        visit(
          face,
          polygon.map((point) => add(point, scale(normal, (level - dot(normal, point)) / 2))),
        )
    })
  }
}

/** The part of a convex polygon where `direction · point` exceeds `level`. */
function keptBeyond(polygon: Vec3[], direction: Vec3, level: number): Vec3[] {
  const kept: Vec3[] = []
  for (let a = polygon.length - 1, b = 0; b < polygon.length; a = b++) {
    const before = dot(direction, polygon[a]) - level
    const after = dot(direction, polygon[b]) - level
    if (before > 0 !== after > 0)
      kept.push(add(polygon[a], scale(subtract(polygon[b], polygon[a]), before / (before - after))))
    if (after > 0) kept.push(polygon[b])
  }
  return kept
}

/** A small square bond at the vertex of one solid that is nearest to the other, if that is within reach. */
function tackOf(shapes: Shape[], i: number, j: number): Bond | undefined {
  const [one, other] = [shapes[i], shapes[j]]
  const reach = Math.min(one.reach, other.reach)
  let [gap, center]: [number, Vec3 | undefined] = [reach, undefined]
  for (let vertex = 0; 3 * vertex < one.solid.positions.length; vertex++) {
    const point = pointAt(one.solid.positions, vertex)
    const nearest = areNear(other.bounds, { low: point, high: point }, gap) && nearestOn(other.solid, point, gap)
    if (nearest) [gap, center] = [distance(point, nearest), scale(add(point, nearest), 0.5)]
  }
  if (!center) return undefined
  const normal = normalize(subtract(add(other.bounds.low, other.bounds.high), add(one.bounds.low, one.bounds.high)))
  const u = scale(perpendicular(normal), Math.min(reach, Math.sqrt(Math.min(one.area, other.area)) / 10))
  const v = cross(normal, u)
  const faces = new BondFaces()
  faces.add(i, j, 0, [add(center, u), add(center, v), subtract(center, u), subtract(center, v)])
  return faces.bonds()[0]
}
