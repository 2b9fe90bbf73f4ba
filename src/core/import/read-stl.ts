import { toLinear } from '../gltf/color.ts'
import { headOf } from '../gltf/image.ts'
import { MAX_TRIANGLES } from '../limits.ts'
import { distinctPoints, gather } from './distinct-rows.ts'
import { isWholeBinaryStl } from './mesh-formats.ts'
import { FloatList, IntList } from '../collections/lists.ts'
import { sectionOfPolygons, type Indexed } from './polygons.ts'
import { keyword, Scanner } from './scanner.ts'
import { checkTriangleCount, damaged, type Source, type Section } from './source.ts'

interface Facets {
  /** Three points a triangle. */
  corners: Float64Array
  parts?: Int32Array
  colors?: Indexed
}

/** The facets' own normals are ignored: many exporters write zeros. */
export async function readStl(source: Source): Promise<Section[]> {
  const { name, bytes } = source
  // A binary file may start with "solid" too, but its count of triangles holds a zero byte.
  const isText = !isWholeBinaryStl(bytes) && /solid/i.test(headOf(bytes)) && !bytes.subarray(80, 84).includes(0)
  const { corners, parts, colors } = isText ? textFacets(source) : binaryFacets(source)
  const { ids, firsts } = distinctPoints(corners)
  const material = source.palette.plain(colors !== undefined)
  return [
    sectionOfPolygons(name, {
      sizes: new Int32Array(corners.length / 9).fill(3),
      positions: { values: gather(new Float64Array(3 * firsts.length), corners, firsts), rows: new Int32Array(ids) },
      uvs: [],
      colors,
      materialOf: () => material,
      partOf: (face) => parts?.[face] ?? 0,
    }),
  ]
}

function textFacets({ name, bytes, partNames }: Source): Facets {
  const [SOLID, VERTEX, ENDLOOP, ENDSOLID, END] = ['solid', 'vertex', 'endloop', 'endsolid', 'end'].map(keyword)
  const text = new Scanner(name, bytes)
  const corners = new FloatList()
  const parts = new IntList()
  let ended = false
  while (text.seekWord()) {
    const word = text.keyword()
    if (word === VERTEX) {
      ended = false
      for (let k = 0; k < 3; k++) {
        text.seekWord()
        corners.push(text.finiteNumber())
      }
    } else if (word === ENDLOOP) {
      parts.push(Math.max(0, partNames.length - 1))
      if (corners.length !== 9 * parts.length) throw text.fault('a facet does not have three vertices')
      if (parts.length > MAX_TRIANGLES) checkTriangleCount(name, parts.length)
    } else if (word === SOLID) partNames.push(text.restOfLine())
    else if (word === ENDSOLID || word === END) {
      ended = true
      text.skipLine()
    }
  }
  if (!ended || corners.length !== 9 * parts.length) throw damaged(name, 'it stops before "endsolid"')
  return { corners: corners.view(), parts: parts.view() }
}

function binaryFacets({ name, bytes, warn }: Source): Facets {
  if (bytes.length < 84) throw damaged(name, 'it is shorter than the header of an STL file')
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const room = Math.floor((bytes.length - 84) / 50)
  // Exporters that stream their output leave the count at zero.
  const count = view.getUint32(80, true) || room
  if (count > room)
    throw damaged(name, `its header claims ${count.toLocaleString('en-US')} triangles, but it holds ${room}`)
  if (count < room) warn(`${bytes.length - 84 - 50 * count} bytes after the last triangle are left out.`)
  checkTriangleCount(name, count)
  const corners = new Float64Array(9 * count)
  for (let facet = 0; facet < count; facet++) {
    for (let k = 0; k < 9; k++) corners[9 * facet + k] = view.getFloat32(96 + 50 * facet + 4 * k, true)
  }
  return { corners, colors: facetColors(bytes, view, count) }
}

/** Materialise's convention: a default colour in the header, and 15 bits on each facet whose top bit is clear. */
function facetColors(bytes: Uint8Array, view: DataView, count: number): Indexed | undefined {
  const at = headOf(bytes, 76).indexOf('COLOR=')
  if (at < 0) return undefined
  const DEFAULT = 0x8000
  const levels = Array.from({ length: 32 }, (_, level) => toLinear(level / 31))
  const values = new Float32Array(4 * (DEFAULT + 1)).map((_, i) =>
    i % 4 === 3 ? 1 : levels[((i >> 2) >> (5 * (i % 4))) & 31],
  )
  values.set(
    [6, 7, 8].map((offset) => toLinear(bytes[at + offset] / 255)),
    4 * DEFAULT,
  )
  const rows = new Int32Array(3 * count).map((_, corner) =>
    Math.min(DEFAULT, view.getUint16(132 + 50 * Math.floor(corner / 3), true)),
  )
  // Some exporters write the header's colour and leave every facet's bits at zero, which would be black.
  return { values, rows: rows.some((row) => row > 0) ? rows : rows.fill(DEFAULT) }
}
