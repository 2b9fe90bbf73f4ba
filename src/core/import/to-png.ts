import { decodeTga } from '@lunapaint/tga-codec'
import { decode as decodeBmp } from 'fast-bmp'
import { encode, type ImageData } from 'fast-png'
import { headOf } from '../gltf/image.ts'

const MAX_PIXELS = 8192 * 8192

/** Converts a TGA or a true-colour BMP, which glTF can't hold. Gives undefined for anything else. */
export async function toPng(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  const image = await decode(bytes).catch(() => undefined)
  return image && encode(image)
}

async function decode(bytes: Uint8Array): Promise<ImageData | undefined> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const fits = (pixels: number, perByte: number): boolean =>
    pixels > 0 && pixels <= Math.min(MAX_PIXELS, perByte * bytes.length)
  if (headOf(bytes, 2) === 'BM') {
    if (header.getUint16(28, true) < 24 || !fits(header.getUint32(18, true) * header.getUint32(22, true), 1))
      return undefined
    return decodeBmp(bytes) as ImageData
  }
  // TGA has no signature, but no text passes for its header: a colour-map flag, a type, a size and a depth.
  const isTga = bytes[1] <= 1 && [1, 2, 3, 9, 10, 11].includes(bytes[2]) && [8, 15, 16, 24, 32].includes(bytes[16])
  if (!isTga || !fits(header.getUint16(12, true) * header.getUint16(14, true), bytes[2] < 9 ? 1 : 64)) return undefined
  return (await decodeTga(bytes.slice(), { detectAmbiguousAlphaChannel: true })).image
}
