import { timesVector, varianceAlong } from '../geometry/moments.ts'
import { atan2, cos, sin } from '../math/portable.ts'
import type { Random } from '../math/random.ts'
import { add, cross, dot, normalize, perpendicular, scale, type Vec3 } from '../math/vec3.ts'
import { someShare, uneven } from './courses/across.ts'
import type { Chunk, Look } from './look.ts'
import { factorOf, hillsOf, signed } from './noise.ts'

export const wood: Look<'length' | 'tear' | 'detail'> = {
  label: 'Wood',
  tip: 'Splinters along the grain, with torn ends.',
  controls: {
    length: { label: 'Length', tip: 'How long the splinters are.', value: 0.5 },
    tear: { label: 'Tear', tip: 'How ragged their ends and sides are.', value: 0.5 },
    detail: { label: 'Detail', tip: 'Finer teeth, for more triangles.', value: 0.5 },
  },
  hasGrain: true,
  waver: 1,
  // A splinter is long, so it can't be as small as a chip.
  contrast: () => 0.8,
  cracks: {
    course(chunk, { length }, random) {
      const grain = commonGrain(chunk)
      const broad = broadWay(chunk, grain, random)
      const [long, wide] = [grain, broad].map((way) => Math.sqrt(varianceAlong(chunk.covariance, way)))
      // Much of it splits before it snaps, or the ends of its splinters would stand in rows.
      const patience = Math.min(1.8, Math.sqrt(chunk.count / 2))
      const isSnapped = long > patience * slendernessOf(length) * (1 + 0.5 * signed(random)) * wide
      // A split runs a little off the grain, so that splinters taper.
      const taper = (1.1 * signed(random) * wide) / Math.max(long, 4 * wide)
      const normal = isSnapped ? grain : normalize(add(broad, scale(grain, taper)))
      return uneven({ normal, place: someShare(chunk, random) }, chunk, 0.4, random)
    },
    relief(chunk, { normal }, { length, tear, detail }, random) {
      const grain = commonGrain(chunk)
      const crosses = (way: Vec3): boolean => Math.abs(dot(way, normal)) > 0.5
      const isSplit = !chunk.cells.some((cell) => crosses(cell.grain))
      const [tongues, fibres] = [hillsOf(random), hillsOf(random)]
      const narrowing = 1 / Math.sqrt(slendernessOf(length))
      const step = (0.4 * narrowing) / factorOf(detail, 1.8)
      const slant = crosses(grain) ? 5 * tear * signed(random) * Math.min(1, 3 / chunk.count) : 0
      return {
        along: crosses(grain) ? broadWay(chunk, grain, random) : scale(grain, isSplit ? 4 : 1),
        spacing: (spot) => (crosses(spot.cell.grain) ? step : 2 * step) * spot.scale,
        height({ u, v, size, cell }) {
          const width = narrowing * size
          if (!crosses(cell.grain)) return width * (0.18 * tear * signed(random) + 0.24 * fibres(u / 6, v, width))
          const tooth = signed(random)
          return (
            slant * u + 2 * tear * width * (1.5 * tooth * (0.5 + Math.abs(tooth)) + 2.2 * tongues(u, v, 1.5 * width))
          )
        },
      }
    },
  },
}

/** A splinter's length over its width. */
const slendernessOf = (length: number): number => 10 * factorOf(length, 2.5)

/** The grain of some cell that agrees best with the others'. */
function commonGrain({ cells }: Chunk): Vec3 {
  const grains = [...new Set(cells.map(({ grain }) => grain))].slice(0, 16)
  const votes = grains.map((way) => cells.reduce((sum, { grain }) => sum + dot(way, grain) * dot(way, grain), 0))
  return grains[votes.indexOf(Math.max(...votes))]
}

/** About the way across the grain in which a chunk is broadest. */
function broadWay({ covariance }: Chunk, grain: Vec3, random: Random): Vec3 {
  const x = perpendicular(grain)
  const y = cross(grain, x)
  const twice = atan2(
    2 * dot(x, timesVector(covariance, y)),
    varianceAlong(covariance, x) - varianceAlong(covariance, y),
  )
  const angle = twice / 2 + 0.25 * signed(random)
  return add(scale(x, cos(angle)), scale(y, sin(angle)))
}
