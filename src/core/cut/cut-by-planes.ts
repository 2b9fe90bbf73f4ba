import { areNear, boundsOf, diagonalOf, type Ball } from '../geometry/mesh.ts'
import { momentsOf, type Moments } from '../geometry/moments.ts'
import { gaussian, seededRandom } from '../math/random.ts'
import { add, dot, normalize, scale, subtract } from '../math/vec3.ts'
import type { Solid } from '../solid/solid.ts'
import { cutSolid } from './cut-solid.ts'
import { withFacets } from './facets.ts'
import { asPiece, Numbering, type Piece } from './piece.ts'

export interface PlaneOptions {
  seed: number
  count: number
  relief?: number
  finest?: number
  /** No plane passes through these. */
  wholes?: Ball[]
  numbering?: Numbering
}

/** A piece in the making. */
interface Block extends Moments {
  solid: Piece
  /** Its claim to be cut next. */
  rank: number
}

const TRIES_FOR_A_PLANE = 60

/** Halves a random piece by a random plane, over and over: the method of Mun and Woo. Large pieces are likelier. */
export function cutByPlanes(solid: Solid, options: PlaneOptions): Piece[] {
  const { seed, count, relief, wholes = [], numbering = new Numbering(asPiece(solid)) } = options
  const random = seededRandom(seed, 0x706c61)
  let cuts = 0
  const blockOf = (part: Piece): Block => {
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
      const pieces = cutSolid(part.facets ? part : withFacets(part), sites, {
        seed: seed + cuts,
        relief,
        finest: options.finest,
        fill: false,
        numbering,
      })
      if (pieces.length < 2) continue
      cuts++
      return pieces.map(blockOf)
    }
    return undefined
  }

  const blocks = [blockOf(asPiece(solid))]
  while (blocks.length < count) {
    const next = blocks.reduce((a, b) => (b.rank > a.rank ? b : a))
    if (next.rank === 0) break
    const halves = halve(next)
    if (halves) blocks.splice(blocks.indexOf(next), 1, ...halves)
    else next.rank = 0
  }
  return blocks.map((block) => block.solid)
}
