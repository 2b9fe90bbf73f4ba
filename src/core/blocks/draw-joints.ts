import type { Joints } from '../tracing/regions.ts'
import type { Sight, Sighting } from './sight.ts'
import type { JointsByMaterial } from './texture-joints.ts'
import type { View } from './views.ts'

/** Between two rays this many pixels apart that meet one triangle, no others are cast. */
const RUN = 12

/** The view's joints. So that no stone runs on past them, what lies beside the prop and between its materials counts too. */
export function drawJoints(
  sight: Sight,
  view: View,
  found: JointsByMaterial,
  pixel: number,
): Joints & { light: Uint8Array } {
  const [width, height] = [view.width, view.height].map((span) => Math.max(2, Math.round(span / pixel)))
  const values = new Uint8Array(width * height)
  const light = new Uint8Array(width * height)
  const kinds = new Int32Array(width * height).fill(-1)
  for (let y = 0; y < height; y++) {
    const look = (x: number): Sighting | undefined =>
      sight.look(view, ((x + 0.5003) * view.width) / width, ((y + 0.4998) * view.height) / height)
    /** The pixels from `first` up to `last`, given what is seen at those two. */
    const fill = (first: number, start: Sighting | undefined, last: number, end: Sighting | undefined): void => {
      if (last - first > 1 && (last - first > RUN || start?.source !== end?.source)) {
        const middle = (first + last) >> 1
        const between = look(middle)
        fill(first, start, middle, between)
        return fill(middle, between, last, end)
      }
      const joints = start && found.get(start.material)
      if (!start || !joints) return void values.fill(Number(!start), y * width + first, y * width + last)
      const reach = (0.7 * pixel) / sight.texelOf(start, joints)
      const [[u0, v0], [u1, v1]] = [start, end?.source === start.source ? end : start].map((seen) =>
        sight.pixelOf(seen, joints),
      )
      for (let x = first; x < last && reach > 0; x++) {
        const share = (x - first) / (last - first)
        kinds[y * width + x] = start.material
        const index = joints.indexAt(u0 + share * (u1 - u0), v0 + share * (v1 - v0))
        values[y * width + x] = Number(joints.distanceToJoint(index) <= reach)
        light[y * width + x] = 255 * joints.lightOf(index)
      }
    }
    fill(0, look(0), width, look(width))
  }
  for (let at = 0; at < kinds.length; at++) {
    if ((at % width > 0 && kinds[at - 1] !== kinds[at]) || (at >= width && kinds[at - width] !== kinds[at]))
      values[at] = 1
  }
  return { width, height, values, light }
}
