import { readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Papa from 'papaparse'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { massesCsv } from '../../src/core/export/tables.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { cli } from '../editor/command.ts'
import { readJson } from '../editor/files.ts'
import { folderWith, load, OBJ, PNG, validatorErrors } from './helpers.ts'

const gltfAt = (...path) => splitGlb(readFileSync(join(...path))).json
const rowsOf = (bytes) => Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true }).data
const sum = (values) => values.reduce((all, value) => all + value, 0)

test('the props of a batch share their inner textures, and the report gives what each costs', () => {
  const folder = folderWith({ 'kit/a.obj': OBJ, 'kit/deep/er/b.obj': OBJ, 'mine.png': PNG })
  const flags = ['--fragments=5', '--inner-texture=mine.png', '--share-textures']
  const { total, results } = cli(folder, 'fracture', 'kit', '--out=out', ...flags)
  const files = readdirSync(join(folder, 'out'), { recursive: true }).filter((name) => name.includes('.'))
  expect(files.filter((name) => name.includes('inner_'))).toHaveLength(2)
  expect(total.bytes).toBe(sum(files.map((name) => statSync(join(folder, 'out', name)).size)))
  for (const [{ file, triangles, hulls }] of results.map(({ presets }) => presets)) {
    const { nodes, meshes, accessors, images } = gltfAt(folder, file.replace('fracture.json', 'fractured.glb'))
    const drawn = nodes.flatMap(({ mesh }) => meshes[mesh]?.primitives ?? [])
    expect(triangles).toBe(sum(drawn.map(({ indices }) => accessors[indices].count / 3)))
    expect(hulls).toBe(nodes.filter(({ name }) => name.includes('_collider_')).length)
    expect(readFileSync(join(folder, dirname(file), images[0].uri))).toEqual(PNG)
  }
  cli(folder, 'fracture', 'kit/a.obj', '--out=again', '--settings=out/deep/er/b.fracture.json')
  expect(readFileSync(join(folder, 'again/a.fractured.glb')).includes(PNG)).toBe(true)
})

test("each of Unreal's meshes has its hulls, about the same pivot", async () => {
  const folder = folderWith({ 'UCX_old wall.v2.obj': OBJ })
  const args = ['fracture', 'UCX_old wall.v2.obj', '--fragments=5', '--out=out']
  cli(folder, ...args, '--unreal')
  const stem = join(folder, 'out/UCX_old wall.v2')
  expect(await validatorErrors(readFileSync(`${stem}.unreal.glb`))).toEqual([])
  const { fragments } = readJson(folder, 'out/UCX_old wall.v2.fracture.json')
  const { nodes, meshes, accessors, extensionsRequired } = gltfAt(`${stem}.unreal.glb`)
  expect(extensionsRequired).toBeUndefined()
  const boxOf = (some) =>
    ['min', 'max'].flatMap((end) => {
      const corners = some.flatMap(({ mesh }) => meshes[mesh].primitives.map((p) => accessors[p.attributes.POSITION]))
      return [0, 1, 2].map((axis) => Math[end](...corners.map((each) => each[end][axis])))
    })
  const drawn = nodes.filter(({ name }) => !name.startsWith('UCX_'))
  expect(drawn.map(({ name }) => name).slice(0, 2)).toEqual(
    ['intact', 'fragment_000'].map((part) => `SM_UCX_old_wall_v2_${part}`),
  )
  expect(drawn.map(({ translation }) => translation)).toEqual([[0, 0, 0], ...fragments.map((f) => f.centerOfMass)])
  for (const node of drawn) {
    const hulls = nodes.filter(({ name }) => name.replace(/_\d+$/, '') === `UCX_${node.name}`)
    for (const hull of hulls) expect([hull.translation, meshes[hull.mesh].name]).toEqual([node.translation, hull.name])
    expect(boxOf(hulls)).toEqual(boxOf([node]).map((value) => expect.closeTo(value, 1)))
  }
  const [row] = rowsOf(readFileSync(`${stem}.unreal.csv`))
  const [x, y, z] = fragments[0].centerOfMass.map((metres) => expect.closeTo(100 * metres, 3))
  expect([row.Name, ...row.Location.match(/[\d.]+/g).map(Number)]).toEqual([drawn[1].name, x, z, y])

  expect(cli(folder, ...args).results[0].removed).toHaveLength(2)
})

test('an empty list is an empty cell', () => {
  const [row] = rowsOf(massesCsv({ lockVertical: true, classes: [{ name: 'crate', mass: 1 }] }))
  expect(row).toMatchObject({ HullPoints: '', PairClasses: '', PairShares: '' })
})

test.each([
  ['moss.webp', await sharp(PNG).webp().toBuffer(), 'WebP'],
  ['moss.avif', await sharp(PNG).avif().toBuffer(), 'AVIF'],
  ['moss.ktx2', Buffer.from('\xabKTX 20\xbb\r\n\x1a\n', 'latin1'), 'KTX2'],
])('%s is named as what Unity and Unreal refuse', async (name, bytes, format) => {
  const obj = `mtllib box.mtl\nusemtl moss\nvt 0 0\n${OBJ.replace(/^f .*/gm, (face) => face.replace(/\d/g, '$&/1'))}`
  const { warnings } = await load('box.obj', obj, { 'box.mtl': `newmtl moss\nmap_Kd ${name}`, [name]: bytes })
  expect(warnings).toEqual([expect.stringContaining(`${name} is ${format}, so Unity and Unreal`)])
})
