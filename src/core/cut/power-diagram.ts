import { IntList, PointList } from '../collections/lists.ts'
import { TupleIndex } from '../collections/tuple-index.ts'
import type { Bounds } from '../geometry/mesh.ts'
import { ConvexCell } from './convex-cell.ts'
import { mayClip, siteTree, type SiteTree } from './site-tree.ts'
import type { Sites } from './sites.ts'

/** The cells of a power diagram within a box. Two cells meet in a wall, three in a line and four at a corner. */
export interface PowerDiagram {
  sites: Sites
  /** The walls of cell `i` are numbers `firstWall[i]` up to `firstWall[i + 1]` of `neighbours` and `planes`. */
  firstWall: Int32Array
  neighbours: Int32Array
  /** A normal and an offset for each wall. The cell lies where `normal · point <= offset`. */
  planes: Float64Array
  /** Each is named by its cells a < b < c, and runs along (b - a) × (c - a), taking a cell for its site. */
  lines: TupleIndex
  /** The corners at which each line starts and ends. */
  lineEnds: Int32Array
  /** Each is named by its four cells or box planes in rising order, so one on the box starts with a negative number. */
  corners: TupleIndex
  cornerPositions: Float64Array
  /** A cell that is not empty. */
  someCell: number
}

export function powerDiagram(sites: Sites, box: Bounds): PowerDiagram {
  const count = sites.weights.length
  const tree = siteTree(sites)
  const cell = new ConvexCell(count)
  const firstWall = new Int32Array(count + 1)
  const neighbours = new IntList(16 * count)
  const listedFor = new Int32Array(count).fill(-1)
  const lines = new TupleIndex(14 * count)
  const lineEnds = new IntList(28 * count)
  const corners = new TupleIndex(7 * count)
  const cornerPositions = new PointList()
  const earlierNeighbours = Array.from({ length: count }, (): number[] => [])
  const triedFor = new Int32Array(count).fill(-1)
  const plane = new Float64Array(4)
  let someCell = 0

  function clipBy(other: number, site: number): void {
    if (triedFor[other] === site) return
    triedFor[other] = site
    writePlane(sites, site, other, plane, 0)
    cell.clip(other, plane[0], plane[1], plane[2], plane[3])
  }

  /** Clips the cell by the nearest sites first, so that most others can be passed over. */
  function carve(site: number, branch: SiteTree): void {
    if (!mayClip(branch, cell, sites, site)) return
    if (!branch.halves) {
      for (const other of branch.sites) clipBy(other, site)
      return
    }
    const { axis, middle, below, above } = branch.halves
    const isBelow = sites.positions[3 * site + axis] < middle
    carve(site, isBelow ? below : above)
    carve(site, isBelow ? above : below)
  }

  /** For the end of a line of the present cell, which is the lowest of the line's three. */
  function nameCorner(corner: number, a: number, b: number, c: number): number {
    const { planes, positions } = cell
    const at = 3 * corner
    const d = planes[at] + planes[at + 1] + planes[at + 2] - b - c
    const id =
      d < b ? corners.add(Math.min(a, d), Math.max(a, d), b, c) : corners.add(a, b, Math.min(c, d), Math.max(c, d))
    if (id === cornerPositions.count) cornerPositions.add(positions[at], positions[at + 1], positions[at + 2])
    return id
  }

  for (let site = 0; site < count; site++) {
    cell.reset(box)
    // Cells already made know this one for a neighbour. Starting with them spares many clips that others would undo.
    triedFor[site] = site
    for (const other of earlierNeighbours[site]) clipBy(other, site)
    carve(site, tree)
    if (cell.count > 0) someCell = site
    for (let at = 0; at < 3 * cell.count; at++) {
      const b = cell.planes[at]
      if (b >= 0 && listedFor[b] !== site) {
        listedFor[b] = site
        neighbours.push(b)
        if (b > site) earlierNeighbours[b].push(site)
      }
      const c = cell.planes[at % 3 === 2 ? at - 2 : at + 1]
      if (site < b && b < c && 2 * lines.add(site, b, c, 0) === lineEnds.length) {
        lineEnds.push(nameCorner(cell.links[at], site, b, c))
        lineEnds.push(nameCorner((at / 3) | 0, site, b, c))
      }
    }
    firstWall[site + 1] = neighbours.length
  }

  const planes = new Float64Array(4 * neighbours.length)
  for (let site = 0; site < count; site++) {
    for (let wall = firstWall[site]; wall < firstWall[site + 1]; wall++) {
      writePlane(sites, site, neighbours.items[wall], planes, 4 * wall)
    }
  }
  return {
    sites,
    firstWall,
    neighbours: neighbours.view(),
    planes,
    lines,
    lineEnds: lineEnds.view(),
    corners,
    cornerPositions: cornerPositions.view(),
    someCell,
  }
}

/** Swapping the two sites negates the plane exactly, so no point is ever on the near side for both. */
function writePlane({ positions, weights }: Sites, site: number, other: number, out: Float64Array, at: number): void {
  let twiceOffset = weights[site] - weights[other]
  for (let axis = 0; axis < 3; axis++) {
    const from = positions[3 * site + axis]
    const to = positions[3 * other + axis]
    out[at + axis] = to - from
    twiceOffset += (to - from) * (to + from)
  }
  out[at + 3] = twiceOffset / 2
}

/** The cell that holds each point, found by walking from the cell of the point before. */
export function cellsOf(diagram: PowerDiagram, points: Float64Array): Int32Array {
  const { firstWall, neighbours, planes } = diagram
  const cells = new Int32Array(points.length / 3)
  let cell = diagram.someCell
  for (let point = 0; point < cells.length; point++) {
    const x = points[3 * point]
    const y = points[3 * point + 1]
    const z = points[3 * point + 2]
    // No walk visits a cell twice, unless rounding sends it round a line.
    for (let steps = firstWall.length, from = -1; from !== cell && steps > 0; steps--) {
      from = cell
      let worst = 0
      for (let wall = firstWall[from], end = firstWall[from + 1]; wall < end; wall++) {
        const height = planes[4 * wall] * x + planes[4 * wall + 1] * y + planes[4 * wall + 2] * z - planes[4 * wall + 3]
        if (height > worst) {
          worst = height
          cell = neighbours[wall]
        }
      }
    }
    cells[point] = cell
  }
  return cells
}
