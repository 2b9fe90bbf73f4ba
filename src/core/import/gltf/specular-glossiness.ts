import type { GLTF } from '@gltf-transform/core'

const EXTENSION = 'KHR_materials_pbrSpecularGlossiness'
/** What a surface that is no metal reflects, seen square on. */
const DIELECTRIC = 0.04

interface SpecularGlossiness {
  diffuseFactor?: number[]
  diffuseTexture?: GLTF.ITextureInfo
  specularFactor?: number[]
  glossinessFactor?: number
  specularGlossinessTexture?: GLTF.ITextureInfo
}

/** The same material in glTF's own terms. Engines no longer read the extension, and would show it blank. */
export function asMetallicRoughness(material: GLTF.IMaterial, warn: (message: string) => void): GLTF.IMaterial {
  const { [EXTENSION]: old, ...others } = material.extensions ?? {}
  if (!old) return material
  const rest = { ...material, extensions: Object.keys(others).length > 0 ? others : undefined }
  if (material.pbrMetallicRoughness?.baseColorTexture) return rest

  const {
    diffuseFactor = [1, 1, 1, 1],
    diffuseTexture,
    specularFactor = [1, 1, 1],
    glossinessFactor = 1,
    specularGlossinessTexture,
  } = old as SpecularGlossiness
  if (specularGlossinessTexture) {
    warn('Specular-glossiness maps are left out. Export with metallic-roughness materials to keep the full look.')
  }
  // A metal has its colour in its reflection alone.
  const isMetal =
    !diffuseTexture &&
    !specularGlossinessTexture &&
    Math.max(...diffuseFactor.slice(0, 3)) <= DIELECTRIC &&
    Math.max(...specularFactor) > 0.3
  return {
    ...rest,
    pbrMetallicRoughness: {
      baseColorFactor: isMetal ? [...specularFactor, diffuseFactor[3]] : diffuseFactor,
      baseColorTexture: diffuseTexture,
      metallicFactor: Number(isMetal),
      // The factor of a map is only the most gloss that it may have.
      roughnessFactor: 1 - glossinessFactor * (specularGlossinessTexture ? 0.4 : 1),
    },
  }
}
