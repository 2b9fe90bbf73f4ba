import type { Bond } from '../../runtime/formats/preset.ts'
import { areNear, boundsOf, diagonalOf, type Ball } from '../geometry/mesh.ts'
import { momentsOf, type Moments } from '../geometry/moments.ts'
import { gaussian, seededRandom } from '../math/random.ts'
import { add, dot, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { INNER, type Solid } from '../solid/solid.ts'
import type { Piece } from './assemble.ts'
import { cutSolid, type Cut } from './cut-solid.ts'
import { withFacets } from './facets.ts'
import { overlapsAcross, type Patch } from './overlaps.ts'
import { planeAxes, ringOf } from './ring.ts'

export interface PlaneOptions {
  seed: number
  count: number
  relief?: number
  /** No plane passes through these. */
  wholes?: Ball[]
}

/** A piece in the making. Its sources below INNER each name a cut, and pass on to its own pieces. */
interface Block extends Moments {
  solid: Solid
  /** Its claim to be cut next. */
  rank: number
}

const TRIES_FOR_A_PLANE = 60

/** Halves a random piece by a random plane, over and over: the method of Mun and Woo. Large pieces are likelier. */
export function cutByPlanes(solid: Solid, { seed, count, relief, wholes = [] }: PlaneOptions): Cut {
  const random = seededRandom(seed, 0x706c61)
  const normals: Vec3[] = []
  const blockOf = (part: Solid): Block => {
    const moments = momentsOf(part)
    return { solid: part, ...moments, rank: moments.volume * (0.3 + random()) }
  }

  function halve({ solid: part, centroid, covariance: [xx, yy, zz, xy, xz, yz] }: Block): Block[] | undefined {
    const bounds = boundsOf(part.positions)
    const near = wholes.filter(({ center, radius }) => areNear(bounds, { low: center, high: center }, radius))
    for (let tries = 0; tries < TRIES_FOR_A_PLANE; tries++) {
      const normal = normalize([gaussian(random), gaussian(random), gaussian(random)])
      const [x, y, z] = normal
      const spread = Math.sqrt(xx * x * x + yy * y * y + zz * z * z + 2 * (xy * x * y + xz * x * z + yz * y * z))
      const point = add(centroid, scale(normal, spread * (2 * random() - 1) * (near.length > 0 ? 1.5 : 0.5)))
      if (near.some(({ center, radius }) => Math.abs(dot(normal, subtract(center, point))) < radius)) continue
      const step = scale(normal, diagonalOf(bounds))
      const sites = {
        positions: Float64Array.of(...subtract(point, step), ...add(point, step)),
        weights: new Float64Array(2),
      }
      const { pieces } = cutSolid(part.facets ? part : withFacets(part), sites, {
        seed: seed + normals.length,
        relief,
        fill: false,
      })
      if (pieces.length < 2) continue
      const cut = normals.push(normal) - 1
      return pieces.map((piece) => blockOf(tagged(piece, cut)))
    }
    return undefined
  }

  const blocks = [blockOf(solid)]
  while (blocks.length < count) {
    const next = blocks.reduce((a, b) => (b.rank > a.rank ? b : a))
    if (next.rank === 0) break
    const halves = halve(next)
    if (halves) blocks.splice(blocks.indexOf(next), 1, ...halves)
    else next.rank = 0
  }
  const solids = blocks.map((block) => block.solid)
  return { pieces: solids.map(untagged), bonds: bondsAmong(solids, normals) }
}

function tagged(piece: Piece, cut: number): Solid {
  const { positions, triangles } = piece
  return { positions, triangles, sources: piece.sources.map((source) => (source === INNER ? INNER - 1 - cut : source)) }
}

function untagged({ positions, triangles, sources }: Solid): Piece {
  const walls = sources.map((source) => (source < INNER ? INNER - 1 - source : -1))
  return { positions, triangles, sources: sources.map((source) => Math.max(source, INNER)), walls }
}

/** Later cuts divide the two sides of a plane differently, so bonds are found by laying one side over the other. */
function bondsAmong(solids: Solid[], normals: Vec3[]): Bond[] {
  const axes = normals.map(planeAxes)
  const patches = normals.map((): Patch[] => [])
  solids.forEach(({ positions, triangles, sources }, owner) =>
    sources.forEach((source, t) => {
      const cut = INNER - 1 - source
      if (cut >= 0)
        patches[cut].push({ owner, ring: ringOf([...triangles.subarray(3 * t, 3 * t + 3)], positions, axes[cut]) })
    }),
  )
  return patches.flatMap(overlapsAcross)
}
