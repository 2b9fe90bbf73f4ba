import { unzlibSync } from 'fflate'
import { InputError } from '../../errors.ts'
import { headOf } from '../../gltf/image.ts'
import { MAX_FILE_BYTES } from '../../limits.ts'
import { damaged } from '../source.ts'

/** 64-bit integers, which are identifiers, come as strings. An array is a function, so that only those in use are unpacked. */
export type Value = number | string | Uint8Array | (() => Float64Array)

/** FBX is a tree of these, in its binary form and its text form alike. */
export interface FbxRecord {
  name: string
  values: Value[]
  children: FbxRecord[]
}

export function child(record: FbxRecord | undefined, name: string): FbxRecord | undefined {
  return record?.children.find((candidate) => candidate.name === name)
}

export function textOf(record: FbxRecord | undefined, name: string): string {
  return String(child(record, name)?.values[0] ?? '')
}

export function numbersOf(record: FbxRecord | undefined, name: string): Float64Array | undefined {
  const found = child(record, name)
  const values = (child(found, 'a') ?? found)?.values
  return typeof values?.[0] === 'function' ? values[0]() : values && Float64Array.from(values, Number)
}

export function parseRecords(name: string, bytes: Uint8Array): FbxRecord {
  const head = headOf(bytes, 64)
  if (head.startsWith('Kaydara FBX Binary')) return { name: '', values: [], children: parseBinary(name, bytes) }
  checkVersion(name, Number(/; FBX (\d)\./.exec(head)?.[1]))
  return { name: '', values: [], children: parseText(name, bytes) }
}

function checkVersion(name: string, major: number): void {
  if (major < 6) {
    throw new InputError(
      `${name} is older than FBX 6, the first that Shardwright reads. Export it again as FBX 2011 or later, or as GLB.`,
    )
  }
}

const ARRAYS = { f: Float32Array, d: Float64Array, i: Int32Array, l: BigInt64Array, b: Uint8Array, c: Uint8Array }

function parseBinary(name: string, bytes: Uint8Array): FbxRecord[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const decoder = new TextDecoder()
  const isLittle = bytes[22] !== 1
  const version = view.getUint32(23, isLittle)
  checkVersion(name, Math.floor(version / 1000))
  const offsetSize = version >= 7500 ? 8 : 4
  let at = 27
  const take = (size: number): number => {
    if (at + size > bytes.length) throw damaged(name, 'it ends in the middle of a record')
    return (at += size) - size
  }
  const count = (size = 4): number => view.getUint32(take(size) + (isLittle ? 0 : size - 4), isLittle)
  const block = (size: number): Uint8Array => bytes.subarray(take(size), at)

  function array(Type: (typeof ARRAYS)[keyof typeof ARRAYS]): () => Float64Array {
    const [size, isPacked, stored] = [count() * Type.BYTES_PER_ELEMENT, count() === 1, block(count())]
    return () => {
      // Deflate packs at most 1032 to 1.
      if (size > Math.min(MAX_FILE_BYTES, stored.length * (isPacked ? 1032 : 1))) {
        throw damaged(name, 'a list claims more values than it holds')
      }
      const data = new Uint8Array(size)
      if (isPacked) unzlibSync(stored, { out: data })
      else data.set(stored.subarray(0, size))
      const width = Type.BYTES_PER_ELEMENT
      if (!isLittle) for (let first = 0; first < size; first += width) data.subarray(first, first + width).reverse()
      const values = new Type(data.buffer)
      return values instanceof BigInt64Array ? Float64Array.from(values, Number) : new Float64Array(values)
    }
  }

  function value(): Value {
    const type = String.fromCharCode(bytes[take(1)])
    if (type === 'C' || type === 'B' || type === 'Z') return bytes[take(1)]
    if (type === 'Y') return view.getInt16(take(2), isLittle)
    if (type === 'I') return view.getInt32(take(4), isLittle)
    if (type === 'F') return view.getFloat32(take(4), isLittle)
    if (type === 'D') return view.getFloat64(take(8), isLittle)
    if (type === 'L') return String(view.getBigInt64(take(8), isLittle))
    if (type === 'R') return block(count())
    // The text form has "Class::name" where this one has "name\0\1Class".
    if (type === 'S') return decoder.decode(block(count())).split('\0\x01').reverse().join('::')
    if (type in ARRAYS) return array(ARRAYS[type as keyof typeof ARRAYS])
    throw damaged(name, 'it has a value of no known type')
  }

  function records(limit: number): FbxRecord[] {
    const list: FbxRecord[] = []
    while (at < limit) {
      const [end, valueCount] = [count(offsetSize), count(offsetSize), count(offsetSize)]
      const recordName = decoder.decode(block(bytes[take(1)]))
      if (end === 0) break
      if (end < at || end > limit) throw damaged(name, 'a record runs past its end')
      const values: Value[] = []
      while (values.length < valueCount) values.push(value())
      list.push({ name: recordName, values, children: records(end) })
      at = end
    }
    return list
  }
  return records(bytes.length)
}

function parseText(name: string, bytes: Uint8Array): FbxRecord[] {
  const text = new TextDecoder().decode(bytes)
  const TOKEN = /;.*|"([^"]*)"|([A-Za-z_][\w|]*)[ \t]*:|([{}])|([^\s,"{};]+)/g
  const open: FbxRecord[] = [{ name: '', values: [], children: [] }]
  let latest = open[0]
  for (let match; (match = TOKEN.exec(text));) {
    const [, quoted, key, brace, bare] = match
    if (key !== undefined) open.at(-1)!.children.push((latest = { name: key, values: [], children: [] }))
    else if (brace === '{') open.push(latest)
    else if (brace === '}' && open.length > 1) open.pop()
    else if (quoted !== undefined) latest.values.push(quoted.replaceAll('&quot;', '"'))
    else if (bare !== undefined) latest.values.push(bare)
    if (key === 'a') {
      const list = text.slice(TOKEN.lastIndex, Math.max(TOKEN.lastIndex, text.indexOf('}', TOKEN.lastIndex)))
      TOKEN.lastIndex += list.length
      latest.values.push(() => Float64Array.from(list.match(/[^\s,]+/g) ?? [], Number))
    }
  }
  if (open.length > 1) throw damaged(name, 'it ends in the middle of a record')
  return open[0].children
}
