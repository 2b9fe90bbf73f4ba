import { DisjointSets } from '../collections/disjoint-sets.ts'
import { InputError } from '../errors.ts'
import type { Model } from '../import/model.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import type { Solid } from '../solid/solid.ts'
import { linesOf } from '../tracing/lines.ts'
import { decodePicture, type Picture } from '../tracing/picture.ts'
import { regionsOf, type Joints, type Regions } from '../tracing/regions.ts'
import { traceJoints } from '../tracing/trace.ts'
import type { Mark } from './cut-blocks.ts'
import { marksAlong } from './line-marks.ts'
import { Sight } from './sight.ts'
import { mappingsOf, TextureJoints, type NamedPicture } from './texture-joints.ts'
import { viewsOf, type View } from './views.ts'

/** A first glance at a view takes this many rays each way. */
const GLANCE = 24
/** A view is drawn with this many pixels to a stone's radius, if the picture has as many and the total allows. */
const PIXELS_TO_RADIUS = 32
const MOST_PIXELS = 2_000_000

export interface CrackMapOptions {
  /** Default: each material's own colour map. */
  picture?: NamedPicture
  threshold?: number
}

/** For each material, by its index. */
type JointsByMaterial = Map<number, TextureJoints | undefined>

/** Marks for the stones that a picture shows on the solid's most telling side. Their joints run right through it. */
export async function stoneMarks(model: Model, solid: Solid, options: CrackMapOptions): Promise<Mark[]> {
  const sight = new Sight(model, solid)
  const views = viewsOf(solid)
  const materials = new Set<number>()
  for (const view of views) glance(sight, view, () => materials.add(model.triangleMaterials[sight.source]))
  const { found, name } = await jointsOf(model, materials, options)

  const sides = views.map((view) => {
    const pixels: number[] = []
    const widths: number[] = []
    glance(sight, view, () => {
      const joints = found.get(model.triangleMaterials[sight.source])
      const texel = joints ? sight.texelOf(joints) : Infinity
      if (!joints || texel === Infinity) return
      pixels.push(texel * Math.max(1, joints.radius / PIXELS_TO_RADIUS))
      widths.push(texel * joints.jointWidth)
    })
    const [finest, jointWidth] = [pixels, widths].map((list) => list.sort((a, b) => a - b)[list.length >> 2])
    return {
      view,
      seen: pixels.length,
      pixel: Math.max(finest, Math.sqrt((view.width * view.height) / MOST_PIXELS)),
      jointWidth,
    }
  })
  const { view, seen, pixel, jointWidth } = sides.reduce((a, b) => (b.seen > 1.2 * a.seen ? b : a))
  const drawn = seen > 0 ? draw(model, sight, view, found, pixel) : undefined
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
  return marksAlong(lines, regions.radii).map(({ place: [x, y], region }) => ({
    point: view.pointAt((x * view.width) / regions.width, (y * view.height) / regions.height),
    block: stones?.rootOf(region) ?? region,
  }))
}

/** Calls `onSeen` after each ray that meets one of the model's own triangles. */
function glance(sight: Sight, view: View, onSeen: () => void): void {
  for (let i = 0; i < GLANCE * GLANCE; i++) {
    const [x, y] = [((i % GLANCE) + 0.47) / GLANCE, (Math.floor(i / GLANCE) + 0.53) / GLANCE]
    if (sight.look(view, x * view.width, y * view.height) && sight.source >= 0) onSeen()
  }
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
    found.set(material, tracing && new TextureJoints(tracing, mappings[material]))
    names.add(name)
  }
  const [name] = names
  if ([...found.values()].some(Boolean)) return { found, name }
  throw new InputError(
    `${name} has no usable lines: nothing darker or lighter parts it into stones. Try another threshold, or give a picture of the joints alone.`,
  )
}

/** The view's joints. So that no stone runs on past them, what lies beside the prop and between its materials counts too. */
function draw(model: Model, sight: Sight, view: View, found: JointsByMaterial, pixel: number): Joints {
  const [width, height] = [view.width, view.height].map((span) => Math.max(1, Math.round(span / pixel)))
  const values = new Uint8Array(width * height)
  const kinds = new Int32Array(width * height)
  let [source, reach] = [-1, 0]
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const isMet = sight.look(view, ((x + 0.5003) * view.width) / width, ((y + 0.4998) * view.height) / height, x > 0)
      const material = sight.source < 0 ? -1 : model.triangleMaterials[sight.source]
      const joints = found.get(material)
      kinds[at] = joints ? material : -1
      if (joints && sight.source !== source) [source, reach] = [sight.source, (0.7 * pixel) / sight.texelOf(joints)]
      const isJoint = joints && reach > 0 && joints.distanceToJoint(...sight.pixelIn(joints)) <= reach
      const isEdge = (x > 0 && kinds[at - 1] !== kinds[at]) || (y > 0 && kinds[at - width] !== kinds[at])
      values[at] = Number(!isMet || isEdge || Boolean(isJoint))
    }
  }
  return { width, height, values }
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
