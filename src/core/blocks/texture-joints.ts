import type { GLTF } from '@gltf-transform/core'
import { splitGlb } from '../gltf/glb.ts'
import type { Model } from '../import/model.ts'
import { cos, sin } from '../math/portable.ts'
import { distancesTo, PIXEL } from '../tracing/filters.ts'
import type { Picture } from '../tracing/picture.ts'
import type { Tracing } from '../tracing/trace.ts'

const CLAMP = 33071
const MIRROR = 33648

export interface NamedPicture {
  name: string
  bytes: Uint8Array
}

/** How a material lays its colour map, if it has one, over the surface. */
export interface Mapping {
  picture?: NamedPicture
  uvSet: number
  /** From UVs to places in the picture, which spans 0 to 1 and repeats. */
  transform: (u: number, v: number) => [number, number]
  wraps: (number | undefined)[]
}

interface Transform {
  offset?: number[]
  rotation?: number
  scale?: number[]
  texCoord?: number
}

/** For each of the model's materials. Those that show one image share one `picture`. */
export function mappingsOf({ palette }: Model): Mapping[] {
  const { json, binary } = splitGlb(palette)
  const pictures = (json.images ?? []).map(({ name = 'colour map', bufferView }) => {
    const { byteOffset = 0, byteLength } = json.bufferViews![bufferView!]
    return { name: `The texture ${name}`, bytes: binary.subarray(byteOffset, byteOffset + byteLength) }
  })
  return (json.materials ?? []).map(({ pbrMetallicRoughness }) => {
    const map = pbrMetallicRoughness?.baseColorTexture
    const texture: GLTF.ITexture | undefined = map && json.textures![map.index]
    const source =
      texture?.source ?? Object.values((texture?.extensions ?? {}) as Record<string, GLTF.ITexture>)[0]?.source
    const sampler = json.samplers?.[texture?.sampler ?? -1]
    const {
      offset = [0, 0],
      rotation = 0,
      scale = [1, 1],
      texCoord,
    } = (map?.extensions?.KHR_texture_transform ?? {}) as Transform
    const [c, s] = [cos(rotation), sin(rotation)]
    return {
      picture: pictures[source ?? -1],
      uvSet: texCoord ?? map?.texCoord ?? 0,
      transform: (u, v) => [
        offset[0] + c * scale[0] * u + s * scale[1] * v,
        offset[1] - s * scale[0] * u + c * scale[1] * v,
      ],
      wraps: [sampler?.wrapS, sampler?.wrapT],
    }
  })
}

/** A picture's joints, as a material lays them over the surface. Lengths are in the picture's pixels. */
export class TextureJoints {
  readonly jointWidth: number
  readonly uvSet: number
  private readonly mapping: Mapping
  private readonly size: [number, number]
  private readonly light: Float32Array
  private readonly distances: Int32Array

  constructor(picture: Picture, { joints, jointWidth }: Tracing, mapping: Mapping) {
    this.jointWidth = jointWidth
    this.uvSet = mapping.uvSet
    this.mapping = mapping
    this.light = picture.values
    this.size = [joints.width, joints.height]
    this.distances = distancesTo(joints, 1)
  }

  pixelAt(u: number, v: number): [number, number] {
    const [s, t] = this.mapping.transform(u, v)
    return [s * this.size[0], t * this.size[1]]
  }

  /** The number of the pixel at a place, which may lie in any repeat of the picture. */
  indexAt(x: number, y: number): number {
    return this.wrapped(y, 1) * this.size[0] + this.wrapped(x, 0)
  }

  distanceToJoint(index: number): number {
    return this.distances[index] / PIXEL
  }

  lightOf(index: number): number {
    return this.light[index]
  }

  private wrapped(place: number, axis: number): number {
    const [size, wrap] = [this.size[axis], this.mapping.wraps[axis]]
    if (wrap === CLAMP) return Math.min(Math.max(Math.floor(place), 0), size - 1)
    const repeat = Math.floor(place / size)
    const within = Math.floor(place) - repeat * size
    return wrap === MIRROR && repeat & 1 ? size - 1 - within : within
  }
}

/** For each material, by its index. */
export type JointsByMaterial = Map<number, TextureJoints | undefined>
