import { bucketsOf } from '../collections/buckets.ts'
import { DisjointSets } from '../collections/disjoint-sets.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import { distancesTo, PIXEL } from './filters.ts'
import type { Raster } from './picture.ts'

/** 1 on a joint, and 0 elsewhere. */
export type Joints = Raster<Uint8Array>

/** What joints part: each pixel has a region's number. Regions meet in the middle of a joint. */
export interface Regions extends Raster<Int32Array> {
  /** For each region, its area in pixels. */
  areas: number[]
  /** For each region, how far its innermost pixel is from any joint. */
  radii: number[]
}

/** A region goes on through any neck that is wider than this share of its radius. A narrower one is a gap in a joint. */
const NECK = 0.75
/** Two regions are one unless this share of their border lies on joints. */
export const DRAWN = 0.55
/** A region under this share of the typical area, or under this radius in pixels, is a fleck in a joint. */
const FLECK = { share: 0.008, radius: 1.5 }

/** Floods the space between joints from its widest places, so that a joint with gaps still parts its two sides. */
export function regionsOf(joints: Joints): Regions {
  const { labels, peaks } = flood(joints)
  const merged = new DisjointSets(peaks.length)
  const areas = peaks.map(() => 0)
  for (let at = 0; at < labels.length; at++) areas[labels[at]]++
  const join = (a: number, b: number): void => {
    merged.join(a, b)
    areas[Math.min(a, b)] = areas[a] + areas[b]
    peaks[Math.min(a, b)] = Math.max(peaks[a], peaks[b])
    areas[Math.max(a, b)] = 0
  }

  let borders = bordersOf(labels, joints)
  for (let changed = true; changed;) {
    const smallest = FLECK.share * typicalOf(areas, areas)
    const isFleck = (region: number): boolean => areas[region] < smallest || peaks[region] < FLECK.radius * PIXEL
    const unwanted = borders
      .filter(({ a, b, length, drawn }) => drawn < DRAWN * length || isFleck(a) || isFleck(b))
      .sort((x, y) => x.drawn / x.length - y.drawn / y.length || y.length - x.length)
    // A region's borders change when it grows, so it waits for the next round. Flecks change them little.
    const grown = new Set<number>()
    for (const { a, b } of unwanted) {
      const [small, large] = areas[a] < areas[b] ? [a, b] : [b, a]
      if (grown.has(small) || areas[small] === 0 || (grown.has(large) && !isFleck(small))) continue
      join(a, b)
      grown.add(a).add(b)
    }
    changed = grown.size > 0
    borders = regrouped(borders, merged)
  }

  const numbers = merged.label().labels
  const isRoot = (_: number, region: number): boolean => merged.rootOf(region) === region
  return {
    ...joints,
    values: labels.map((label) => numbers[label]),
    areas: areas.filter(isRoot),
    radii: peaks.filter(isRoot).map((peak) => peak / PIXEL),
  }
}

/** The value of the region in which half of the whole area is reached, going from low values to high. */
export function typicalOf(values: number[], areas: number[]): number {
  let left = areas.reduce((sum, area) => sum + area, 0) / 2
  const order = Array.from(values.keys()).sort((a, b) => values[a] - values[b])
  return values[order.find((region) => (left -= areas[region]) <= 0)!]
}

/** A watershed of the distance from the joints, which goes on below zero inside them. */
function flood(joints: Joints): { labels: Int32Array; peaks: number[] } {
  const { width, height } = joints
  const [outside, inside] = [distancesTo(joints, 1), distancesTo(joints, 0)]
  const far = PIXEL * (width + height)
  const depths = outside.map((distance, at) => distance - inside[at])
  const { members } = bucketsOf(
    depths.map((depth) => far - depth),
    2 * far + 1,
  )
  const labels = new Int32Array(depths.length).fill(-1)
  const parents: number[] = []
  const peaks: number[] = []
  const rootOf = (basin: number): number => {
    while (parents[basin] !== basin) basin = parents[basin] = parents[parents[basin]]
    return basin
  }
  for (let i = 0; i < members.length; i++) {
    const at = members[i]
    const x = at % width
    const y = (at - x) / width
    let own = -1
    let steepest = -Infinity
    for (let dy = y > 0 ? -1 : 0; dy <= (y + 1 < height ? 1 : 0); dy++) {
      for (let dx = x > 0 ? -1 : 0; dx <= (x + 1 < width ? 1 : 0); dx++) {
        const beside = at + dy * width + dx
        if (labels[beside] < 0) continue
        const other = rootOf(labels[beside])
        if (own >= 0 && other !== own && depths[at] > NECK * Math.min(peaks[own], peaks[other])) {
          // Basins are numbered from the deepest.
          own = parents[Math.max(own, other)] = Math.min(own, other)
        }
        const slope = (depths[beside] - depths[at]) / (dx && dy ? 4.01 : 3)
        if (slope <= steepest) continue
        steepest = slope
        own = rootOf(other)
      }
    }
    if (own < 0) parents.push((own = peaks.push(depths[at]) - 1))
    labels[at] = own
  }
  const numbers: number[] = []
  const kept = peaks.filter((_, basin) => parents[basin] === basin)
  let count = 0
  parents.forEach((_, basin) => numbers.push(rootOf(basin) === basin ? count++ : numbers[rootOf(basin)]))
  return { labels: labels.map((basin) => numbers[basin]), peaks: kept }
}

interface Border {
  a: number
  b: number
  /** In pixels' sides: all of it, and what lies on a joint. */
  length: number
  drawn: number
}

class Borders {
  readonly list: Border[] = []
  private readonly pairs = new TupleIndex()

  add(one: number, other: number, length: number, drawn: number): void {
    if (one === other) return
    const [a, b] = [Math.min(one, other), Math.max(one, other)]
    const border = (this.list[this.pairs.add(a, b, 0, 0)] ??= { a, b, length: 0, drawn: 0 })
    border.length += length
    border.drawn += drawn
  }
}

function bordersOf(labels: Int32Array, { width, values }: Joints): Border[] {
  const borders = new Borders()
  for (let at = 0; at < labels.length; at++) {
    if (at % width > 0) borders.add(labels[at], labels[at - 1], 1, values[at] | values[at - 1])
    if (at >= width) borders.add(labels[at], labels[at - width], 1, values[at] | values[at - width])
  }
  return borders.list
}

function regrouped(old: Border[], merged: DisjointSets): Border[] {
  const borders = new Borders()
  for (const { a, b, length, drawn } of old) borders.add(merged.rootOf(a), merged.rootOf(b), length, drawn)
  return borders.list
}
