import type { GLTF } from '@gltf-transform/core'
import { cross, dot, length, normalize, perpendicular, pointAt, scale, subtract } from '../math/vec3.ts'
import type { Model } from './model.ts'
import { normalizeAll } from './normals.ts'

/** An engine makes its own tangents for a material with a normal map, and for no other. */
export function needsTangents({ normalTexture, extensions = {} }: GLTF.IMaterial): boolean {
  return (
    !normalTexture &&
    (!!extensions.KHR_materials_anisotropy || !!Object(extensions.KHR_materials_clearcoat).clearcoatNormalTexture)
  )
}

/** Makes each tangent a unit vector. One that the file left out is laid along the first UV set's u. */
export function completeTangents(model: Model, tangents: Float32Array): void {
  const directions = normalizeAll(tangents, 4).missing > 0 ? uvDirections(model) : undefined
  for (let at = 0; at < tangents.length; at += 4) {
    if (directions && !tangents[at] && !tangents[at + 1] && !tangents[at + 2]) {
      const [normal, alongU, alongV] = [model.normals, ...directions].map((list) => pointAt(list, at / 4))
      const flat = subtract(alongU, scale(normal, dot(normal, alongU)))
      const tangent = length(flat) > 0 ? normalize(flat) : perpendicular(normal)
      // In glTF, v runs down the image and the bitangent up.
      tangents.set([...tangent, dot(cross(normal, tangent), alongV) > 0 ? -1 : 1], at)
    }
    tangents[at + 3] = tangents[at + 3] < 0 ? -1 : 1
  }
}

/** For each vertex, the ways in which u and v grow. */
function uvDirections({ positions: p, triangles, uvs: [uv] }: Model): [Float64Array, Float64Array] {
  const [alongU, alongV] = [new Float64Array(p.length), new Float64Array(p.length)]
  for (let at = 0; uv && at < triangles.length; at += 3) {
    const [a, b, c] = triangles.subarray(at, at + 3)
    const [ub, vb, uc, vc] = [
      uv[2 * b] - uv[2 * a],
      uv[2 * b + 1] - uv[2 * a + 1],
      uv[2 * c] - uv[2 * a],
      uv[2 * c + 1] - uv[2 * a + 1],
    ]
    const sign = Math.sign(ub * vc - uc * vb)
    for (let k = 0; k < 3; k++) {
      const [toB, toC] = [p[3 * b + k] - p[3 * a + k], p[3 * c + k] - p[3 * a + k]]
      for (const vertex of [a, b, c]) {
        alongU[3 * vertex + k] += sign * (toB * vc - toC * vb)
        alongV[3 * vertex + k] += sign * (toC * ub - toB * uc)
      }
    }
  }
  return [alongU, alongV]
}
