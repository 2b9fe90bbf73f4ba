// These run what `npm run build` made.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { loadMesh } from '../../src/index.ts'
import { dracoBox } from './gltf-box.ts'
import { folderWith, OBJ, PNG } from './helpers.ts'

const FIXTURES = resolve('tests/fixtures/version-1')

function shell(files) {
  const cwd = folderWith(files)
  const env = { ...process.env, SHARDWRIGHT_DATA: folderWith() }
  const node = (...args) => spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' })
  const bytes = (path) => readFileSync(join(cwd, path))
  return {
    node,
    bytes,
    run: (line, ...more) => node(resolve('dist/cli/shardwright.js'), ...line.split(' '), ...more),
    json: (path) => JSON.parse(bytes(path)),
    list: (path) =>
      readdirSync(join(cwd, path), { recursive: true })
        .map((name) => name.replaceAll('\\', '/'))
        .sort(),
  }
}

const project = (more) => JSON.stringify({ format: 'shardwright.project', version: 1, ...more })

test('flags reach the preset, and the bytes are those of the library', async () => {
  const { run, json, bytes } = shell({ 'box.obj': OBJ })
  const { status, stdout } = run(
    'fracture box.obj --out out --json --material glass --fragments 8 --impact -1,0,2 --strength 2 --impact=1,1,1 --direction 0,-1,0',
  )
  expect([status, JSON.parse(stdout).exported]).toEqual([0, 1])
  const preset = json('out/box.fracture.json')
  expect(preset).toMatchObject({ pattern: 'radial', density: 2500, fragments: { length: 8 } })
  expect(preset.impacts).toEqual([
    { point: [-1, 0, 2], strength: 2 },
    { point: [1, 1, 1], direction: [0, -1, 0], strength: 1 },
  ])
  const same = await (await loadMesh({ name: 'box.obj', bytes: Buffer.from(OBJ) })).fracture(preset.settings)
  expect(bytes('out/box.fractured.glb').equals(same.model)).toBe(true)
  expect(JSON.parse(JSON.stringify(same.preset))).toEqual(preset)
})

test('an export replaces its own earlier set in silence, and warns of replacing another prop', () => {
  const { run, list } = shell({ 'a/model.obj': OBJ, 'b/model.obj': OBJ.replaceAll(' 3\nv', ' 5\nv') })
  const exportOf = (flags) => run(`fracture ${flags} --out out --fragments 3 --method voronoi`)
  exportOf('a/model.obj --seeds 3 --csv')
  const again = exportOf('a/model.obj --seeds 2 --scale 2')
  expect(again).toMatchObject({ stderr: '', stdout: expect.stringMatching(/Removed .*model.seed-3.fracture.json/) })
  const seeds = [1, 2].flatMap((seed) => [`model.seed-${seed}.fracture.json`, `model.seed-${seed}.fractured.glb`])
  expect(list('out')).toEqual(['model.intact.glb', ...seeds])
  const other = exportOf('b/model.obj --settings out/model.seed-2.fracture.json')
  expect(other).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*another prop, .*a.model.obj/) })
  expect(list('out')).toEqual(['model.fracture.json', 'model.fractured.glb', 'model.intact.glb', ...seeds.slice(2)])
})

test('a folder: past a bad file, with no two inputs on one output, and a truthful exit code', async () => {
  const { run, list } = shell({
    'in/box.obj': OBJ,
    'in/Box.GLB': await dracoBox(),
    'in/bad.stl': '',
    'in/old.intact.glb': '',
    'in/deep/상자 1.obj': OBJ,
    'in/deep/crate.shardwright.json': project({ source: { file: '상자 1.OBJ' } }),
  })
  const { status, stdout, stderr } = run('fracture in --out out --fragments 4 --method voronoi --json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ exported: 3, failed: 1 })
  expect(stderr).toMatch(/bad\.stl is empty[^]*Exported 3 of 4/)
  expect(list('out').filter((name) => name.endsWith('.json'))).toEqual(
    ['Box-glb', 'box-obj', 'deep/crate'].map((name) => `${name}.fracture.json`),
  )
})

test("a project's variants go to its export folder, and a preset lends its settings and inner texture", () => {
  const settings = {
    fragments: 4,
    seed: 7,
    inner: { texture: 'in.png' },
    impacts: [{ point: [0, 0, 0] }, { point: [1, 2, 3] }],
  }
  const { run, list, json, bytes } = shell({
    'a/box.obj': OBJ,
    'a/in.png': PNG,
    'a/p.shardwright.json': project({ source: { file: 'box.obj' }, exportFolder: '../out', settings }),
  })
  expect(run('fracture a/p.shardwright.json --per-impact --seeds 2').status).toBe(0)
  expect(list('out')).toHaveLength(9)
  const variant = json('out/p.impact-2.seed-8.fracture.json')
  expect(variant).toMatchObject({ intact: 'p.intact.glb', impacts: [{ point: [1, 2, 3] }], settings: { seed: 8 } })
  expect(run('fracture a/box.obj --out other --settings out/p.impact-2.seed-8.fracture.json').status).toBe(0)
  expect(json('other/box.fracture.json').fragments).toEqual(variant.fragments)
  expect(bytes('other/box.fractured.glb').includes(PNG)).toBe(true)
})

test.each([
  ['--out out --fragments 5001', 2, /--fragments.*from 2 to 5000/],
  ['--out out --impact 1,2', 2, /--impact.*three numbers/],
  ['--out out --strength 2 --impact 0,0,0', 2, /after their --impact/],
  ['--seed 1', 2, /--out is missing/],
  ['--out out --policy gone.json', 1, /gone\.json.*no such file/],
  ['--out box.obj --fragments 2', 1, /is a file, not a folder/],
])('fracture box.obj %s fails in a line or two, and writes nothing', (flags, code, message) => {
  const { run, list } = shell({ 'box.obj': OBJ })
  const { status, stdout, stderr } = run(`fracture box.obj ${flags}`)
  expect([status, stdout, list('.')]).toEqual([code, '', ['box.obj']])
  expect(stderr).toMatch(message)
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2)
})

test('inspect reports repairs, and reads a policy', () => {
  const { run } = shell({ 'open.obj': OBJ.replace(/f.*\n$/, '') })
  expect(JSON.parse(run('inspect open.obj --json').stdout)).toMatchObject({
    size: [1, 2, 3],
    volume: expect.closeTo(6),
    repairs: [{ count: 1 }],
  })
  expect(run('inspect', resolve('resources/policies/default.policy.json')).stdout).toMatch(/^kind +policy$/m)
})

test('the project and the preset of version 1 still open', () => {
  const { run, json, bytes } = shell()
  expect(run('fracture --out out', join(FIXTURES, 'post.shardwright.json')).status).toBe(0)
  expect(json('out/post.fracture.json')).toMatchObject({
    material: 'stone',
    fragments: { length: 4 },
    statics: [{ node: 'static_base' }],
  })
  const { stdout } = run('inspect --json --csv post.csv', join(FIXTURES, 'post.fracture.json'))
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'preset', fragments: 4, mass: expect.closeTo(100), warnings: [] })
  expect(String(bytes('post.csv'))).toContain('fragment_003,stone,')
})
