import { MathUtils, Matrix3, Quaternion, Vector3, type Matrix4 } from 'three'
import type { PresetFragment } from '../runtime/formats/preset.ts'

export interface MassProperties {
  /** In kg. */
  mass: number
  centre: Vector3
  /** The principal moments of inertia, in kg·m², about the axes of `frame`. */
  inertia: Vector3
  frame: Quaternion
}

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)]

/** Of fragments joined into one body, after a placement that may stretch or mirror them. */
export function massOf(fragments: PresetFragment[], placement: Matrix4): MassProperties {
  const mass = fragments.reduce((sum, fragment) => sum + fragment.mass, 0)
  const centre = new Vector3()
  for (const { centerOfMass, mass: own } of fragments) centre.addScaledVector(new Vector3(...centerOfMass), own / mass)

  // Second moments, unlike inertia, follow any linear map.
  const second = new Matrix3().multiplyScalar(0)
  for (const { centerOfMass, inertia, mass: own } of fragments) {
    const [xx, yy, zz, xy, xz, yz] = inertia
    const half = (xx + yy + zz) / 2
    const offset = new Vector3(...centerOfMass).sub(centre).toArray()
    const aboutItself = [half - xx, -xy, -xz, -xy, half - yy, -yz, -xz, -yz, half - zz]
    aboutItself.forEach((value, i) => (second.elements[i] += value + own * offset[i % 3] * offset[Math.floor(i / 3)]))
  }
  const linear = new Matrix3().setFromMatrix4(placement)
  const growth = Math.abs(linear.determinant())
  second.premultiply(linear).multiply(linear.clone().transpose()).multiplyScalar(growth)

  const { values, frame } = principalAxes(second)
  const inertia = new Vector3(values[1] + values[2], values[0] + values[2], values[0] + values[1])
  return { mass: mass * growth, centre: centre.applyMatrix4(placement), inertia, frame }
}

/** The tangent of half an angle, from that of the whole. Unlike `Math.atan`, it is alike in every engine. */
const halved = (tangent: number): number => tangent / (1 + Math.sqrt(1 + tangent * tangent))

/** Jacobi's method: turn the frame about each axis in turn, until the tensor is diagonal in it. */
function principalAxes(tensor: Matrix3): { values: number[]; frame: Quaternion } {
  const frame = new Quaternion()
  const [u, v, turn] = [new Vector3(), new Vector3(), new Quaternion()]
  const entry = (i: number, j: number): number =>
    u.copy(AXES[i]).applyQuaternion(frame).applyMatrix3(tensor).dot(v.copy(AXES[j]).applyQuaternion(frame))
  for (let step = 0; step < 12; step++) {
    const [i, j] = [(step + 1) % 3, (step + 2) % 3]
    const tangent = halved(halved(MathUtils.clamp((2 * entry(i, j)) / (entry(i, i) - entry(j, j)), -1e100, 1e100)))
    const { x, y, z } = u.copy(AXES[step % 3]).multiplyScalar(tangent)
    if (tangent) frame.multiply(turn.set(x, y, z, 1).normalize())
  }
  return { values: [entry(0, 0), entry(1, 1), entry(2, 2)], frame }
}
