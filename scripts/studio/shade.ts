import { Vector3, Vector4 } from 'three'
import { toLinear } from '../../src/core/gltf/color.ts'
import type { Lamp } from './lamps.ts'
import type { Bitmap, Patch } from './scene.ts'

const LINEAR = Float32Array.from({ length: 256 }, (_, level) => toLinear(level / 255))
const SIGNED = Float32Array.from({ length: 256 }, (_, level) => level / 127.5 - 1)
/** Light that has bounced, and reaches everywhere. */
const AMBIENT = 0.06

const [point, normal, bent, tangent, view, half, base] = Array.from({ length: 7 }, () => new Vector3())
const texel = new Vector4()

const [corners, weights] = [new Int32Array(3), new Float64Array(3)]

const mix = (values: Float32Array, size: number, k: number): number =>
  weights[0] * values[size * corners[0] + k] +
  weights[1] * values[size * corners[1] + k] +
  weights[2] * values[size * corners[2] + k]

/** Lights one point of a triangle. Writes red, green and blue, times the opacity, and then the opacity, to `out`. */
export function shade(
  { positions, normals, tangents, uvs, colors, triangles, paint }: Patch,
  first: number,
  s: number,
  t: number,
  eye: Vector3,
  lamps: Lamp[],
  out: Float32Array,
): void {
  for (let k = 0; k < 3; k++) corners[k] = triangles[first + k]
  weights[0] = 1 - (weights[1] = s) - (weights[2] = t)
  point.set(mix(positions, 3, 0), mix(positions, 3, 1), mix(positions, 3, 2))
  bent.copy(normal.set(mix(normals, 3, 0), mix(normals, 3, 1), mix(normals, 3, 2)).normalize())
  base.fromArray(paint.color)
  if (colors) base.multiply(half.set(mix(colors, 4, 0), mix(colors, 4, 1), mix(colors, 4, 2)))
  const mapped = uvs && paint.colorMap && sample(paint.colorMap, mix(uvs, 2, 0), mix(uvs, 2, 1), LINEAR)
  const cover = mapped ? mapped.w : 1
  if (mapped) base.multiply(mapped)
  if (uvs && tangents && paint.normalMap) {
    const { x, y, z } = sample(paint.normalMap, mix(uvs, 2, 0), mix(uvs, 2, 1), SIGNED)
    tangent.set(mix(tangents, 4, 0), mix(tangents, 4, 1), mix(tangents, 4, 2))
    bent.cross(tangent).multiplyScalar(y * mix(tangents, 4, 3))
    bent.addScaledVector(tangent, x).addScaledVector(normal, z).normalize()
  }

  view.subVectors(eye, point).normalize()
  const { roughness, metalness } = paint
  const sharpness = 2 / Math.max(roughness, 0.3) ** 4
  let diffuse = AMBIENT
  let gloss = 0
  for (const lamp of lamps) {
    const facing = lamp.power * bent.dot(lamp.toward)
    if (facing <= 0 || !lamp.reaches(point, normal)) continue
    diffuse += facing
    if (roughness > 0.7) continue
    const aligned = Math.max(0, half.addVectors(view, lamp.toward).normalize().dot(bent))
    gloss += (facing * (sharpness + 2) * aligned ** sharpness) / 8
  }
  // What a smooth face mirrors: a bright sky over a dark floor, more of it at a glancing angle.
  const cosine = Math.max(0, bent.dot(view))
  const sky = 0.5 + 0.5 * Math.tanh(4 * (2 * cosine * bent.y - view.y) - 3 * (2 * cosine * bent.x - view.x))
  const fresnel = (1 - roughness) ** 2 * (0.06 + 0.94 * (1 - cosine) ** 4)
  const opacity = paint.isClear ? paint.color[3] * cover : 1
  const white = 0.04 * gloss * (1 - metalness) + fresnel * (0.2 + 1.6 * sky)
  const tinted = opacity * (diffuse * (1 - 0.7 * metalness) + metalness * (0.4 * gloss + 0.3 * sky))
  for (let k = 0; k < 3; k++) out[k] = tinted * base.getComponent(k) + white
  out[3] = opacity + (1 - opacity) * fresnel
}

/** Bilinear and repeating. `values` gives the meaning of each level. */
function sample({ width, height, data }: Bitmap, u: number, v: number, values: Float32Array): Vector4 {
  const x = (u - Math.floor(u) + 1) * width - 0.5
  const y = (v - Math.floor(v) + 1) * height - 0.5
  texel.set(0, 0, 0, 0)
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1)
    const row = Math.floor(y) + (corner >> 1)
    const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row))
    const at = 4 * ((row % height) * width + (column % width))
    texel.x += weight * values[data[at]]
    texel.y += weight * values[data[at + 1]]
    texel.z += weight * values[data[at + 2]]
    texel.w += (weight * data[at + 3]) / 255
  }
  return texel
}
