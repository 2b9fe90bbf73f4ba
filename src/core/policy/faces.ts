import { log } from '../math/portable.ts'
import { SUMS } from '../target/scene.ts'
import { EMPTY, PIECES, shapeSlopes, sizeSlope } from './cost.ts'
import type { Environment } from './environment.ts'

/**
 * What a cell can tell from its faces, and where each item stands in its row. The first five have a value for each of
 * x, y, z and weight: the slopes, against the site, of the size term, of the other terms, of a plain squared size error
 * and of the cell's own size; then its neighbours' last moves. Neighbours are weighted by the area they share.
 */
export const [SIZE, SHAPE, PRESSURE, GROWTH, NEIGHBOUR_MOVE] = [0, 4, 8, 12, 16]
export const [NEIGHBOUR_ERROR, AREA, AREA_OVER_DISTANCE, ROW] = [20, 21, 22, 23]

/** Sums over the samples that straddle each cell's faces. */
export class Faces {
  readonly rows: Float64Array
  /** The log of each cell's size over its wanted size. */
  readonly errors: Float64Array
  private readonly sizeSlopes: Float64Array
  private readonly shapeSlopes: Float64Array

  constructor(private readonly environment: Environment) {
    const { count } = environment.scene
    this.rows = new Float64Array(ROW * count)
    this.errors = new Float64Array(count)
    this.sizeSlopes = new Float64Array(count)
    this.shapeSlopes = new Float64Array(SUMS * count)
  }

  measure(lastMoves: Float64Array): void {
    const { rows, errors, sizeSlopes, shapeSlopes: slopes } = this
    const { forms, goals, sites, cells, scene } = this.environment
    const { owners, rivals, shares } = cells
    const { points, moments } = scene
    forms.forEach((form, cell) => {
      const pieces = Math.max(EMPTY, form[PIECES])
      errors[cell] = log(pieces)
      sizeSlopes[cell] = sizeSlope(pieces, goals[cell])
      if (pieces > EMPTY) shapeSlopes(form, goals[cell], slopes, SUMS * cell)
      else slopes.fill(0, SUMS * cell, SUMS * (cell + 1))
    })

    rows.fill(0)
    for (let i = 0; i < owners.length; i++) {
      if (shares[i] === 1) continue
      const a = owners[i]
      const b = rivals[i]
      const dx = sites[4 * a] - sites[4 * b]
      const dy = sites[4 * a + 1] - sites[4 * b + 1]
      const dz = sites[4 * a + 2] - sites[4 * b + 2]
      const area = moments[SUMS * i + 1] / points[4 * i + 3]
      const nearness = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz)
      // The share of the sample that changes sides when the power of either site there falls by 2.
      const flow = nearness / points[4 * i + 3]
      const growth = flow * moments[SUMS * i]
      let shape = 0
      for (let k = 0; k < SUMS; k++) shape += (slopes[SUMS * a + k] - slopes[SUMS * b + k]) * moments[SUMS * i + k]

      for (let side = 0; side < 2; side++) {
        const cell = side === 0 ? a : b
        const other = side === 0 ? b : a
        const row = ROW * cell
        const x = points[4 * i] - sites[4 * cell]
        const y = points[4 * i + 1] - sites[4 * cell + 1]
        const z = points[4 * i + 2] - sites[4 * cell + 2]
        addSlope(rows, row + SIZE, growth * (sizeSlopes[cell] - sizeSlopes[other]), x, y, z)
        addSlope(rows, row + SHAPE, flow * (side === 0 ? shape : -shape), x, y, z)
        addSlope(rows, row + PRESSURE, growth * (errors[cell] - errors[other]), x, y, z)
        addSlope(rows, row + GROWTH, growth, x, y, z)
        for (let k = 0; k < 4; k++) rows[row + NEIGHBOUR_MOVE + k] += area * lastMoves[4 * other + k]
        rows[row + NEIGHBOUR_ERROR] += area * errors[other]
        rows[row + AREA] += area
        rows[row + AREA_OVER_DISTANCE] += area * nearness
      }
    }
  }
}

function addSlope(rows: Float64Array, at: number, slope: number, x: number, y: number, z: number): void {
  rows[at] += slope * x
  rows[at + 1] += slope * y
  rows[at + 2] += slope * z
  rows[at + 3] += slope / 2
}
