import { toLinear } from '../../gltf/color.ts'
import { addClassicMaterial } from '../classic-material.ts'
import { distinctRows } from '../distinct-rows.ts'
import { parsePly, type Column } from './elements.ts'
import { sectionOfPolygons, type Indexed } from '../polygons.ts'
import { damaged, type Source, type Section } from '../source.ts'

type Columns = Map<string, Column>

export async function readPly(source: Source): Promise<Section[]> {
  const { name, palette, links } = source
  const { elements, comments } = parsePly(name, source.bytes)
  const vertices = elements.get('vertex') ?? new Map()
  const faces: Columns = elements.get('face') ?? new Map()
  const strips = elements.get('tristrips')?.get('vertex_indices')
  const corners = strips ? unrollStrips(strips) : (faces.get('vertex_indices') ?? faces.get('vertex_index'))
  if (!corners?.sizes) return []
  const { sizes } = corners
  const rows = new Int32Array(corners.values)
  const positions = interleave(vertices, 'x y z')
  if (!positions) throw damaged(name, 'its vertices have no x, y and z')

  const perVertex = (values: Float64Array | undefined): Indexed | undefined => values && { values, rows }
  const colors = perVertex(colorsOf(vertices)) ?? perFace(colorsOf(faces), sizes, rows.length)
  const uvs =
    perCorner(faces.get('texcoord')?.values, rows.length) ??
    perVertex(interleave(vertices, 's t', 'u v', 'texture_u texture_v', 'texture_s texture_t'))

  const materials: number[] = []
  for (const comment of comments) {
    const link = /^TextureFile\s+(.+)/i.exec(comment)?.[1]
    const colorMap = link && { image: { name: link, read: () => links.texture(link) } }
    if (colorMap) materials.push(await addClassicMaterial(palette, { name: 'textured', colorMap }))
  }
  if (materials.length === 0) materials.push(palette.plain(colors !== undefined))
  const textureOfFace = faces.get('texnumber')?.values
  return [
    sectionOfPolygons(name, {
      sizes,
      positions: { values: positions, rows },
      normals: perVertex(interleave(vertices, 'nx ny nz')),
      uvs: uvs ? [uvs] : [],
      colors,
      materialOf: (face) => materials[textureOfFace?.[face] ?? 0] ?? materials[0],
      partOf: () => 0,
    }),
  ]
}

/** The first of the sets of columns that is all there, as one table. */
function interleave(columns: Columns, ...choices: string[]): Float64Array | undefined {
  const names = choices.map((choice) => choice.split(' ')).find((set) => set.every((name) => columns.has(name)))
  const lists = names?.map((name) => columns.get(name)!.values)
  return (
    lists &&
    new Float64Array(lists.length * lists[0].length).map(
      (_, i) => lists[i % lists.length][Math.floor(i / lists.length)],
    )
  )
}

/** Alpha is left out: scanners use it for confidence, and often write zero. */
function colorsOf(columns: Columns): Float64Array | undefined {
  const channels = interleave(
    columns,
    'red green blue red',
    'r g b r',
    'diffuse_red diffuse_green diffuse_blue diffuse_red',
  )
  const { full } = columns.get('red') ?? columns.get('r') ?? columns.get('diffuse_red') ?? { full: 1 }
  const range = full === 1 && channels?.some((channel) => channel > 2) ? 255 : full
  return channels?.map((channel, i) => (i % 4 === 3 ? 1 : toLinear(channel / range)))
}

function perFace(values: Float64Array | undefined, sizes: Int32Array, cornerCount: number): Indexed | undefined {
  if (!values) return undefined
  const rows = new Int32Array(cornerCount)
  for (let face = 0, start = 0; face < sizes.length; face++) rows.fill(face, start, (start += sizes[face]))
  return { values, rows }
}

function perCorner(uvs: Float64Array | undefined, cornerCount: number): Indexed | undefined {
  if (uvs?.length !== 2 * cornerCount) return undefined
  const { ids, firsts } = distinctRows(new Int32Array(new Float32Array(uvs).buffer), 2)
  return { values: uvs, rows: new Int32Array(ids).map((id) => firsts[id]) }
}

/** Strips are separated by -1. */
function unrollStrips({ values }: Column): Column {
  const corners: number[] = []
  for (let i = 0, run = 0; i < values.length; i++) {
    run = values[i] < 0 ? 0 : run + 1
    if (run >= 3) corners.push(values[i - 1 - (run % 2)], values[i - 2 + (run % 2)], values[i])
  }
  return { values: new Float64Array(corners), sizes: new Int32Array(corners.length / 3).fill(3), full: 1 }
}
