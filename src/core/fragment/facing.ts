import { asPiece, type Piece } from '../cut/piece.ts'
import { BoxTree } from '../geometry/box-tree.ts'
import { triangleNormal } from '../geometry/mesh.ts'
import { dot, normalize, type Vec3 } from '../math/vec3.ts'
import { INNER, type Solid } from '../solid/solid.ts'

/** For each triangle of a fragment: the fragments that lie against it, if any. Equal lists are the same array. */
export type Facing = (number[] | undefined)[]

/** One fragment's share of one side of a flat, with the low and high corners of its box. */
interface Patch {
  owner: number
  box: number[]
}

const [NOBODY, SEVERAL] = [-1, -2]
/** A triangle is tried at this share of its size, so that it does not face a fragment that it only borders. */
const CORE = 0.99

/** What hides each broken face while its crack is closed. */
export function facingsOf(solids: Solid[]): Facing[] {
  const pieces = solids.map(asPiece)
  const owners = ownersOf(pieces)
  const patches = sharedPatchesOf(pieces, owners)
  const singles = pieces.map((_, owner) => [owner])
  const lists = new Map<string, number[]>()
  const box = [0, 0, 0, 0, 0, 0]
  const joints = jointsAcross(pieces)
  const listed = (near: number[]): number[] | undefined => {
    if (near.length > 1 && !lists.has(near.join())) lists.set(near.join(), near)
    return near.length > 1 ? lists.get(near.join()) : singles[near[0]]
  }
  return pieces.map((piece, own) => {
    const facing: Facing = []
    for (let triangle = 0; triangle < piece.flats.length; triangle++) {
      const side = piece.flats[triangle]
      if (side < 0 && piece.sources[triangle] === INNER) {
        facing.push(
          listed(
            joints
              .get(own)!
              .get(triangle)!
              .sort((a, b) => a - b),
          ),
        )
        continue
      }
      const owner = side < 0 ? NOBODY : owners[side ^ 1]
      if (owner !== SEVERAL) {
        facing.push(owner === NOBODY ? undefined : singles[owner])
        continue
      }
      grow(box.fill(Infinity, 0, 3).fill(-Infinity, 3), piece, triangle, CORE)
      const near: number[] = []
      for (const patch of patches.get(side ^ 1)!) if (overlap(box, patch.box)) near.push(patch.owner)
      facing.push(listed(near))
    }
    return facing
  })
}

/** Joints between bricks or stones have no flats. For each piece and each such triangle: the pieces across it. */
function jointsAcross(pieces: Piece[]): Map<number, Map<number, number[]>> {
  const found = new Map<number, Map<number, number[]>>()
  const faces: { owner: number; normal: Vec3; across: number[] }[] = []
  const boxes: number[] = []
  pieces.forEach((piece, owner) =>
    piece.sources.forEach((source, triangle) => {
      if (source !== INNER || piece.flats[triangle] >= 0) return
      const face = { owner, normal: normalize(triangleNormal(piece, triangle)), across: [] }
      found.set(owner, (found.get(owner) ?? new Map()).set(triangle, face.across))
      faces.push(face)
      const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]
      grow(box, piece, triangle, CORE)
      const slack = 1e-3 * (box[3] - box[0] + box[4] - box[1] + box[5] - box[2])
      boxes.push(...box.map((end, k) => end + (k < 3 ? -slack : slack)))
    }),
  )
  new BoxTree(Float64Array.from(boxes)).eachPair((i, j) => {
    const [one, other] = [faces[i], faces[j]]
    if (one.owner === other.owner || dot(one.normal, other.normal) > -0.99) return
    if (!one.across.includes(other.owner)) one.across.push(other.owner)
    if (!other.across.includes(one.owner)) other.across.push(one.owner)
  })
  return found
}

/** For each side of each flat, the piece that has it. */
function ownersOf(pieces: Piece[]): Int32Array {
  let last = 0
  for (const { flats } of pieces) for (let t = 0; t < flats.length; t++) if (flats[t] > last) last = flats[t]
  const owners = new Int32Array(last + 2).fill(NOBODY)
  pieces.forEach(({ flats }, owner) => {
    for (let t = 0; t < flats.length; t++) {
      const side = flats[t]
      if (side >= 0 && owners[side] !== owner) owners[side] = owners[side] === NOBODY ? owner : SEVERAL
    }
  })
  return owners
}

function sharedPatchesOf(pieces: Piece[], owners: Int32Array): Map<number, Patch[]> {
  const sides = new Map<number, Patch[]>()
  pieces.forEach((piece, owner) => {
    for (let triangle = 0; triangle < piece.flats.length; triangle++) {
      const side = piece.flats[triangle]
      if (side < 0 || owners[side] !== SEVERAL) continue
      if (!sides.has(side)) sides.set(side, [])
      const patches = sides.get(side)!
      if (patches.at(-1)?.owner !== owner) {
        patches.push({ owner, box: [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity] })
      }
      grow(patches[patches.length - 1].box, piece, triangle, 1)
    }
  })
  return sides
}

/** Makes a box hold a triangle, scaled about its middle. */
function grow(box: number[], { positions, triangles }: Piece, triangle: number, scale: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const a = positions[3 * triangles[3 * triangle] + axis]
    const b = positions[3 * triangles[3 * triangle + 1] + axis]
    const c = positions[3 * triangles[3 * triangle + 2] + axis]
    const shift = ((1 - scale) * (a + b + c)) / 3
    box[axis] = Math.min(box[axis], scale * Math.min(a, b, c) + shift)
    box[axis + 3] = Math.max(box[axis + 3], scale * Math.max(a, b, c) + shift)
  }
}

function overlap(a: number[], b: number[]): boolean {
  const gap = 1e-6 * (a[3] - a[0] + a[4] - a[1] + a[5] - a[2])
  for (let axis = 0; axis < 3; axis++) if (a[axis] - gap > b[axis + 3] || b[axis] - gap > a[axis + 3]) return false
  return true
}

/** Sorts triangles into runs. Each run is its number of triangles, and then the fragments that lie against them. */
export function runsOf(members: number[], facing: Facing): { sorted: number[]; runs: number[][] } {
  const groups = new Map<number[] | undefined, number[]>()
  for (const triangle of members) {
    const group = groups.get(facing[triangle])
    if (group) group.push(triangle)
    else groups.set(facing[triangle], [triangle])
  }
  return {
    sorted: ([] as number[]).concat(...groups.values()),
    runs: Array.from(groups, ([against = [], { length }]) => [length, ...against]),
  }
}
