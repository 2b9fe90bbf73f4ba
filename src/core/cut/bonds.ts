import { bucketsOf, membersOf } from '../collections/buckets.ts'
import { IntList } from '../collections/lists.ts'
import { BondFaces, type Bond } from '../geometry/bond-faces.ts'
import { cornersOf, triangleNormal } from '../geometry/mesh.ts'
import { add, cross, dot, length, scale, subtract, type Vec3 } from '../math/vec3.ts'
import type { Piece } from './piece.ts'

/** Overlaps under this share of a flat's area are rounding along shared edges. */
const NEGLIGIBLE = 1e-7

/** Where pieces face each other, however many cuts lie between them and their common parent. */
export function bondsOf(pieces: Piece[]): Bond[] {
  const [owners, triangles, sides] = [new IntList(), new IntList(), new IntList()]
  let sideCount = 0
  pieces.forEach(({ flats }, owner) => {
    for (let triangle = 0; triangle < flats.length; triangle++) {
      if (flats[triangle] < 0) continue
      owners.push(owner)
      triangles.push(triangle)
      sides.push(flats[triangle])
      sideCount = Math.max(sideCount, (flats[triangle] | 1) + 1)
    }
  })
  const buckets = bucketsOf(sides.view(), sideCount)
  const ownerOf = (patch: number): number => owners.items[patch]
  const cornersOfPatch = (patch: number): Vec3[] => cornersOf(pieces[ownerOf(patch)], triangles.items[patch])
  const normalOf = (patch: number): Vec3 => triangleNormal(pieces[ownerOf(patch)], triangles.items[patch])
  const hasOneOwner = (patches: Int32Array): boolean => ownerOf(patches[0]) === ownerOf(patches[patches.length - 1])

  const faces = new BondFaces()
  for (let side = 0; side < sideCount; side += 2) {
    const behind = membersOf(buckets, side)
    const front = membersOf(buckets, side + 1)
    if (behind.length === 0 || front.length === 0) continue
    const wall = pieces[ownerOf(behind[0])].walls[triangles.items[behind[0]]]
    if (hasOneOwner(front)) {
      for (const patch of behind) faces.add(ownerOf(patch), ownerOf(front[0]), wall, cornersOfPatch(patch))
    } else if (hasOneOwner(behind)) {
      for (const patch of front) faces.add(ownerOf(patch), ownerOf(behind[0]), wall, cornersOfPatch(patch))
    } else {
      // Later cuts divided the two sides differently, so one is laid over the other.
      const normal = Array.from(behind, normalOf).reduce(add)
      const least = NEGLIGIBLE * length(normal)
      const isReal = (patch: number): boolean => length(normalOf(patch)) > least
      const windows = Array.from(front.filter(isReal), (patch) => ({ patch, corners: cornersOfPatch(patch) }))
      for (const one of behind.filter(isReal)) {
        const corners = cornersOfPatch(one)
        for (const other of windows) {
          const shared = clip(corners, other.corners, normal)
          if (twiceArea(shared) > least) faces.add(ownerOf(one), ownerOf(other.patch), wall, shared)
        }
      }
    }
  }
  return faces.bonds()
}

/** The part of a polygon that lies over a triangle, which runs clockwise about the normal. */
function clip(polygon: Vec3[], window: Vec3[], normal: Vec3): Vec3[] {
  for (let from = 2, to = 0; to < 3 && polygon.length > 0; from = to++) {
    const inwards = cross(subtract(window[to], window[from]), normal)
    const edge = dot(inwards, window[from])
    const kept: Vec3[] = []
    for (let a = polygon.length - 1, b = 0; b < polygon.length; a = b++) {
      const before = dot(inwards, polygon[a]) - edge
      const after = dot(inwards, polygon[b]) - edge
      if (before > 0 !== after > 0) {
        kept.push(add(polygon[a], scale(subtract(polygon[b], polygon[a]), before / (before - after))))
      }
      if (after > 0) kept.push(polygon[b])
    }
    polygon = kept
  }
  return polygon
}

function twiceArea(polygon: Vec3[]): number {
  let area = 0
  for (let k = 2; k < polygon.length; k++) {
    area += length(cross(subtract(polygon[k - 1], polygon[0]), subtract(polygon[k], polygon[0])))
  }
  return area
}
