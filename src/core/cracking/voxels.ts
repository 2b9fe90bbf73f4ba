import { bucketsOf } from '../collections/buckets.ts'
import { IntList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import type { Mesh } from '../geometry/mesh.ts'
import { distance, type Vec3 } from '../math/vec3.ts'
import { fillSolid } from '../target/fill.ts'

/** The cubes of a grid that hold some of a solid. */
export interface Voxels {
  /** In metres. */
  width: number
  /** Of the solid within each. */
  centers: Vec3[]
  volumes: number[]
  /** A flat list of the pairs that touch. */
  links: Int32Array
}

const SPECKS = 24_000
/** A voxel's width in specks: enough that the thinnest wall leaves no hole. */
const WIDTH = 1.5

export function voxelsOf(solid: Mesh): Voxels {
  const { specks, spacing } = fillSolid(solid, SPECKS)
  const width = WIDTH * spacing
  const index = new TupleIndex(SPECKS / 2)
  const centers: Vec3[] = []
  const volumes: number[] = []
  const place = (at: number): number => Math.floor((specks[at] - specks[at % 4]) / width)
  for (let at = 0; at < specks.length; at += 4) {
    const voxel = index.add(place(at), place(at + 1), place(at + 2), 0)
    const center = (centers[voxel] ??= [0, 0, 0])
    volumes[voxel] = (volumes[voxel] ?? 0) + specks[at + 3]
    for (let k = 0; k < 3; k++) center[k] += ((specks[at + k] - center[k]) * specks[at + 3]) / volumes[voxel]
  }
  const links = new IntList(16 * index.size)
  const { keys } = index
  for (let voxel = 0; voxel < index.size; voxel++) {
    // The 13 of its 26 neighbours that come after it.
    for (let way = 14; way < 27; way++) {
      const other = index.find(
        keys[4 * voxel] + ((way / 9) | 0) - 1,
        keys[4 * voxel + 1] + (((way / 3) | 0) % 3) - 1,
        keys[4 * voxel + 2] + (way % 3) - 1,
        0,
      )
      if (other < 0) continue
      links.push(voxel)
      links.push(other)
    }
  }
  return { width, centers, volumes, links: links.view() }
}

export interface Sweep {
  /** From the start, through the solid, in voxels. */
  distances: Float64Array
  /** The voxel from which each was reached, or -1. */
  parents: Int32Array
  /** As they were reached. */
  order: number[]
}

/** Distances are rounded to this many parts of a voxel, which lets the queue be a list of lists. */
const TICKS = 8
const LONGEST_LINK = 14

/** Spreads through each loose part of the solid from its farthest end. */
export function sweep({ width, centers, links }: Voxels): Sweep {
  const { starts, members } = bucketsOf(links, centers.length)
  const ticks = new Float64Array(centers.length).fill(Infinity)
  const parents = new Int32Array(centers.length).fill(-1)
  const order: number[] = []
  const middle = [0, 1, 2].map((k) => centers.reduce((sum, center) => sum + center[k], 0) / centers.length) as Vec3
  const reaches = centers.map((center) => distance(center, middle))
  for (const start of [...centers.keys()].sort((a, b) => reaches[b] - reaches[a])) {
    if (ticks[start] < Infinity) continue
    ticks[start] = 0
    for (let now = 0, queue = [[start]]; now < queue.length; now++) {
      for (const voxel of queue[now] ?? []) {
        if (ticks[voxel] < now) continue
        order.push(voxel)
        for (let i = starts[voxel]; i < starts[voxel + 1]; i++) {
          const other = links[members[i] ^ 1]
          if (ticks[other] <= now) continue
          const then =
            now + Math.min(LONGEST_LINK, Math.round((TICKS * distance(centers[voxel], centers[other])) / width) || 1)
          if (then >= ticks[other]) continue
          ticks[other] = then
          parents[other] = voxel
          ;(queue[then] ??= []).push(other)
        }
      }
    }
  }
  return { distances: ticks.map((tick) => tick / TICKS), parents, order }
}
