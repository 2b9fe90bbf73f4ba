import { DisjointSets } from '../collections/disjoint-sets.ts'
import { InputError } from '../errors.ts'
import type { Model } from '../import/model.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import type { Solid } from '../solid/solid.ts'
import { linesOf, type Point } from '../tracing/lines.ts'
import { decodePicture, type Picture, type Raster } from '../tracing/picture.ts'
import { regionsOf, type Joints, type Regions } from '../tracing/regions.ts'
import { traceJoints } from '../tracing/trace.ts'
import type { Mark } from './cut-blocks.ts'
import { drawJoints } from './draw-joints.ts'
import { marksAlong } from './line-marks.ts'
import { Sight, type Sighting } from './sight.ts'
import { mappingsOf, TextureJoints, type JointsByMaterial, type NamedPicture } from './texture-joints.ts'
import { viewsOf, type View } from './views.ts'

/** A first glance at a view takes this many rays each way. */
const GLANCE = 24
/** A view is drawn with this many pixels across a joint, if the picture has as many and the total allows. */
const PIXELS_TO_JOINT = 3
const MOST_PIXELS = 2_000_000

export interface CrackMapOptions {
  /** Default: each material's own colour map. */
  picture?: NamedPicture
  threshold?: number
}

/** The side of the prop on which the joints were found, in greys from 0 to 255, with the cracks in its pixels. */
export interface StonePreview extends Raster<Uint8Array> {
  cracks: Point[][]
}

/** Marks for the stones that a picture shows on the solid's most telling side. Their joints run right through it. */
export async function stoneMarks(
  model: Model,
  solid: Solid,
  options: CrackMapOptions,
): Promise<{ marks: Mark[]; preview: StonePreview }> {
  const sight = new Sight(model, solid)
  const views = viewsOf(solid)
  const glances = views.map((view) => glance(sight, view))
  const materials = new Set(glances.flat().map(({ material }) => material))
  const { found, name } = await jointsOf(model, materials, options)

  const sides = views.map((view, side) => {
    const pixels: number[] = []
    const widths: number[] = []
    for (const seen of glances[side]) {
      const joints = found.get(seen.material)
      const texel = joints ? sight.texelOf(seen, joints) : Infinity
      if (!joints || texel === Infinity) continue
      pixels.push(texel * Math.max(1, joints.jointWidth / PIXELS_TO_JOINT))
      widths.push(texel * joints.jointWidth)
    }
    const [finest, jointWidth] = [pixels, widths].map((list) => list.sort((a, b) => a - b)[list.length >> 2])
    return {
      view,
      seen: pixels.length,
      pixel: Math.max(finest, Math.sqrt((view.width * view.height) / MOST_PIXELS)),
      jointWidth,
    }
  })
  const { view, seen, pixel, jointWidth } = sides.reduce((a, b) => (b.seen > 1.2 * a.seen ? b : a))
  const drawn = seen > 0 ? drawJoints(sight, view, found, pixel) : undefined
  const regions = drawn && regionsOf(drawn)
  if (!regions || regions.areas.length < 2) {
    throw new InputError(
      `${name} has joints, but the UVs of ${model.name} put none of them across it. Check how it is mapped.`,
    )
  }
  if (regions.areas.length > MAX_FRAGMENTS) {
    throw new InputError(
      `${name} parts ${model.name} into ${regions.areas.length} stones; the most is ${MAX_FRAGMENTS}. Tile it less often, or raise the threshold.`,
    )
  }
  const stones = view.isRound ? joinedAtSeam(regions, drawn) : undefined
  const lines = linesOf(regions, 1.2 + jointWidth / pixel / 4)
  const marks = marksAlong(lines, regions.radii).map(({ place: [x, y], region }) => ({
    point: view.pointAt((x * view.width) / regions.width, (y * view.height) / regions.height),
    block: stones?.rootOf(region) ?? region,
  }))
  const { width, height, light } = drawn
  return { marks, preview: { width, height, values: light, cracks: lines.map(({ points }) => points) } }
}

/** Where a few rays meet the model's own triangles. */
function glance(sight: Sight, view: View): Sighting[] {
  return Array.from({ length: GLANCE * GLANCE }, (_, i) => {
    const [x, y] = [((i % GLANCE) + 0.47) / GLANCE, (Math.floor(i / GLANCE) + 0.53) / GLANCE]
    return sight.look(view, x * view.width, y * view.height)
  }).filter((seen): seen is Sighting => seen !== undefined && seen.source >= 0)
}

/** The pictures last traced. A new threshold, or a break of the same prop, needs no second reading of them. */
let decoded: { bytes: Uint8Array; picture: Picture }[] = []

async function jointsOf(
  model: Model,
  materials: Set<number>,
  { picture: given, threshold }: CrackMapOptions,
): Promise<{ found: JointsByMaterial; name: string }> {
  const mappings = mappingsOf(model)
  const mapped = [...materials].filter(
    (material) => (given ?? mappings[material].picture) && model.uvs[mappings[material].uvSet],
  )
  if (model.uvs.length === 0)
    throw new InputError(`${model.name} has no UVs, so a picture can't be laid on it. Export it with them.`)
  if (mapped.length === 0)
    throw new InputError(`${model.name} has no colour map to find joints in. Give a picture of them instead.`)
  const found: JointsByMaterial = new Map()
  const names = new Set<string>()
  const earlier = decoded
  decoded = []
  for (const material of mapped) {
    const { name, bytes } = given ?? mappings[material].picture!
    const known = [...decoded, ...earlier].find(
      (each) => each.bytes.length === bytes.length && each.bytes.every((byte, i) => byte === bytes[i]),
    )
    const picture = known?.picture ?? (await decodePicture(name, bytes))
    decoded.push({ bytes: known?.bytes ?? bytes.slice(), picture })
    const tracing = traceJoints(picture, threshold)
    found.set(material, tracing && new TextureJoints(picture, tracing, mappings[material]))
    names.add(name)
  }
  const [name] = names
  if ([...found.values()].some(Boolean)) return { found, name }
  throw new InputError(
    `${name} has no usable lines: nothing darker or lighter parts it into stones. Try another threshold, or give a picture of the joints alone.`,
  )
}

/** The two halves of each stone that lies across the seam of a round view. */
function joinedAtSeam({ width, height, values, radii }: Regions, joints: Joints): DisjointSets {
  const stones = new DisjointSets(radii.length)
  for (let y = 0, run = 0; y < height; y++) {
    const [left, right] = [y * width, y * width + width - 1]
    run = joints.values[left] || joints.values[right] ? 0 : run + 1
    if (run > Math.min(radii[values[left]], radii[values[right]])) stones.join(values[left], values[right])
  }
  return stones
}
