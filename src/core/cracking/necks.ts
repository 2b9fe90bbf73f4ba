// Thin places, found by sweeping a front through the solid and watching its cross-section.
import { DisjointSets } from '../collections/disjoint-sets.ts'
import type { Ball, Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { add, distance, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { sweep, voxelsOf } from './voxels.ts'

/** The ball is as wide as the neck. */
export interface Neck extends Ball {
  /** The way that it runs. */
  normal: Vec3
}

/** One connected stretch of the front, at one step of the sweep. */
interface Section {
  step: number
  volume: number
  center: Vec3
  before: Set<Section>
  after: Set<Section>
  /** The volume that the front reaches by way of it. */
  beyond: number
}

/** A neck has at most this share of the cross-section that the solid has on both sides of it. */
const THIN = 0.5
/** What it holds on is at least this share of the solid. */
const WORTH_BREAKING = 0.002
/** A solid with no more triangles than a box has no neck. */
const BOX = 12
/** In voxels: more than the longest link, so that the front skips no step. */
const STEP = 1.8

const known = new WeakMap<Mesh, Neck[]>()

/** Thinnest first, for what they hold. */
export function necksOf(solid: Mesh): Neck[] {
  if (!known.has(solid)) known.set(solid, solid.triangles.length > 3 * BOX ? findNecks(solid) : [])
  return known.get(solid)!
}

function findNecks(solid: Mesh): Neck[] {
  const total = momentsOf(solid).volume
  const { sections, thickness } = sectionsOf(solid)
  const widest = (order: Section[], links: 'before' | 'after'): Map<Section, number> => {
    const found = new Map<Section, number>()
    for (const each of order)
      found.set(each, Math.max(each.volume, ...[...each[links]].map((other) => found.get(other)!)))
    return found
  }
  const [before, after] = [widest(sections, 'before'), widest(sections.toReversed(), 'after')]
  const bulkOf = (section: Section): number => Math.min(before.get(section)!, after.get(section)!)
  // A sliver of a wider front has a small section too, but little lies beyond it.
  const isNeck = (section: Section): boolean =>
    section.volume < THIN * bulkOf(section) &&
    Math.min(section.beyond, total - section.beyond) > Math.max(WORTH_BREAKING * total, 3 * section.volume)

  const necks: Neck[] = []
  const left = new Set(sections.filter(isNeck).sort((a, b) => a.volume / bulkOf(a) - b.volume / bulkOf(b)))
  for (const thinnest of left) {
    // A thin stretch is dealt with as one.
    const stretch = new Set([thinnest])
    for (const each of stretch)
      for (const other of [...each.before, ...each.after]) if (left.has(other)) stretch.add(other)
    for (const each of stretch) left.delete(each)
    const even = [...stretch].filter(({ volume }) => volume < 1.5 * thinnest.volume).sort((a, b) => a.step - b.step)
    const radius = Math.sqrt(thinnest.volume / thickness / Math.PI)
    // A long stem snaps at both ends, and a short one in the middle.
    const isLong = even.length > 3 && even.length * thickness > 10 * radius
    for (const section of isLong ? [even[0], even.at(-1)!] : [even[even.length >> 1]]) {
      necks.push({ center: section.center, radius, normal: headingOf(section) })
    }
  }
  return necks
}

function headingOf({ center, before, after }: Section): Vec3 {
  const nearest = (some: Set<Section>): Vec3 =>
    [...some].map((each) => each.center).reduce((a, b) => (distance(b, center) < distance(a, center) ? b : a))
  return normalize(subtract(nearest(after), nearest(before)))
}

/** In the order of the sweep. */
function sectionsOf(solid: Mesh): { sections: Section[]; thickness: number } {
  const voxels = voxelsOf(solid)
  const { centers, volumes, links } = voxels
  const { distances, parents, order } = sweep(voxels)
  const steps = distances.map((far) => Math.floor(far / STEP))
  const sets = new DisjointSets(volumes.length)
  for (let at = 0; at < links.length; at += 2)
    if (steps[links[at]] === steps[links[at + 1]]) sets.join(links[at], links[at + 1])

  const { labels } = sets.label()
  const sections: Section[] = []
  const beyond = Float64Array.from(volumes)
  for (const voxel of order.toReversed()) {
    const section = (sections[labels[voxel]] ??= {
      step: steps[voxel],
      volume: 0,
      center: [0, 0, 0],
      before: new Set(),
      after: new Set(),
      beyond: 0,
    })
    section.volume += volumes[voxel]
    section.center = add(
      section.center,
      scale(subtract(centers[voxel], section.center), volumes[voxel] / section.volume),
    )
    const parent = parents[voxel]
    if (parent < 0) continue
    beyond[parent] += beyond[voxel]
    if (steps[parent] < steps[voxel]) section.beyond += beyond[voxel]
  }
  for (let at = 0; at < links.length; at += 2) {
    const [a, b] = [sections[labels[links[at]]], sections[labels[links[at + 1]]]]
    if (a === b) continue
    const [first, second] = a.step < b.step ? [a, b] : [b, a]
    first.after.add(second)
    second.before.add(first)
  }
  return { sections: sections.sort((a, b) => a.step - b.step), thickness: STEP * voxels.width }
}
