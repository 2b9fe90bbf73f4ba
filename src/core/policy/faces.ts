import { log } from '../math/portable.ts'
import { SUMS } from '../target/scene.ts'
import { FACE_SUMS } from './cells.ts'
import { EMPTY, PIECES, shapeSlopes, sizeSlope } from './cost.ts'
import type { Environment } from './environment.ts'

/**
 * What a cell can tell from its faces, and where each item stands in its row. The first five have a value for each of
 * x, y, z and weight: the slopes, against the site, of the size term, of the other terms, of a plain squared size error
 * and of the cell's own size; then its neighbours' last moves. Neighbours are weighted by the area they share.
 */
export const [SIZE, SHAPE, PRESSURE, GROWTH, NEIGHBOUR_MOVE] = [0, 4, 8, 12, 16]
export const [NEIGHBOUR_ERROR, AREA, AREA_OVER_DISTANCE] = [20, 21, 22]

/** Sums over the samples that straddle each cell's faces. */
export class Faces {
  /** FACE_SUMS numbers for each cell. */
  readonly rows: Float64Array
  private readonly sizes: Float64Array
  private readonly slopes: Float64Array

  constructor(private readonly environment: Environment) {
    const { count } = environment.scene
    this.rows = new Float64Array(FACE_SUMS * count)
    this.sizes = new Float64Array(2 * count)
    this.slopes = new Float64Array(SUMS * count)
  }

  measure(lastMoves: Float64Array): void {
    const { rows, sizes, slopes } = this
    const { forms, goals, cells, straightness } = this.environment
    forms.forEach((form, cell) => {
      const pieces = Math.max(EMPTY, form[PIECES])
      sizes[2 * cell] = sizeSlope(pieces, goals[cell])
      sizes[2 * cell + 1] = log(pieces)
      if (pieces > EMPTY) shapeSlopes(form, goals[cell], slopes, SUMS * cell)
      else slopes.fill(0, SUMS * cell, SUMS * (cell + 1))
    })
    cells.sumFaces(sizes, slopes, lastMoves, rows)

    for (let cell = 0; cell < forms.length && straightness.applies; cell++) {
      const nudge = 1e-7 * goals[cell].size
      const cost = straightness.costAt(cell)
      rows[FACE_SUMS * cell + SHAPE] += (straightness.costAt(cell, nudge, 0, 0) - cost) / nudge
      rows[FACE_SUMS * cell + SHAPE + 1] += (straightness.costAt(cell, 0, nudge, 0) - cost) / nudge
      rows[FACE_SUMS * cell + SHAPE + 2] += (straightness.costAt(cell, 0, 0, nudge) - cost) / nudge
    }
  }

  /** The log of a cell's size over its wanted size. */
  sizeError(cell: number): number {
    return this.sizes[2 * cell + 1]
  }
}
