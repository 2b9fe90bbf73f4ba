// The one term of the cost that belongs to faces and not to cells. Without it, well-shaped wedges settle like
// cobbles, each ring out of step with the last, and no crack runs far.
import { SLOTS, type Cells } from './cells.ts'
import type { Goal } from './cost.ts'

/** The cost of radial cells' faces that neither point at the impact nor look straight at it, as the cells now stand. */
export class Straightness {
  /** For each site, its neighbours and what each shared face counts for, in turn. */
  private readonly faces: number[][] = []

  constructor(
    cells: Cells,
    private readonly sites: Float64Array,
    private readonly goals: Goal[],
  ) {
    if (goals.every(({ wanted, reward }) => wanted.radial * reward.straightness === 0)) return
    const { neighbours, areas } = cells.contacts()
    const perArea = goals.map(({ wanted, reward }, cell) => {
      let area = 0
      for (let slot = SLOTS * cell; slot < SLOTS * (cell + 1); slot++) area += areas[slot]
      return (wanted.radial * reward.straightness) / area
    })
    this.faces = goals.map(({ wanted }, cell) => {
      const faces: number[] = []
      for (let slot = SLOTS * cell; slot < SLOTS * (cell + 1) && neighbours[slot] > 0; slot++) {
        const other = neighbours[slot] - 1
        if (goals[other].wanted.impact === wanted.impact)
          faces.push(other, areas[slot] * (perArea[cell] + perArea[other]))
      }
      return faces
    })
  }

  get applies(): boolean {
    return this.faces.length > 0
  }

  /** Of all the faces of one cell, if its site moved by x, y, z and their areas stayed as they are. */
  costAt(cell: number, x = 0, y = 0, z = 0): number {
    if (!this.applies) return 0
    const { sites } = this
    const { impact } = this.goals[cell]
    const faces = this.faces[cell]
    x += sites[4 * cell]
    y += sites[4 * cell + 1]
    z += sites[4 * cell + 2]
    let cost = 0
    for (let i = 0; i < faces.length; i += 2) {
      const other = 4 * faces[i]
      // The face's normal, and the ray from the impact to midway between the sites.
      const nx = x - sites[other]
      const ny = y - sites[other + 1]
      const nz = z - sites[other + 2]
      const rx = x - nx / 2 - impact[0]
      const ry = y - ny / 2 - impact[1]
      const rz = z - nz / 2 - impact[2]
      const product = nx * rx + ny * ry + nz * rz
      const cosSquared = (product * product) / ((nx * nx + ny * ny + nz * nz) * (rx * rx + ry * ry + rz * rz)) || 0
      cost += faces[i + 1] * (Math.sqrt(cosSquared * (1 - cosSquared) + ROUND * ROUND) - ROUND)
    }
    return cost
  }
}

/** Skews below about this many radians hardly count. */
const ROUND = 0.04
