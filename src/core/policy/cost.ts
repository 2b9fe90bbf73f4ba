// How far a cell is from the target. The reward is the fall in this cost.
import type { Recipe } from '../formats/recipe.ts'
import { log } from '../math/portable.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { WantedShape } from '../target/target.ts'

/** What one cell should be like, and how much each term counts. */
export interface Goal {
  wanted: WantedShape
  reward: Recipe['reward']
  /** The impact, in the cell's coordinates, and the length against which a miss of its radius is measured. */
  impact: Vec3
  size: number
}

/** A cell with less than this share of its wanted size counts as empty. */
export const EMPTY = 0.02
/** Where a cell's form keeps each measure: pieces wanted in it, volume, centroid, covariance. */
export const [PIECES, VOLUME, CENTROID, COVARIANCE] = [0, 1, 2, 5]
/** The trace of a ball's covariance over its volume to the power 2/3. */
const BALL = 0.2309
const EMPTY_SHAPE_COST = 4

/** |x|, rounded near zero so that it has a slope everywhere. */
const soft = (x: number, round: number): number => Math.sqrt(x * x + round * round) - round

/** Turns a cell's sums into its form. */
export function formOf(sums: Float64Array, at: number, form: Float64Array): Float64Array {
  const volume = sums[at + 1]
  const x = sums[at + 2] / volume
  const y = sums[at + 3] / volume
  const z = sums[at + 4] / volume
  form[PIECES] = sums[at]
  form[VOLUME] = volume
  form[2] = x
  form[3] = y
  form[4] = z
  form[5] = sums[at + 5] / volume - x * x
  form[6] = sums[at + 6] / volume - y * y
  form[7] = sums[at + 7] / volume - z * z
  form[8] = sums[at + 8] / volume - x * y
  form[9] = sums[at + 9] / volume - x * z
  form[10] = sums[at + 10] / volume - y * z
  return form
}

export function costOf(form: Float64Array, goal: Goal): number {
  const error = log(Math.max(EMPTY, form[PIECES]))
  const size = sizeWeight(goal) * (soft(error, 0.05) + (error * error) / 2)
  return size + (form[PIECES] > EMPTY ? shapeCost(form, goal, error) : EMPTY_SHAPE_COST)
}

/** Straight cracks matter more to a radial break than exact sizes do. */
export const sizeWeight = ({ reward, wanted }: Goal): number => reward.size * (1 - 0.9 * wanted.radial)

/** The slope of the size term against the pieces wanted in the cell. */
export function sizeSlope(pieces: number, goal: Goal): number {
  const error = log(pieces)
  return (sizeWeight(goal) * (error / (soft(error, 0.05) + 0.05) + error)) / pieces
}

function shapeCost(form: Float64Array, { wanted, reward, impact, size }: Goal, sizeError: number): number {
  const { axis, stretch, directed } = wanted
  const xx = form[5]
  const yy = form[6]
  const zz = form[7]
  const xy = form[8]
  const xz = form[9]
  const yz = form[10]
  const x = xx * axis[0] + xy * axis[1] + xz * axis[2]
  const y = xy * axis[0] + yy * axis[1] + yz * axis[2]
  const z = xz * axis[0] + yz * axis[1] + zz * axis[2]
  // The covariance in three parts: along the axis, across it, and the tilt that couples the two.
  const along = x * axis[0] + y * axis[1] + z * axis[2]
  const across = xx + yy + zz - along
  const tiltSquared = Math.max(0, x * x + y * y + z * z - along * along)
  const acrossSquares = xx * xx + yy * yy + zz * zz + 2 * (xy * xy + xz * xz + yz * yz - tiltSquared) - along * along

  // Compactness is judged with the wanted stretch taken out. In a sheet or a rod a cell would look rounder for
  // merely being smaller, so it is also judged as if it had its wanted size.
  const squeezed = along / (stretch * stretch)
  const spread = squeezed + across
  const dimensions = (spread * spread) / (squeezed * squeezed + acrossSquares + (2 * tiltSquared) / (stretch * stretch))
  const bulk = form[VOLUME] / stretch
  const sprawl = log((spread * spread * spread) / (BALL * BALL * BALL * bulk * bulk)) / 3
  // Round cells settle into a honeycomb, which would break up a radial pattern's spokes.
  let cost = 2 * reward.compactness * (1 - 0.95 * wanted.radial) * (sprawl - (2 / dimensions - 2 / 3) * sizeError)

  if (directed > 0) {
    const widest = (across + Math.sqrt(Math.max(0, 2 * acrossSquares - 0.99 * across * across))) / 2
    const excess = log(squeezed / widest) / 2
    // A wedge too stubby to point anywhere is worse than one too long.
    const stubbiness = wanted.radial * Math.min(0, excess) * excess
    cost += directed * reward.elongation * (soft(excess, 0.1) + stubbiness)
    cost += directed * reward.alignment * soft(Math.sqrt(tiltSquared / (along * widest)), 0.1)
  }
  if (wanted.impact.radius !== undefined) {
    const dx = form[CENTROID] - impact[0]
    const dy = form[CENTROID + 1] - impact[1]
    const dz = form[CENTROID + 2] - impact[2]
    cost += reward.distance * soft((Math.sqrt(dx * dx + dy * dy + dz * dz) - wanted.impact.radius) / size, 0.05)
  }
  return cost
}

/** Writes the slope of all terms but size against each of the cell's sums, which prices any sample it might gain. */
export function shapeSlopes(form: Float64Array, goal: Goal, slopes: Float64Array, at: number): void {
  const NUDGE = 1e-5
  const error = log(form[PIECES])
  const cost = shapeCost(form, goal, error)
  const spread = form[5] + form[6] + form[7]
  const volume = form[VOLUME]
  slopes[at] = (shapeCost(form, goal, error + NUDGE) - cost) / (NUDGE * form[PIECES])
  for (let k = VOLUME; k < COVARIANCE + 6; k++) {
    const held = form[k]
    const isCentroid = k >= CENTROID && k < COVARIANCE
    const nudge = NUDGE * (k === VOLUME ? volume : isCentroid ? Math.sqrt(spread) : spread)
    form[k] += nudge
    const matters = !isCentroid || goal.wanted.impact.radius !== undefined
    slopes[at + k] = matters ? (shapeCost(form, goal, error) - cost) / (k === VOLUME ? nudge : nudge * volume) : 0
    form[k] = held
  }

  // The chain rule, from the form back to the sums.
  const x = form[2]
  const y = form[3]
  const z = form[4]
  slopes[at + 2] -= 2 * slopes[at + 5] * x + slopes[at + 8] * y + slopes[at + 9] * z
  slopes[at + 3] -= 2 * slopes[at + 6] * y + slopes[at + 8] * x + slopes[at + 10] * z
  slopes[at + 4] -= 2 * slopes[at + 7] * z + slopes[at + 9] * x + slopes[at + 10] * y
  const means = [
    x,
    y,
    z,
    form[5] + x * x,
    form[6] + y * y,
    form[7] + z * z,
    form[8] + x * y,
    form[9] + x * z,
    form[10] + y * z,
  ]
  for (let k = CENTROID; k < COVARIANCE + 6; k++) slopes[at + VOLUME] -= slopes[at + k] * means[k - CENTROID]
}
