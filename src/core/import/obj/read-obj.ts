import { toLinear } from '../../gltf/color.ts'
import { MAX_TRIANGLES } from '../../limits.ts'
import { FloatList, IntList } from '../../collections/lists.ts'
import { sectionOfPolygons, type Indexed } from '../polygons.ts'
import { keyword, Scanner } from '../scanner.ts'
import { checkTriangleCount, type Source, type Section } from '../source.ts'
import { addObjMaterials } from './mtl.ts'

const [V, VT, VN, F, O, G, USEMTL, MTLLIB, LINE, POINT, SURF] = 'v vt vn f o g usemtl mtllib l p surf'
  .split(' ')
  .map(keyword)
const SLASH = '/'.charCodeAt(0)

/** One of the `v`, `vt` and `vn` tables, and the row that each corner takes from it. */
class Table {
  readonly values = new FloatList()
  readonly rows = new IntList()
  count = 0

  /** Files count from 1, or backwards from the latest row. */
  use(index: number): void {
    this.rows.push(index > 0 ? index - 1 : index < 0 ? Math.max(this.count + index, -2) : -1)
  }

  indexed(): Indexed<Float64Array> {
    return { values: this.values.view(), rows: this.rows.view() }
  }
}

/** For each face, its index in `names`. Statements such as `usemtl` hold until the next. */
class Grouping {
  readonly names = new Map<string, number>()
  readonly ofFace = new IntList()
  private name = ''
  private index = -1

  select(name: string): void {
    this.name = name
    this.index = this.names.get(name) ?? -1
  }

  addFace(): void {
    if (this.index < 0) this.names.set(this.name, (this.index = this.names.size))
    this.ofFace.push(this.index)
  }
}

class ObjParser {
  readonly positions = new Table()
  readonly uvs = new Table()
  readonly normals = new Table()
  readonly colors = new FloatList()
  readonly sizes = new IntList()
  readonly objects = new Grouping()
  readonly groups = new Grouping()
  readonly materials = new Grouping()
  readonly libraries: string[] = []
  private triangles = 0
  private readonly source: Source
  private readonly text: Scanner

  constructor(source: Source) {
    this.source = source
    const text = (this.text = new Scanner(source.name, source.bytes))
    for (; text.seekWord(); text.skipLine()) {
      const word = text.keyword()
      if (word === V) this.vertex()
      else if (word === F) this.face()
      else if (word === VT) this.row(this.uvs, 2)
      else if (word === VN) this.row(this.normals, 3)
      else if (word === O) this.objects.select(this.name())
      else if (word === G) this.groups.select(this.name())
      else if (word === USEMTL) this.materials.select(this.name())
      else if (word === MTLLIB) this.libraries.push(this.name())
      else if (word === LINE || word === POINT) source.warn('Lines and points have no volume, and are left out.')
      else if (word === SURF) source.warn('Free-form surfaces are left out. Export them as polygons.')
    }
  }

  private name(): string {
    return this.text.restOfLine().replace(/\s+#\s.*/, '')
  }

  private vertex(): void {
    const { text, positions, colors } = this
    for (let k = 0; k < 3; k++) {
      text.seekOnLine()
      positions.values.push(text.finiteNumber())
    }
    positions.count++
    if (!text.seekOnLine()) return
    const extras: number[] = []
    while (extras.length < 3 && text.seekOnLine()) extras.push(text.number())
    // A single extra number is a weight, which only curves use.
    if (extras.length < 3) return
    while (colors.length < 4 * (positions.count - 1)) colors.push(-1)
    for (const channel of [...extras, -1]) colors.push(channel)
  }

  /** Exporters write NaN for the normals and UVs of faces with no area, which does no harm. */
  private row(table: Table, width: number): void {
    for (let k = 0; k < width; k++) table.values.push((this.text.seekOnLine() && this.text.number()) || 0)
    table.count++
  }

  private face(): void {
    const { text } = this
    let size = 0
    for (; text.seekOnLine(); size++) {
      const index = text.index()
      if (index === 0) throw text.fault('a face has a corner that is not a vertex number')
      this.positions.use(index)
      this.uvs.use(text.take(SLASH) ? text.index() : 0)
      this.normals.use(text.take(SLASH) ? text.index() : 0)
    }
    if (size < 3 && text.at === text.bytes.length) throw text.fault('it ends in the middle of a face')
    if (size < 3) this.source.warn('Faces with fewer than three corners are left out.')
    this.triangles += Math.max(0, size - 2)
    if (this.triangles > MAX_TRIANGLES) checkTriangleCount(this.source.name, this.triangles)
    this.sizes.push(size)
    this.objects.addFace()
    this.groups.addFace()
    this.materials.addFace()
  }
}

export async function readObj(source: Source): Promise<Section[]> {
  const obj = new ObjParser(source)
  const positions = obj.positions.indexed()
  const colors = obj.colors.length > 0 ? linearColors(obj.colors.view(), obj.positions.count) : undefined
  const materials = await addObjMaterials(source, obj.libraries, [...obj.materials.names.keys()], colors !== undefined)
  // Blender marks objects with `o`; Maya and 3ds Max use `g`.
  const hasObjects = obj.objects.names.size > 1 || (obj.groups.names.size <= 1 && !obj.objects.names.has(''))
  const parts = hasObjects ? obj.objects : obj.groups
  for (const name of parts.names.keys()) source.partNames.push(name)
  const [materialOfFace, partOfFace] = [obj.materials.ofFace.view(), parts.ofFace.view()]
  return [
    sectionOfPolygons(source.name, {
      sizes: obj.sizes.view(),
      positions,
      normals: obj.normals.count > 0 ? obj.normals.indexed() : undefined,
      uvs: obj.uvs.count > 0 ? [obj.uvs.indexed()] : [],
      colors: colors && { values: colors, rows: positions.rows },
      materialOf: (face) => materials[materialOfFace[face]],
      partOf: (face) => partOfFace[face],
    }),
  ]
}

/** From sRGB that runs to 1 or to 255, with -1 for a channel that is not given. */
function linearColors(channels: Float64Array, count: number): Float32Array {
  const full = channels.some((channel) => channel > 2) ? 255 : 1
  return Float32Array.from({ length: 4 * count }, (_, i) => (channels[i] >= 0 ? toLinear(channels[i] / full) : 1))
}
