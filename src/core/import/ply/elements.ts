import { FloatList, IntList } from '../../collections/lists.ts'
import { Scanner } from '../scanner.ts'
import { checkTriangleCount, damaged } from '../source.ts'

/** One property of all of an element's rows. */
export interface Column {
  values: Float64Array
  /** For a list property, how many values each row has. */
  sizes?: Int32Array
  /** The value that stands for 1 in a colour of its type. */
  full: number
}

interface NumberType {
  size: number
  full: number
  get: 'getInt8' | 'getUint8' | 'getInt16' | 'getUint16' | 'getInt32' | 'getUint32' | 'getFloat32' | 'getFloat64'
}

const TYPES: [names: string, NumberType][] = [
  ['char int8', { size: 1, full: 127, get: 'getInt8' }],
  ['uchar uint8', { size: 1, full: 255, get: 'getUint8' }],
  ['short int16', { size: 2, full: 255, get: 'getInt16' }],
  ['ushort uint16', { size: 2, full: 65535, get: 'getUint16' }],
  ['int int32', { size: 4, full: 255, get: 'getInt32' }],
  ['uint uint32', { size: 4, full: 255, get: 'getUint32' }],
  ['float float32', { size: 4, full: 1, get: 'getFloat32' }],
  ['double float64', { size: 8, full: 1, get: 'getFloat64' }],
]

interface Element {
  name: string
  count: number
  properties: { name: string; type: NumberType; sizeType?: NumberType }[]
}

/** A PLY file's tables, by the names of their elements and properties. Refuses a body that disagrees with the header. */
export function parsePly(
  name: string,
  bytes: Uint8Array,
): { elements: Map<string, Map<string, Column>>; comments: string[] } {
  const text = new Scanner(name, bytes)
  const { format, declared, comments } = parseHeader(text)
  const isText = format === 'ascii'
  // The body starts after one line break, whatever its first byte is.
  text.take(13)
  if (bytes[text.at - 1] !== 13 || bytes.subarray(0, 8).includes(10)) text.take(10)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const littleEndian = format === 'binary_little_endian'

  const elements = new Map<string, Map<string, Column>>()
  for (const { name: element, count, properties } of declared) {
    const short = (): Error =>
      damaged(name, `its header claims ${count.toLocaleString('en-US')} ${element} rows, but it holds fewer`)
    const next = ({ size, get }: NumberType, matters: boolean): number => {
      if (!isText) {
        if (text.at + size > bytes.length) throw short()
        return view[get]((text.at += size) - size, littleEndian)
      }
      if (!text.seekOnLine()) throw text.fault(`a ${element} row has fewer values than the header describes`)
      const value = matters ? text.finiteNumber() : text.number()
      if (Number.isNaN(value)) text.keyword()
      return value
    }
    if (count * properties.length > bytes.length - text.at) throw short()
    if (element === 'face') checkTriangleCount(name, count)
    const lists = properties.map((property) => ({
      ...property,
      matters: /^([xyz]|vertex_ind.*)$/.test(property.name),
      values: new FloatList(),
      sizes: new IntList(),
    }))
    for (let row = 0; row < count && lists.length > 0; row++) {
      if (isText && !text.seekWord()) throw short()
      for (const { type, sizeType, matters, values, sizes } of lists) {
        const size = sizeType ? next(sizeType, true) : 1
        if (sizeType) sizes.push(size)
        for (let i = 0; i < size; i++) values.push(next(type, matters))
      }
      if (isText && text.seekOnLine()) throw text.fault(`a ${element} row has more values than the header describes`)
    }
    const columns = lists.map((list): [string, Column] => [
      list.name,
      { values: list.values.view(), sizes: list.sizeType && list.sizes.view(), full: list.type.full },
    ])
    elements.set(element, new Map(columns))
  }
  if (text.seekWord() && (!isText || text.seekOnLine()))
    throw damaged(name, 'it holds more rows than its header claims')
  return { elements, comments }
}

function parseHeader(text: Scanner): { format: string; declared: Element[]; comments: string[] } {
  if (text.restOfLine().toLowerCase() !== 'ply') throw text.fault('it does not start with "ply"')
  const typeOf = (word: string): NumberType => {
    const type = TYPES.find(([names]) => names.split(' ').includes(word))?.[1]
    if (!type) throw text.fault(`"${word}" is not a type of number`)
    return type
  }
  let format = ''
  const declared: Element[] = []
  const comments: string[] = []
  while (text.seekWord()) {
    const line = text.restOfLine()
    const [first, ...words] = line.toLowerCase().split(/\s+/)
    if (first === 'format') format = words[0]
    else if (first === 'comment') comments.push(line.slice(first.length).trim())
    else if (first === 'element') {
      if (!/^\d+$/.test(words[1])) throw text.fault('an element has no count')
      declared.push({ name: words[0], count: Number(words[1]), properties: [] })
    } else if (first === 'property') {
      const sizeType = words[0] === 'list' ? typeOf(words[1]) : undefined
      declared.at(-1)?.properties.push({ name: words.at(-1)!, type: typeOf(words.at(-2)!), sizeType })
    } else if (first === 'end_header') {
      if (!/^(ascii|binary_(little|big)_endian)$/.test(format)) throw text.fault('the header names no format')
      return { format, declared, comments }
    }
  }
  throw text.fault('the header has no end')
}
