import { Blade, Frame, nextOf } from '../cut/blade.ts'
import { twinsOf } from '../cut/facets.ts'
import { Numbering, type Piece } from '../cut/piece.ts'
import { slice } from '../cut/slice.ts'
import { boundsOf, diagonalOf, surfaceArea, triangleNormal, type Ball } from '../geometry/mesh.ts'
import { signed } from '../looks/noise.ts'
import { cos, sin } from '../math/portable.ts'
import { seededRandom, type Random } from '../math/random.ts'
import { add, cross, distance, dot, normalize, pointAt, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { INNER } from '../solid/solid.ts'
import { divide } from './divide.ts'

/** A stretch of a sharp edge that shows from outside. */
interface Ridge {
  group: number
  host: number
  from: Vec3
  to: Vec3
  outwards: Vec3
  /** How much more readily it chips than the lip of a crack. */
  exposure: number
}

/** The cosine between an edge's two faces, above which it is too blunt to chip. */
const BLUNT = 0.8
const EXPOSURE_OF_EDGE = 2.5
const SPOTS_PER_CHIP = 8
/** A chip's half length as a share of a fragment's size, and its depth as a share of that. */
const [REACH, DEPTH] = [0.3, 0.45]
const LARGEST_SHARE = 0.2

/**
 * Takes `count` flakes off the prop's edges and corners and the lips of its cracks, spread evenly, and fewer only if
 * there is no room. Each group of pieces was cut together, and gets its chips at its end.
 */
export function withChips(groups: Piece[][], count: number, seed: number, wholes: Ball[]): Piece[][] {
  if (count === 0) return groups
  const random = seededRandom(seed, 0x636869)
  const result = groups.map((pieces) => [...pieces])
  const numberings = groups.map((pieces) => new Numbering(...pieces))
  const sizes = groups.map((pieces) => pieces.map((piece) => Math.sqrt(surfaceArea(piece) / 6)))
  const typical = Float64Array.from(sizes.flat())
    .sort()
    .at(sizes.flat().length >> 1)!
  const ridges = groups.flatMap((pieces, group) => pieces.flatMap((piece, host) => ridgesOf(piece, group, host)))
  const spots = spotsAlong(ridges, SPOTS_PER_CHIP * count + 64, random)
  const rooms = spots.map(({ ridge }) => 1e6 * typical * ridge.exposure * (1 + random()))

  for (let made = 0; made < count;) {
    const best = rooms.reduce((most, room, i) => (room > rooms[most] ? i : most), 0)
    if (!(rooms[best] > 0)) break
    rooms[best] = 0
    const { at, ridge } = spots[best]
    const { group, host } = ridge
    const size = sizes[group][host]
    const reach = REACH * Math.min(size, Math.sqrt(size * typical)) * (1 + 0.35 * signed(random))
    if (wholes.some(({ center, radius }) => distance(center, at) < radius + 2 * reach)) continue
    const piece = result[group][host]
    const blade = scoop(at, ridge, reach, diagonalOf(boundsOf(piece.positions)), random)
    const parts = divide(piece, slice(piece, blade), [at], numberings[group])?.parts ?? []
    const [rest, chip] = [false, true].map((side) => parts.find(({ isInFront }) => isInFront === side))
    if (!rest || !chip || chip.volume > LARGEST_SHARE * rest.volume) continue
    result[group][host] = rest.piece
    result[group].push({ ...chip.piece, isChip: true })
    made++
    spots.forEach((spot, i) => {
      const gap = distance(spot.at, at)
      rooms[i] = gap < reach ? 0 : Math.min(rooms[i], gap * spot.ridge.exposure)
    })
  }
  return result
}

function ridgesOf(piece: Piece, group: number, host: number): Ridge[] {
  const { positions, triangles, sources } = piece
  const normals = Array.from(sources, (_, triangle) => normalize(triangleNormal(piece, triangle)))
  const ridges: Ridge[] = []
  twinsOf(piece).forEach((twin, edge) => {
    if (twin < edge) return
    const [own, other] = [(edge / 3) | 0, (twin / 3) | 0]
    if ((sources[own] === INNER && sources[other] === INNER) || dot(normals[own], normals[other]) > BLUNT) return
    const [from, to] = [pointAt(positions, triangles[edge]), pointAt(positions, triangles[nextOf(edge)])]
    if (dot(cross(normals[own], normals[other]), subtract(to, from)) <= 0) return
    const exposure = sources[own] === INNER || sources[other] === INNER ? 1 : EXPOSURE_OF_EDGE
    ridges.push({ group, host, from, to, outwards: normalize(add(normals[own], normals[other])), exposure })
  })
  return ridges
}

function spotsAlong(ridges: Ridge[], count: number, random: Random): { at: Vec3; ridge: Ridge }[] {
  const lengths = ridges.map(({ from, to, exposure }) => exposure * distance(from, to))
  const step = lengths.reduce((a, b) => a + b, 0) / count
  const spots: { at: Vec3; ridge: Ridge }[] = []
  let ahead = step * random()
  ridges.forEach((ridge, i) => {
    for (; ahead < lengths[i]; ahead += step * (0.5 + random())) {
      spots.push({ at: add(ridge.from, scale(subtract(ridge.to, ridge.from), ahead / lengths[i])), ridge })
    }
    ahead -= lengths[i]
  })
  return spots
}

/** A faceted bowl under a point of a ridge, whose sides rise clear of a piece that is `extent` across. */
function scoop(at: Vec3, { from, to, outwards }: Ridge, reach: number, extent: number, random: Random): Blade {
  const along = normalize(subtract(to, from))
  // A flake mostly comes off one of the two faces.
  const normal = normalize(add(outwards, scale(cross(along, outwards), 0.45 * signed(random))))
  const points = [0.1 * reach * signed(random), 0.1 * reach * signed(random), -DEPTH * reach]
  const rings = [
    [0.5, 5],
    [1.05, 8],
    [2, 7],
    [2 + (2 * extent) / reach, 6],
  ]
  for (const [radius, corners] of rings) {
    const turn = random()
    for (let k = 0; k < corners; k++) {
      const angle = (2 * Math.PI * (k + turn + 0.25 * signed(random))) / corners
      const far = radius * reach * (1 + 0.15 * signed(random))
      points.push(far * cos(angle), far * sin(angle), DEPTH * reach * (radius * radius - 1 + 0.2 * signed(random)))
    }
  }
  return new Blade(new Frame(at, [along, cross(normal, along), normal]), new Float64Array(points))
}
