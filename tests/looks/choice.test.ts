import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { readPolicy, writePolicy } from '../../src/core/policy/policy-file.ts'
import { loadMesh } from '../../src/index.ts'
import { box } from '../pipeline/props.ts'
import { policy } from './props.ts'

const old = (name) => readFileSync(`tests/fixtures/version-1/${name}`)
const mesh = { name: 'wall.obj', bytes: Buffer.from(box('wall', [0, 0, 0], [1, 1, 0.1])) }
const bringing = (look) => ({
  name: 'a.policy.json',
  bytes: writePolicy('a.policy.json', { ...policy, recipe: { ...policy.recipe, look } }),
})

test.each([
  ['plain', 'normal', {}, undefined],
  ['glass', 'radial', { material: 'glass' }, undefined],
  ['concrete', 'uniform', { material: 'brick' }, bringing(undefined)],
  ['plain', 'uniform', { material: 'steel' }, undefined],
  ['wood', 'normal', {}, bringing('wood')],
  ['wood', 'radial', { material: 'glass' }, bringing('wood')],
  ['stone', 'normal', { material: 'glass', look: 'stone', pattern: 'normal' }, bringing('wood')],
  ['plain', 'radial', { material: 'glass' }, { name: 'old.policy.json', bytes: old('default.policy.json') }],
])('the look is %s and the pattern %s with %o (%#)', async (look, pattern, settings, chosen) => {
  const { preset } = await (await loadMesh(mesh, { settings, policy: chosen })).fracture({ fragments: 3 })
  expect(preset.settings).toMatchObject({ look, pattern })
})

test('a version 1 project opens in the plain look, and gives the fragments that it gave', async () => {
  const { version, source, settings } = parseFile('post', projectSchema, old('post.shardwright.json'))
  expect([version, settings.look]).toEqual([2, 'plain'])
  const { preset } = await (
    await loadMesh({ name: 'post.obj', bytes: old('post.obj') }, { settings, scale: source.scale, up: source.up })
  ).fracture()
  expect(preset.fragments.map(({ volume }) => volume)).toEqual([0.014278274, 0.0078453499, 0.0057570474, 0.0041193286])
})

test('an old policy keeps its plain look when it is saved again', () => {
  const saved = writePolicy('new.onnx', readPolicy('old.json', old('default.policy.json')))
  expect(readPolicy('new.onnx', saved).recipe.look).toBe('plain')
})
