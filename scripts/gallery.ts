// Draws docs/images/gallery.jpg, and the picture by which the editor offers each look.
// With --looks, only the latter. With --clay FILE, only the gallery, with no colours or names, to that file.
import { readFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import sharp from 'sharp'
import { LOOK_NAMES, type LookName } from '../src/core/looks/index.ts'
import { MATERIALS, type MaterialName } from '../src/core/materials.ts'
import { loadMesh, type FractureSettings, type NamedFile } from '../src/index.ts'
import { photograph, sheetOf, type Shot } from './studio/photograph.ts'
import { readSolids, type Solid } from './studio/scene.ts'

/** A block about the origin, with these lines of an MTL file. */
async function block(size: number[], finish: string, settings: FractureSettings): Promise<Solid[]> {
  const corners = Array.from({ length: 8 }, (_, i) => size.map((side, k) => (((i >> k) & 1) - 0.5) * side))
  const faces = ['1 5 7 3', '2 4 8 6', '1 2 6 5', '3 7 8 4', '1 3 4 2', '5 6 8 7']
  const lines = [
    'mtllib block.mtl',
    'usemtl block',
    ...corners.map((corner) => `v ${corner.join(' ')}`),
    ...faces.map((face) => `f ${face}`),
  ]
  const readLink = async (): Promise<Uint8Array> => Buffer.from(`newmtl block\n${finish}\n`)
  return broken({ name: 'block.obj', bytes: Buffer.from(lines.join('\n')) }, settings, readLink)
}

/** As the editor opens it. */
async function sample(name: string, own: FractureSettings = {}): Promise<Solid[]> {
  const { settings } = JSON.parse(await readFile(`resources/samples/${name}.shardwright.json`, 'utf8'))
  return broken(
    { name: `${name}.glb`, bytes: await readFile(`resources/samples/${name}.glb`) },
    { ...settings, ...own },
  )
}

async function broken(
  file: NamedFile,
  settings: FractureSettings,
  readLink?: () => Promise<Uint8Array>,
): Promise<Solid[]> {
  return readSolids((await (await loadMesh(file, { settings, readLink })).fracture()).model)
}

const struck = (x: number, y: number, z: number): FractureSettings['impacts'] => [
  { point: [x, y, z], direction: [0, 0, -1] },
]

const SUBJECTS: Record<MaterialName, { solids(): Promise<Solid[]> } & Partial<Shot>> = {
  concrete: { solids: () => sample('barrier'), from: [32, 20] },
  stone: { solids: () => sample('pillar', { fragments: 36 }), apart: 0.22, sideways: 9 },
  brick: { solids: () => sample('brick-wall'), apart: 0.35 },
  wood: { solids: () => sample('beam'), from: [38, 24], apart: 0.4, sideways: 4 },
  glass: { solids: () => sample('glass-pane'), apart: 0.35 },
  ceramic: { solids: () => sample('vase'), sideways: 1.5 },
  ice: {
    solids: () =>
      block([1.2, 0.9, 0.09], 'Kd 0.62 0.8 0.95\nd 0.3\nPr 0.15', {
        material: 'ice',
        fragments: 40,
        impacts: struck(-0.1, 0.05, 0.045),
      }),
    apart: 0.35,
  },
  steel: {
    solids: () => block([0.6, 0.45, 0.06], 'Kd 0.3 0.32 0.36\nPm 1\nPr 0.5', { material: 'steel', fragments: 14 }),
    apart: 0.35,
  },
}

async function drawGallery(path: string, clay: boolean): Promise<void> {
  const [width, height, columns] = [480, 400, 4]
  const pictures: Buffer[] = []
  const names = Object.keys(SUBJECTS) as MaterialName[]
  for (const [i, name] of names.entries()) {
    const { solids: make, ...shot } = SUBJECTS[name]
    const [solids, common] = [await make(), { width, height, clay, quality: clay ? 1.5 : 2 }]
    const at = i + columns * Math.floor(i / columns)
    pictures[at] = await photograph(solids, { ...common, from: shot.from, apart: 0.03, zoom: 0.8 })
    pictures[at + columns] = await photograph(solids, { ...common, apart: 0.5, tumble: 0.7, zoom: 0.97, ...shot })
  }
  const labels = names.map((name, i) => ({
    input: Buffer.from(
      `<svg width="200" height="40"><text x="14" y="29" font-family="sans-serif" font-size="22" fill="#c9cdd4">${name}</text></svg>`,
    ),
    left: width * (i % columns),
    top: 2 * height * Math.floor(i / columns),
  }))
  await sheetOf(pictures, columns, width, height, clay ? [] : labels)
    .jpeg({ quality: 84, mozjpeg: true })
    .toFile(path)
}

/** The same slab in every look, with the first material that brings it. */
async function drawLook(look: LookName): Promise<void> {
  const material = (Object.keys(MATERIALS) as MaterialName[]).find((name) => MATERIALS[name].look === look)
  const depth = look === 'glass' || look === 'ceramic' ? 0.015 : 0.07
  const settings = { material, look, fragments: look === 'glass' ? 34 : 13, impacts: struck(0, 0, depth / 2) }
  const solids = await block([1, 0.5, depth], 'Kd 0.3 0.5 0.5', settings)
  const shot: Shot = {
    width: 192,
    height: 96,
    apart: look === 'wood' ? 0.3 : 0.16,
    from: [8, 8],
    clay: true,
    quality: 4,
  }
  await sharp(await photograph(solids, shot))
    .png({ palette: true, colors: 48 })
    .toFile(`src/renderer/fracture/panels/looks/${look}.png`)
}

const { values } = parseArgs({ options: { clay: { type: 'string' }, looks: { type: 'boolean' } } })
if (!values.clay) for (const look of LOOK_NAMES) await drawLook(look)
if (!values.looks) await drawGallery(values.clay ?? 'docs/images/gallery.jpg', values.clay !== undefined)
