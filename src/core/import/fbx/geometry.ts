import { toLinear } from '../../gltf/color.ts'
import { distinctRows } from '../distinct-rows.ts'
import type { Indexed, Polygons } from '../polygons.ts'
import { child, numbersOf, textOf, type FbxRecord } from './records.ts'

export interface FbxGeometry extends Omit<Polygons, 'materialOf' | 'partOf'> {
  /** For each face or for all, an index into the materials of the model that shows it. */
  slots: Float64Array | undefined
  uvNames: string[]
}

export function geometryOf(record: FbxRecord): FbxGeometry | undefined {
  const vertices = numbersOf(record, 'Vertices')
  const indices = numbersOf(record, 'PolygonVertexIndex')
  if (!vertices || !indices?.length) return undefined
  // The last corner of each face is stored with its bits inverted.
  const corners = new Int32Array(indices).map((index) => (index < 0 ? ~index : index))
  const faceOfCorner = new Int32Array(corners.length)
  const sizes = new Int32Array(corners.length)
  let face = 0
  for (let corner = 0; corner < corners.length; corner++) {
    sizes[(faceOfCorner[corner] = face)]++
    if (indices[corner] < 0) face++
  }

  function layer(
    element: FbxRecord | undefined,
    table: string,
    indexNames: string[],
    width: number,
  ): Indexed<Float64Array> | undefined {
    const values = numbersOf(element, table)
    if (!values?.length) return undefined
    const mapping = textOf(element, 'MappingInformationType')
    const isIndexed = textOf(element, 'ReferenceInformationType').startsWith('Index')
    const lookup = isIndexed ? indexNames.map((name) => numbersOf(element, name)).find(Boolean) : undefined
    const items = mapping === 'ByPolygonVertex' ? undefined : mapping === 'ByPolygon' ? faceOfCorner : corners
    // Tables often have a row for every corner. Equal rows become one, so that corners can share a vertex.
    const whole = new Float32Array(values.subarray(0, values.length - (values.length % width)))
    const { ids, firsts } = distinctRows(new Int32Array(whole.buffer), width)
    const rows = corners.map((_, corner) => {
      const item = mapping === 'AllSame' ? 0 : (items?.[corner] ?? corner)
      return firsts[ids[lookup ? lookup[item] : item]] ?? -1
    })
    return { values, rows }
  }

  const colors = layer(child(record, 'LayerElementColor'), 'Colors', ['ColorIndex'], 4)
  const uvSets = record.children
    .filter(({ name }) => name === 'LayerElementUV')
    .map((element) => ({ name: textOf(element, 'Name'), set: layer(element, 'UV', ['UVIndex'], 2) }))
    .filter(({ set }) => set)
  const materials = child(record, 'LayerElementMaterial')
  const slots = numbersOf(materials, 'Materials')
  return {
    sizes: sizes.subarray(0, faceOfCorner.at(-1)! + 1),
    positions: { values: vertices, rows: corners },
    normals: layer(child(record, 'LayerElementNormal'), 'Normals', ['NormalsIndex', 'NormalIndex'], 3),
    colors: colors && {
      ...colors,
      values: colors.values.map((channel, i) => (i % 4 === 3 ? channel : toLinear(channel))),
    },
    uvs: uvSets.map(({ set }) => set!),
    uvNames: uvSets.map(({ name }) => name),
    slots: textOf(materials, 'MappingInformationType') === 'AllSame' ? slots?.subarray(0, 1) : slots,
  }
}
