import type { DecoderModule } from 'draco3dgltf'
// @ts-expect-error The decoder alone has no types. The package's index would bring the encoder with it.
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js'
import { BufferUtils } from '@gltf-transform/core'

let decoder: Promise<DecoderModule> | undefined

export function loadDraco(): Promise<DecoderModule> {
  return (decoder ??= create())
}

async function create(): Promise<DecoderModule> {
  // Run from source with no bundler, the decoder finds its own WebAssembly.
  if (!import.meta.env) return createDecoder()
  const { default: dataUri } = await import('draco3dgltf/draco_decoder_gltf.wasm?url&inline')
  return createDecoder({ wasmBinary: BufferUtils.createBufferFromDataURI(dataUri) })
}
