import { writeFileSync } from 'node:fs'
import { Vector3 } from 'three'
import { chooseCount, chooseJoints } from '../../src/renderer/fracture/state/joints.ts'
import { TOOLS } from '../../src/renderer/fracture/state/tools.ts'
import { bricksOf, objOf, pngOf, RUNNING } from '../blocks/walls.ts'
import { box } from '../pipeline/props.ts'
import { expect, test } from './harness.ts'

const WALL = box('wall', [0, 0, 0], [0.6, 0.4, 0.1], ([x, y]) => [x / 0.6, y / 0.4])
const projectOf = (version, settings) =>
  JSON.stringify({
    format: 'shardwright.project',
    version,
    source: { file: 'wall.obj' },
    settings: { method: 'voronoi', look: 'plain', fragments: 4, ...settings },
  })

function put(folder, files) {
  for (const [name, contents] of Object.entries(files)) writeFileSync(`${folder}/${name}`, contents)
}

/** One drag over the wall's front. */
async function drag({ editor, bench, settle }, tool, ...places) {
  editor.gestures.begin()
  const visit = TOOLS[tool].press(bench, bench.breaker.source.value.size)
  for (const [x, y] of places) visit({ point: new Vector3(x, y, 0.1), normal: new Vector3(0, 0, 1) })
  editor.gestures.end()
  await settle()
}

test('a mesh of several parts is offered kept parts, and a count then joins them', async ({ folder, launch }) => {
  put(folder, { 'wall.obj': objOf(bricksOf(RUNNING)) })
  const { bench, breaker, said, act, settle } = await launch('wall.obj')
  expect(said()).toContain('is made of 14 parts')
  await act('Keep parts')
  await settle()
  expect(breaker.fracture.value.fragments).toHaveLength(14)
  chooseCount(bench, 5)
  await settle()
  expect(breaker.fracture.value.fragments).toHaveLength(5)
})

test('a bond is traced and slid by dragging, each in one undo step', async ({ folder, launch }) => {
  put(folder, { 'wall.obj': WALL, 'a.shardwright.json': projectOf(2) })
  const driver = await launch('a.shardwright.json')
  const { bench, breaker, project } = driver
  await drag(driver, 'bond', [0.2, 0.2], [0.3, 0.25], [0.4, 0.3])
  expect(bench.settings.bricks).toEqual({ length: 0.2, height: 0.1, offset: [0, 0] })
  expect(breaker.fracture.value.fragments).toHaveLength(14)
  await drag(driver, 'bond', [0.3, 0.1], [0.32, 0.1], [0.35, 0.13])
  expect(bench.settings.bricks.offset).toEqual([0.05, 0.03])
  project.travel('past')
  expect(bench.settings.bricks.offset).toEqual([0, 0])
})

test('a drawn loop snaps shut and cuts out a hole, and is undone and erased like paint', async ({ folder, launch }) => {
  put(folder, { 'wall.obj': WALL, 'a.shardwright.json': projectOf(2, { fragments: 2 }) })
  const driver = await launch('a.shardwright.json')
  const { bench, breaker, project } = driver
  const least = () => Math.min(...breaker.fracture.value.fragments.map(({ volume }) => volume))
  const undrawn = least()
  await drag(driver, 'crack', [0.2, 0.1], [0.4, 0.1], [0.4, 0.3], [0.2, 0.3], [0.2, 0.11])
  expect(least()).toBeCloseTo(0.2 * 0.2 * 0.1, 4)
  bench.editing.brushRadius.value = 0.5
  await drag(driver, 'erase', [0.3, 0.2])
  expect(least()).toBe(undrawn)
  project.travel('past')
  project.travel('past')
  expect(bench.settings.strokes).toEqual([])
})

test('a crack map is chosen, previewed and exported, and a useless one is reported', async ({ folder, launch }) => {
  const grid = pngOf(120, 80, (u, v) => ((u * 3) % 1 < 0.08 || (v * 2) % 1 < 0.08 ? 0.1 : 0.9))
  put(folder, {
    'wall.obj': WALL,
    'a.shardwright.json': projectOf(2),
    'grid.png': grid,
    'grey.png': pngOf(32, 32, () => 0.5),
  })
  const { bench, breaker, project, answer, settle, exported } = await launch('a.shardwright.json')
  chooseJoints(bench, 'texture')
  await answer(project.chooseLink('crackMap'), 'grey.png')
  await settle()
  expect(breaker.status.value.problem).toMatch(/^grey.png has no usable lines/)
  await answer(project.chooseLink('crackMap'), 'grid.png')
  await settle()
  const { width, height, cracks } = breaker.prop.value.stonePreview
  const spans = cracks.map((line) => Math.hypot(line.at(-1)[0] - line[0][0], line.at(-1)[1] - line[0][1]))
  expect(spans.reduce((a, b) => a + b) / (width + 2 * height)).toBeCloseTo(1, 1)
  expect((await exported()).fragments).toHaveLength(6)
})

test.for([1, 2])(
  'shared space is said to be corrected only in a project of version 1: %s',
  async (version, { folder, launch }) => {
    const settings = { parts: [{ name: 'peg', material: 'steel' }] }
    put(folder, {
      'wall.obj': WALL + box('peg', [0.2, 0.2, 0.05], [0.3, 0.3, 0.2]),
      'a.shardwright.json': projectOf(version, settings),
    })
    const { said } = await launch('a.shardwright.json')
    expect(said().includes('counted twice')).toBe(version === 1)
  },
)
