import type { ConvexCell } from './convex-cell.ts'
import type { Sites } from './sites.ts'

const LEAF_SIZE = 6

/** A k-d tree over sites. It lets a cell pass over every group of sites too far away to clip it. */
export interface SiteTree {
  lowX: number
  lowY: number
  lowZ: number
  highX: number
  highY: number
  highZ: number
  heaviest: number
  /** Of a leaf. */
  sites: number[]
  halves: { axis: number; middle: number; below: SiteTree; above: SiteTree } | undefined
}

export function siteTree(sites: Sites, members: number[] = Array.from(sites.weights.keys())): SiteTree {
  const { positions, weights } = sites
  const low = [Infinity, Infinity, Infinity]
  const high = [-Infinity, -Infinity, -Infinity]
  let heaviest = -Infinity
  for (const site of members) {
    heaviest = Math.max(heaviest, weights[site])
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], positions[3 * site + axis])
      high[axis] = Math.max(high[axis], positions[3 * site + axis])
    }
  }
  let halves: SiteTree['halves']
  if (members.length > LEAF_SIZE) {
    const extents = high.map((end, axis) => end - low[axis])
    const axis = extents.indexOf(Math.max(...extents))
    members.sort((a, b) => positions[3 * a + axis] - positions[3 * b + axis])
    const upper = members.splice(members.length >> 1)
    const middle = positions[3 * upper[0] + axis]
    halves = { axis, middle, below: siteTree(sites, members), above: siteTree(sites, upper) }
  }
  const [lowX, lowY, lowZ] = low
  const [highX, highY, highZ] = high
  return { lowX, lowY, lowZ, highX, highY, highZ, heaviest, sites: members, halves }
}

/** Whether a site of the tree could have a better claim than `site` on one of the cell's corners. */
export function mayClip(tree: SiteTree, cell: ConvexCell, { positions, weights }: Sites, site: number): boolean {
  const { lowX, lowY, lowZ, highX, highY, highZ } = tree
  const sx = positions[3 * site]
  const sy = positions[3 * site + 1]
  const sz = positions[3 * site + 2]
  const advantage = tree.heaviest - weights[site]
  const corners = cell.positions
  for (let at = 0; at < 3 * cell.count; at += 3) {
    const x = corners[at]
    const y = corners[at + 1]
    const z = corners[at + 2]
    // Twice the gap to the box along each axis, without a branch.
    const dx = Math.abs(x - lowX) + Math.abs(x - highX) - (highX - lowX)
    const dy = Math.abs(y - lowY) + Math.abs(y - highY) - (highY - lowY)
    const dz = Math.abs(z - lowZ) + Math.abs(z - highZ) - (highZ - lowZ)
    const own = (x - sx) * (x - sx) + (y - sy) * (y - sy) + (z - sz) * (z - sz)
    if ((dx * dx + dy * dy + dz * dz) / 4 - advantage <= own) return true
  }
  return false
}
