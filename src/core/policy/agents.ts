import { log } from '../math/portable.ts'
import { cross, dot, normalize, perpendicular, type Vec3 } from '../math/vec3.ts'
import { FACE_SUMS } from './cells.ts'
import { CENTROID, EMPTY, PIECES, sizeWeight, VOLUME } from './cost.ts'
import type { Environment } from './environment.ts'
import * as face from './faces.ts'
import { AT, OBSERVATIONS } from './layout.ts'
import { actionOf } from './network.ts'

/** The longest move, over the distance to a site's neighbours, and the same for its weight. */
const [REACH, WEIGHT_REACH] = [0.55, 0.2]

/** Keeps small values apart and large ones in range. */
const squash = (x: number): number => x / Math.sqrt(Math.abs(x) + 0.05)

/**
 * Each site is an agent. It sees and acts along its own cell's axes and in its own cell's units, so one small network
 * serves any solid, scale and count.
 */
export class Agents {
  private readonly faces: face.Faces
  private lastMoves: Float64Array
  private readonly longAxes: Vec3[]
  /** For each site, the move that each full action stands for: three vectors, then a weight. */
  private readonly units: Float64Array
  private fade = 1

  constructor(private readonly environment: Environment) {
    const { count } = environment.scene
    this.faces = new face.Faces(environment)
    this.lastMoves = new Float64Array(4 * count)
    this.longAxes = Array.from({ length: count }, () => [0.48, 0.6, 0.64])
    this.units = new Float64Array(10 * count)
  }

  /** A row for each site. `progress` runs from 0 to 1 over a break, and moves shorten as it does. */
  observe(progress: number): Float32Array {
    const { forms } = this.environment
    const observations = new Float32Array(OBSERVATIONS.length * forms.length)
    this.fade = 1 - 0.85 * progress
    this.faces.measure(this.lastMoves)
    this.units.fill(0)
    for (let cell = 0; cell < forms.length; cell++) {
      if (forms[cell][PIECES] > EMPTY) this.observeCell(cell, progress, observations)
    }
    return observations
  }

  /** What the network's outputs for the latest observations would add to each site's x, y, z and weight. */
  movesOf(outputs: Float32Array): Float64Array {
    const { units, fade } = this
    const moves = new Float64Array(outputs.length)
    for (let cell = 0; 4 * cell < moves.length; cell++) {
      for (let axis = 0; axis < 3; axis++) {
        const action = fade * actionOf(outputs[4 * cell + axis])
        for (let k = 0; k < 3; k++) moves[4 * cell + k] += action * units[10 * cell + 3 * axis + k]
      }
      moves[4 * cell + 3] = fade * actionOf(outputs[4 * cell + 3]) * units[10 * cell + 9]
    }
    return moves
  }

  /** The slope of the whole cost against each site's x, y, z and weight, as last observed. */
  slopes(): Float64Array {
    const { rows } = this.faces
    return this.lastMoves.map((_, i) => {
      const at = FACE_SUMS * (i >> 2) + (i & 3)
      return rows[at + face.SIZE] + rows[at + face.SHAPE]
    })
  }

  act(outputs: Float32Array): void {
    this.lastMoves = this.movesOf(outputs)
    this.environment.move(this.lastMoves)
  }

  private observeCell(cell: number, progress: number, out: Float32Array): void {
    const { units, lastMoves, fade } = this
    const { rows } = this.faces
    const { forms, goals, sites } = this.environment
    const form = forms[cell]
    const { wanted } = goals[cell]
    const row = FACE_SUMS * cell
    const first = OBSERVATIONS.length * cell
    const area = rows[row + face.AREA]
    // A cell with no neighbour has nothing to gain by moving.
    if (area === 0) return
    const spacing = area / rows[row + face.AREA_OVER_DISTANCE]
    const frame = this.frameOf(cell)
    const alongCovariance = times(form, frame[0])

    for (let axis = 0; axis < 3; axis++) {
      const direction = frame[axis]
      // Each axis points downhill, which spares the network from learning every mirror image of a cell.
      if (project(rows, row + face.SIZE, direction) + project(rows, row + face.SHAPE, direction) > 0) {
        for (let k = 0; k < 3; k++) direction[k] = -direction[k]
      }
      const extent = Math.sqrt(dot(times(form, direction), direction))
      // In a thin sheet a site stays in the sheet, so that the cracks go straight through.
      const unit = Math.min(REACH * spacing, 2 * extent)
      for (let k = 0; k < 3; k++) units[10 * cell + 3 * axis + k] = unit * direction[k]
      // The four slopes come first, in the same order as in a row of face sums.
      for (let slope = 0; slope < AT.neighbourMove; slope += 4)
        out[first + slope + axis] = squash(unit * project(rows, row + slope, direction))
      out[first + AT.neighbourMove + axis] =
        project(rows, row + face.NEIGHBOUR_MOVE, direction) / (area * fade * REACH * spacing)
      out[first + AT.lastMove + axis] = project(lastMoves, 4 * cell, direction) / (fade * unit)
      out[first + AT.centroid + axis] =
        (project(form, CENTROID, direction) - project(sites, 4 * cell, direction)) / spacing
      out[first + AT.extent + axis] = extent / spacing
      if (axis === 0) continue
      const along = dot(alongCovariance, frame[0])
      out[first + AT.tilt + axis - 1] =
        (Math.sign(along) * dot(alongCovariance, direction)) / (Math.sqrt(Math.abs(along)) * extent)
    }
    const unit = (units[10 * cell + 9] = WEIGHT_REACH * spacing * spacing)
    for (let slope = 0; slope < AT.neighbourMove; slope += 4)
      out[first + slope + 3] = squash(unit * rows[row + slope + 3])
    out[first + AT.neighbourMove + 3] = rows[row + face.NEIGHBOUR_MOVE + 3] / (area * fade * unit)
    out[first + AT.lastMove + 3] = lastMoves[4 * cell + 3] / (fade * unit)
    for (let k = AT.neighbourMove; k < AT.sizeError; k++) out[first + k] = squash(out[first + k])
    out[first + AT.sizeError] = squash(this.faces.sizeError(cell))
    out[first + AT.neighbourSizeError] = squash(rows[row + face.NEIGHBOUR_ERROR] / area)
    out[first + AT.contact] = squash((area * spacing) / form[VOLUME])
    out[first + AT.stretch] = log(wanted.stretch)
    out[first + AT.directed] = wanted.directed
    out[first + AT.outward] = wanted.radial * dot(frame[0], wanted.axis)
    out[first + AT.sizeWeight] = sizeWeight(goals[cell])
    out[first + AT.progress] = progress
  }

  /** The wanted axis or, where none is wanted, the cell's long one; then its wide and thin axes across that. */
  private frameOf(cell: number): Vec3[] {
    const form = this.environment.forms[cell]
    const { axis, directed } = this.environment.goals[cell].wanted
    // One round of power iteration a step keeps up with a cell as it changes.
    const along: Vec3 = directed > 0.2 ? [...axis] : normalize(times(form, times(form, this.longAxes[cell])))
    this.longAxes[cell] = along
    const u = perpendicular(along)
    const v = cross(along, u)
    const timesU = times(form, u)
    const half = (dot(timesU, u) - dot(times(form, v), v)) / 2
    const mixed = dot(timesU, v)
    const root = Math.sqrt(half * half + mixed * mixed)
    const a = root === 0 ? 1 : half > 0 ? half + root : mixed
    const b = half > 0 ? mixed : root - half
    const wide = normalize([a * u[0] + b * v[0], a * u[1] + b * v[1], a * u[2] + b * v[2]])
    return [along, wide, cross(along, wide)]
  }
}

function project(values: Float64Array, at: number, direction: Vec3): number {
  return values[at] * direction[0] + values[at + 1] * direction[1] + values[at + 2] * direction[2]
}

/** A form's covariance times a vector. */
function times(form: Float64Array, v: Vec3): Vec3 {
  return [
    form[5] * v[0] + form[8] * v[1] + form[9] * v[2],
    form[8] * v[0] + form[6] * v[1] + form[10] * v[2],
    form[9] * v[0] + form[10] * v[1] + form[7] * v[2],
  ]
}
