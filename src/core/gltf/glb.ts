import type { GLTF } from '@gltf-transform/core'

const MAGIC = 0x46546c67
const JSON_CHUNK = 0x4e4f534a
const BINARY_CHUNK = 0x004e4942

const padded = (length: number): number => Math.ceil(length / 4) * 4

/** The two chunks of a GLB file. Throws a RangeError if the file is cut short. */
export function splitGlb(bytes: Uint8Array): { json: GLTF.IGLTF; binary: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const chunkAt = (start: number): Uint8Array => {
    const end = start + 8 + view.getUint32(start, true)
    if (end > bytes.length) throw new RangeError(`it has ${bytes.length} bytes of at least ${end}`)
    return bytes.subarray(start + 8, end)
  }
  const text = chunkAt(12)
  const next = 20 + text.length
  const hasBinary = next + 8 <= bytes.length && view.getUint32(next + 4, true) === BINARY_CHUNK
  return {
    // Some exporters pad with zeros instead of spaces.
    json: JSON.parse(new TextDecoder().decode(text).replaceAll('\0', '')),
    binary: hasBinary ? chunkAt(next) : new Uint8Array(),
  }
}

/** Appends to one of a glTF's lists, which may not be written empty, and gives the new entry's index. */
export function append<Owner, Key extends keyof Owner>(
  owner: Owner,
  list: Key,
  entry: NonNullable<Owner[Key]> extends (infer Entry)[] ? Entry : never,
): number {
  owner[list] ??= [] as Owner[Key]
  return (owner[list] as unknown[]).push(entry) - 1
}

/** Builds a GLB as plain JSON, so that materials pass through with every extension they have, known or not. */
export class GlbWriter {
  readonly json: GLTF.IGLTF
  private readonly blocks: { offset: number; bytes: Uint8Array }[] = []
  private length = 0

  /** Starts empty, or with all that the GLB `base` holds. */
  constructor(base?: Uint8Array) {
    const start = base && splitGlb(base)
    this.json = start?.json ?? { asset: { version: '2.0', generator: 'Shardwright' } }
    if (start) this.store(start.binary)
  }

  /** Gives the index of a new buffer view of `data`, which must not change until `finish`. */
  addView(data: ArrayBufferView, target?: number): number {
    const byteOffset = this.store(data)
    const view = { buffer: 0, byteOffset, byteLength: data.byteLength, target }
    return append(this.json, 'bufferViews', view)
  }

  useExtension(name: string, list: 'extensionsUsed' | 'extensionsRequired' = 'extensionsUsed'): void {
    if (!this.json[list]?.includes(name)) append(this.json, list, name)
  }

  finish(): Uint8Array<ArrayBuffer> {
    const buffers = this.length > 0 ? [{ byteLength: this.length }] : undefined
    const text = new TextEncoder().encode(JSON.stringify({ ...this.json, buffers }))
    const textEnd = 20 + padded(text.length)
    const bytes = new Uint8Array(textEnd + (buffers ? 8 + this.length : 0))
    const words = new Uint32Array(bytes.buffer)
    words.set([MAGIC, 2, bytes.length, textEnd - 20, JSON_CHUNK])
    bytes.fill(0x20, 20 + text.length, textEnd).set(text, 20)
    if (buffers) words.set([this.length, BINARY_CHUNK], textEnd / 4)
    for (const block of buffers ? this.blocks : []) bytes.set(block.bytes, textEnd + 8 + block.offset)
    return bytes
  }

  private store({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const offset = this.length
    this.blocks.push({ offset, bytes: new Uint8Array(buffer, byteOffset, byteLength) })
    this.length += padded(byteLength)
    return offset
  }
}
