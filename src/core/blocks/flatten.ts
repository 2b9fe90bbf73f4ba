import { triangleNormal } from '../geometry/mesh.ts'
import { dot, length, pointAt, subtract, type Vec3 } from '../math/vec3.ts'
import { vertexFinder } from '../solid/mend/weld.ts'
import { INNER, type Solid } from '../solid/solid.ts'
import { filterFaces, gapBetween, joinSurfaces, splitByLabel } from '../solid/surface/surface.ts'

/** The artist's faces may move by this share of what a joint may. */
const OUTSIDE = 0.02
const ROUNDS = 6

/**
 * Many cells make one block, and leave its flat joints in many triangles. This takes away each vertex that can slide
 * onto a neighbour without moving any face by more than `slack`. Blocks that share it lose it together, so they still fit.
 */
export function flattened(blocks: Solid[], slack: number): Solid[] {
  const all = joinSurfaces(blocks)
  const { positions, sources, owners } = all
  const { find, originals } = vertexFinder(positions)
  const facesAt = Array.from({ length: positions.length / 3 }, (): number[] => [])
  const locked = new Uint8Array(facesAt.length)
  // One vertex for each place, except where a block touches itself.
  const shared = new Int32Array(facesAt.length)
  const lastUser = new Int32Array(facesAt.length).fill(-1)
  let vertex = 0
  blocks.forEach((block, owner) => {
    for (const end = vertex + block.positions.length / 3; vertex < end; vertex++) {
      const place = find(vertex)
      const first = originals[place]
      if (lastUser[first] === owner) locked[first] = locked[vertex] = 1
      shared[vertex] = lastUser[first] === owner ? vertex : first
      lastUser[first] = owner
    }
  })
  const triangles = all.triangles.map((corner) => shared[corner])
  const mesh = { positions, triangles }
  triangles.forEach((corner, at) => facesAt[corner].push(Math.floor(at / 3)))
  const gone = new Uint8Array(sources.length)
  const cornersOf = (face: number): number[] => [triangles[3 * face], triangles[3 * face + 1], triangles[3 * face + 2]]
  const has = (face: number, corner: number): boolean =>
    triangles[3 * face] === corner || triangles[3 * face + 1] === corner || triangles[3 * face + 2] === corner
  const replace = (face: number, from: number, to: number): void => {
    for (let at = 3 * face; at < 3 * face + 3; at++) if (triangles[at] === from) triangles[at] = to
  }

  /** Whether each block's joints, and each of the artist's faces, keep their area: none is folded over or left behind. */
  function keepsAreas(from: number, to: number, normals: Vec3[], span: number): boolean {
    const changes = new Map<number, { area: number; meets: boolean }>()
    facesAt[from].forEach((face, i) => {
      const key = sources[face] * blocks.length + owners[face]
      const change = changes.get(key) ?? { area: 0, meets: false }
      changes.set(key, change)
      change.area -= length(normals[i])
      if (has(face, to)) change.meets = true
      else {
        replace(face, from, to)
        change.area += length(triangleNormal(mesh, face))
        replace(face, to, from)
      }
    })
    return [...changes.values()].every(({ area, meets }) => meets && Math.abs(area) < slack * span)
  }

  /** Whether, in each block, the two vertices have no neighbours in common but those of the two faces between them. */
  function staysClosed(from: number, to: number): boolean {
    return [...new Set(facesAt[from].map((face) => owners[face]))].every((owner) => {
      const [own, other] = [from, to].map(
        (end) => new Set(facesAt[end].filter((face) => owners[face] === owner).flatMap(cornersOf)),
      )
      return own.size + other.size > 8 && [...own].filter((corner) => other.has(corner)).length === 4
    })
  }

  function slide(from: number): boolean {
    const faces = facesAt[from]
    if (locked[from] || !faces.some((face) => sources[face] === INNER)) return false
    const normals = faces.map((face) => triangleNormal(mesh, face))
    const gapTo = (corner: number): number => gapBetween(positions, from, corner)
    const targets = [...new Set(faces.flatMap(cornersOf))]
      .filter((corner) => corner !== from)
      .sort((a, b) => gapTo(a) - gapTo(b))
    const span = gapTo(targets.at(-1)!)
    const sizes = normals.map(length)
    const to = targets.find((target) => {
      const step = subtract(pointAt(positions, target), pointAt(positions, from))
      // The plane of a sliver is only known roughly, far from it.
      const staysLevel = (face: number, i: number): boolean =>
        Math.abs(dot(normals[i], step)) <=
        (sources[face] === INNER ? 1 : OUTSIDE) * slack * (sizes[i] + 0.1 * span * gapTo(target))
      return faces.every(staysLevel) && keepsAreas(from, target, normals, span) && staysClosed(from, target)
    })
    if (to === undefined) return false
    for (const face of faces) {
      if (has(face, to)) {
        gone[face] = 1
        for (const corner of cornersOf(face)) facesAt[corner] = facesAt[corner].filter((other) => other !== face)
      } else {
        replace(face, from, to)
        facesAt[to].push(face)
      }
    }
    facesAt[from] = []
    return true
  }

  let waiting = [...facesAt.keys()]
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Set<number>()
    for (const each of waiting) {
      const around = facesAt[each].flatMap(cornersOf)
      next.delete(each)
      if (slide(each)) for (const corner of around) next.add(corner)
    }
    waiting = [...next]
  }
  const kept = filterFaces({ positions, triangles, sources }, (face) => !gone[face])
  return splitByLabel(
    kept,
    owners.filter((_, face) => !gone[face]),
    blocks.length,
  )
}
