import { InputError } from '../errors.ts'
import { imageTypeOf } from '../gltf/image.ts'

/** One value for each pixel, row by row from the top left. */
export interface Raster<Values> {
  width: number
  height: number
  values: Values
}

/** How light each pixel is, from 0 to 1. */
export type Picture = Raster<Float32Array>

const MOST_PIXELS = 8192 * 8192
/** A larger picture is averaged down, until it has about this many pixels. */
const WORKING_PIXELS = 1280 * 1280

interface Decoded {
  width: number
  height: number
  channels: number
  /** Number `k` of the pixel, from 0 to 1. */
  read: (x: number, y: number, k: number) => number
}

/** Reads a PNG or a JPEG. What is transparent counts as mid grey, so both black and white lines show on it. */
export async function decodePicture(name: string, bytes: Uint8Array): Promise<Picture> {
  const type = imageTypeOf(bytes)?.mimeType
  if (type !== 'image/png' && type !== 'image/jpeg')
    throw new InputError(`${name} is not a PNG or a JPEG. Save it as one.`)
  const { width, height, channels, read } = await (type === 'image/png' ? fromPng : fromJpeg)(bytes).catch(
    (error: Error) => {
      throw new InputError(`${name} can't be read (${error.message}). Save it again, at up to 8,192 pixels a side.`)
    },
  )
  const step = Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS))
  const [across, down] = [Math.ceil(width / step), Math.ceil(height / step)]
  const [values, counts] = [new Float32Array(across * down), new Float32Array(across * down)]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const light = channels < 3 ? read(x, y, 0) : 0.3 * read(x, y, 0) + 0.59 * read(x, y, 1) + 0.11 * read(x, y, 2)
      const opacity = channels % 2 === 0 ? read(x, y, channels - 1) : 1
      const at = Math.floor((y * down) / height) * across + Math.floor((x * across) / width)
      values[at] += 0.5 + opacity * (light - 0.5)
      counts[at]++
    }
  }
  return { width: across, height: down, values: values.map((sum, at) => sum / counts[at]) }
}

async function fromPng(bytes: Uint8Array): Promise<Decoded> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (header.getUint32(16) * header.getUint32(20) > MOST_PIXELS) throw new Error('it is too large')
  const { decode } = await import('fast-png')
  const { width, height, channels, depth, data, palette } = decode(bytes)
  const most = (1 << depth) - 1
  const rowBytes = Math.ceil((width * depth) / 8)
  // Pixels of under eight bits are packed, and each row starts on a new byte.
  const sample = (x: number, y: number, k: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + k]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most
  if (!palette || channels > 1) return { width, height, channels, read: (x, y, k) => sample(x, y, k) / most }
  return { width, height, channels: 4, read: (x, y, k) => (palette[sample(x, y, 0)]?.[k] ?? 255) / 255 }
}

async function fromJpeg(bytes: Uint8Array): Promise<Decoded> {
  const { decode } = await import('jpeg-js')
  const limits = { maxResolutionInMP: MOST_PIXELS / 1e6, maxMemoryUsageInMB: 2048 }
  const { width, height, data } = decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits })
  return { width, height, channels: 3, read: (x, y, k) => data[3 * (y * width + x) + k] / 255 }
}

/** Each side as a share of the picture's width or height, from its top left corner. */
export type Crop = Record<'left' | 'top' | 'right' | 'bottom', number>

export function cropped({ width, height, values }: Picture, { left, top, right, bottom }: Crop): Picture {
  const [x, y] = [Math.floor(left * width), Math.floor(top * height)]
  const [across, down] = [Math.ceil(right * width) - x, Math.ceil(bottom * height) - y]
  const kept = new Float32Array(across * down).map(
    (_, at) => values[(y + Math.floor(at / across)) * width + x + (at % across)],
  )
  return { width: across, height: down, values: kept }
}
