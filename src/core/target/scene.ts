import type { Recipe } from '../formats/recipe.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { momentsOf, type Moments } from '../geometry/moments.ts'
import type { Vec3 } from '../math/vec3.ts'
import { clumpOf, type Clump } from './clump.ts'
import { addBlocks, linksOf, type Span } from './spans.ts'
import { Target, type Wish } from './target.ts'

export interface SceneRequest extends Wish {
  solid: Mesh
  count: number
  /** Space that is not to be broken. */
  exclude?: (point: Vec3) => boolean
}

/** A solid and its target as the policy meets them: weighted samples, about as many to each fragment wanted. */
export interface Scene {
  count: number
  target: Target
  /** Points, sites and moments are relative to this, which keeps their sums precise. */
  origin: Vec3
  /** x, y, z and width of each sample. */
  points: Float64Array
  /** SUMS numbers for each sample. */
  moments: Float64Array
  /**
   * A tree of boxes round the samples, parents first. Each has twelve numbers: its centre and its size (x, y, z, 0),
   * its first sample, the one after its last, how many boxes lie directly inside it, and 0.
   */
  blocks: Float32Array
  depth: number
  /** A flat list of the pairs of samples that touch. */
  links: Int32Array
}

/** What adds up over a cell: fragments wanted; volume; volume × x, y, z; volume × xx, yy, zz, xy, xz, yz; 0. */
export const SUMS = 12
/** A sample holds at most this share of a fragment. */
const SAMPLE_SHARE = 1 / 22

const solidMoments = new WeakMap<Mesh, Moments>()

/** Many more specks than samples, so that the finest fragments have enough. In steps, so that a fill is reused. */
function specksFor(count: number): number {
  let specks = 1 << 16
  while (specks < 250 * count && specks < 1 << 20) specks *= 2
  return specks
}

export function sceneOf(request: SceneRequest, shape: Recipe['shape'], specks = specksFor(request.count)): Scene {
  const { solid, count, exclude } = request
  if (!solidMoments.has(solid)) solidMoments.set(solid, momentsOf(solid))
  const whole = clumpOf(solid, specks)
  const coarse = whole.leaves(({ volume }) => volume > whole.volume / Math.max(512, 4 * count))
  const regions = coarse.filter(({ centroid }) => !exclude?.(centroid))
  if (regions.length === 0 && exclude) return sceneOf({ ...request, exclude: undefined }, shape, specks)
  const target = new Target(request, shape, solidMoments.get(solid)!, regions)

  const piecesIn = (clump: Clump): number => clump.volume * target.density(clump.centroid)
  const most = (SAMPLE_SHARE * regions.reduce((sum, region) => sum + piecesIn(region), 0)) / count
  const samples: Clump[] = []
  const pieces: number[] = []

  /** Divides a clump into samples. */
  function gather(clump: Clump): Span {
    const start = samples.length
    const wanted = clump.volume > whole.volume / 256 && clump.halves().length > 0 ? Infinity : piecesIn(clump)
    // A sample that lay across a gap would bridge it.
    const halves = wanted > most || (wanted > most / 8 && clump.hasGap()) ? clump.halves().map(gather) : []
    if (halves.length === 0 && !exclude?.(clump.centroid)) {
      samples.push(clump)
      pieces.push(wanted)
    }
    return { clump, start, end: samples.length, halves: halves.filter((half) => half.end > half.start) }
  }

  const spans = gather(whole)
  if (samples.length < 2 * count && exclude) return sceneOf({ ...request, exclude: undefined }, shape, specks)
  const level = count / pieces.reduce((sum, wanted) => sum + wanted, 0)
  const origin = whole.centroid
  const points = new Float64Array(4 * samples.length)
  const moments = new Float64Array(SUMS * samples.length)
  samples.forEach(({ volume: v, centroid, width }, i) => {
    const x = (points[4 * i] = centroid[0] - origin[0])
    const y = (points[4 * i + 1] = centroid[1] - origin[1])
    const z = (points[4 * i + 2] = centroid[2] - origin[2])
    points[4 * i + 3] = width
    // A little spread of its own, so that no cell is perfectly flat.
    const own = (width * width) / 100
    const row = [0, 1, x, y, z, x * x + own, y * y + own, z * z + own, x * y, x * z, y * z]
    for (let k = 1; k < row.length; k++) moments[SUMS * i + k] = v * row[k]
    moments[SUMS * i] = level * pieces[i]
  })
  const blocks: number[] = []
  const { depth } = addBlocks(spans, points, blocks)
  return { count, target, origin, points, moments, blocks: new Float32Array(blocks), depth, links: linksOf(spans) }
}
