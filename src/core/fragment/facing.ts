import { asPiece, type Piece } from '../cut/piece.ts'
import { areNear, boundsOf, cornersOf, diagonalOf, type Bounds } from '../geometry/mesh.ts'
import type { Solid } from '../solid/solid.ts'

/** For each triangle of a fragment: the fragments that lie against it, if any. Equal lists are the same array. */
export type Facing = (number[] | undefined)[]

/** One fragment's share of one side of a flat. */
interface Patch {
  owner: number
  triangles: number[]
  bounds?: Bounds
}

/** A triangle is tried at this share of its size, so that it does not face a fragment that it only borders. */
const CORE = 0.99

/** What hides each broken face while its crack is closed. */
export function facingsOf(solids: Solid[]): Facing[] {
  const pieces = solids.map(asPiece)
  const sides = patchesOf(pieces)
  const lists = new Map<string, number[]>()
  const listOf = (patches: Patch[]): number[] | undefined => {
    const owners = patches.map(({ owner }) => owner)
    const key = owners.join()
    if (key && !lists.has(key)) lists.set(key, owners)
    return lists.get(key)
  }
  const facings = pieces.map(({ flats }): Facing => Array.from(flats, () => undefined))
  for (const [side, patches] of sides) {
    const opposite = sides.get(side ^ 1) ?? []
    const all = listOf(opposite)
    for (const { owner, triangles } of patches) {
      for (const triangle of triangles) {
        facings[owner][triangle] = opposite.length < 2 ? all : listOf(near(opposite, pieces, owner, triangle))
      }
    }
  }
  return facings
}

function patchesOf(pieces: Piece[]): Map<number, Patch[]> {
  const sides = new Map<number, Patch[]>()
  pieces.forEach(({ flats }, owner) => {
    for (let triangle = 0; triangle < flats.length; triangle++) {
      if (flats[triangle] < 0) continue
      const patches = sides.get(flats[triangle])
      const last = patches?.[patches.length - 1]
      if (last?.owner === owner) last.triangles.push(triangle)
      else if (patches) patches.push({ owner, triangles: [triangle] })
      else sides.set(flats[triangle], [{ owner, triangles: [triangle] }])
    }
  })
  return sides
}

function near(patches: Patch[], pieces: Piece[], owner: number, triangle: number): Patch[] {
  const corners = cornersOf(pieces[owner], triangle)
  const middle = corners[0].map((value, axis) => (value + corners[1][axis] + corners[2][axis]) / 3)
  const box = boundsOf(corners.flat().map((value, i) => CORE * value + (1 - CORE) * middle[i % 3]))
  return patches.filter((patch) => {
    patch.bounds ??= boundsOf(patch.triangles.flatMap((each) => cornersOf(pieces[patch.owner], each).flat()))
    return areNear(box, patch.bounds, 1e-6 * diagonalOf(box))
  })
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
    sorted: [...groups.values()].flat(),
    runs: Array.from(groups, ([against = [], { length }]) => [length, ...against]),
  }
}
