import { distinctIndices, distinctRows, gather, type DistinctRows } from './distinct-rows.ts'
import { checkTriangleCount, damaged, type Section } from './source.ts'
import { triangulate } from './triangulate.ts'

/** A table of values, and for each corner of each face its row, or -1 for none. */
export interface Indexed<Values = ArrayLike<number>> {
  values: Values
  rows: Int32Array
}

/** Faces of any size whose corners index each attribute separately, as in OBJ, FBX and PLY. */
export interface Polygons {
  /** For each face, how many corners it has. */
  sizes: Int32Array
  positions: Indexed<Float64Array>
  normals?: Indexed
  /** With the origin at the bottom left. */
  uvs: Indexed[]
  /** Linear RGBA. */
  colors?: Indexed
  materialOf: (face: number) => number
  partOf: (face: number) => number
}

export function sectionOfPolygons(name: string, polygons: Polygons): Section {
  const { sizes, positions, normals, uvs, colors } = polygons
  checkRows(name, positions, 3, 'vertex', 0)
  if (normals) checkRows(name, normals, 3, 'normal')
  if (colors) checkRows(name, colors, 4, 'colour')
  for (const set of uvs) checkRows(name, set, 2, 'texture coordinate')

  const most = sizes.reduce((sum, size) => sum + Math.max(0, size - 2), 0)
  checkTriangleCount(name, most)

  const attributes = [positions, normals, colors, ...uvs].filter((attribute) => attribute !== undefined)
  const { ids, firsts } = vertexOfEachCorner(
    [...new Set(attributes.map(({ rows }) => rows))],
    positions.values.length / 3,
  )
  const rowsOf = ({ rows }: Indexed): Int32Array => gather(new Int32Array(firsts.length), rows, firsts)
  const floats = (attribute: Indexed, width: number, fill = 0): Float32Array =>
    gather(new Float32Array(width * firsts.length).fill(fill), attribute.values, rowsOf(attribute))
  return {
    positions: gather(new Float64Array(3 * firsts.length), positions.values, rowsOf(positions)),
    ...trianglesOf(polygons, ids, most),
    normals: normals && floats(normals, 3),
    colors: colors && floats(colors, 4, 1),
    uvs: uvs.map((set) => flipV(floats(set, 2))),
  }
}

function trianglesOf(
  polygons: Polygons,
  ids: Uint32Array,
  most: number,
): Pick<Section, 'triangles' | 'triangleMaterials' | 'triangleParts'> {
  const { sizes, positions } = polygons
  const triangles = new Uint32Array(3 * most)
  const triangleMaterials = new Uint32Array(most)
  const triangleParts = new Uint32Array(most)
  const WHOLE = [0, 1, 2]
  let count = 0
  for (let face = 0, start = 0; face < sizes.length; start += sizes[face++]) {
    const size = sizes[face]
    if (size < 3) continue
    const corners = size === 3 ? WHOLE : triangulate(positions.values, positions.rows.subarray(start, start + size))
    for (let i = 0; i < corners.length; i += 3, count++) {
      for (let k = 0; k < 3; k++) triangles[3 * count + k] = ids[start + corners[i + k]]
      triangleMaterials[count] = polygons.materialOf(face)
      triangleParts[count] = polygons.partOf(face)
    }
  }

  return {
    triangles: triangles.subarray(0, 3 * count),
    triangleMaterials: triangleMaterials.subarray(0, count),
    triangleParts: triangleParts.subarray(0, count),
  }
}

/** Corners share a vertex if they have the same row in every column. The first column is of the `count` positions. */
function vertexOfEachCorner(columns: Int32Array[], count: number): DistinctRows {
  const width = columns.length
  if (width === 1) return distinctIndices(columns[0], count)
  const table = new Int32Array(width * columns[0].length)
  columns.forEach((column, k) => {
    for (let corner = 0; corner < column.length; corner++) table[width * corner + k] = column[corner]
  })
  return distinctRows(table, width)
}

function flipV(uvs: Float32Array): Float32Array {
  for (let i = 1; i < uvs.length; i += 2) uvs[i] = 1 - uvs[i]
  return uvs
}

function checkRows(name: string, { values, rows }: Indexed, width: number, what: string, least = -1): void {
  const count = Math.floor(values.length / width)
  for (let corner = 0; corner < rows.length; corner++) {
    if (rows[corner] < least || rows[corner] >= count) {
      throw damaged(name, `a face uses a ${what} that is not among its ${count}`)
    }
  }
}
