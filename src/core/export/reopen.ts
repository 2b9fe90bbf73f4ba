import type { Preset } from '../../runtime/formats/preset.ts'
import { InputError } from '../errors.ts'
import { GlbWriter, splitGlb } from '../gltf/glb.ts'
import { readPrimitive, type Geometry } from '../gltf/meshes.ts'
import type { Vec3 } from '../math/vec3.ts'

/** A fragment or a static part, as it is drawn. */
export interface Shown {
  name: string
  /** Its geometry is given about this point. */
  origin: Vec3
  primitives: (Geometry & { material?: number })[]
}

export interface Reopened {
  /** A new file with the export's materials and textures, and nothing else yet. */
  glb: GlbWriter
  /** The preset's fragments, and then its static parts. */
  bodies: Shown[]
}

/** Takes a fractured GLB apart, to make another file of it. */
export function reopen(preset: Preset, fractured: Uint8Array): Reopened {
  try {
    const { json, binary } = splitGlb(fractured)
    const glb = new GlbWriter()
    const { materials, textures, samplers } = json
    const images = json.images?.map((image) => {
      if (image.bufferView === undefined) return image
      const { byteOffset = 0, byteLength } = json.bufferViews![image.bufferView]
      return { ...image, bufferView: glb.addView(binary.subarray(byteOffset, byteOffset + byteLength)) }
    })
    Object.assign(glb.json, { materials, textures, samplers, images })
    for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
      for (const name of json[list] ?? []) if (!name.startsWith('OMI_physics')) glb.useExtension(name, list)
    }
    const nodes = new Map(json.scenes![0].nodes.map((index) => [json.nodes![index].name, json.nodes![index]]))
    const bodies = [...preset.fragments, ...preset.statics].map((body, i): Shown => {
      const node = nodes.get(body.node)
      const origin: Vec3 = preset.fragments[i]?.centerOfMass ?? [0, 0, 0]
      if (!node || origin.some((x, axis) => Math.fround(x) !== Math.fround(node.translation?.[axis] ?? 0)))
        throw new RangeError(`${body.node} is ${node ? 'elsewhere' : 'missing'}`)
      const primitives = json.meshes![json.nodes![node.children![0]].mesh!].primitives.map((primitive) => ({
        ...readPrimitive(json, binary, primitive),
        material: primitive.material,
      }))
      return { name: body.node, origin, primitives }
    })
    return { glb, bodies }
  } catch (error) {
    const cause = error instanceof RangeError ? ` (${error.message})` : ''
    throw new InputError(`${preset.model} is not the model that was exported with its preset${cause}. Export it again.`)
  }
}
