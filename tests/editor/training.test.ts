import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MOTIFS, pictureOf } from '../../scripts/examples/pictures.ts'
import { policySchema } from '../../src/core/formats/policy.ts'
import { cli } from './command.ts'
import { BOX, boxObj, projectJson, put, putBox, readJson } from './files.ts'
import { expect, test, until } from './harness.ts'

const SMALL_RECIPE =
  'environment: { fragments: 12, steps: 6 }\nhyperparameters: { buffer_size: 512, batch_size: 128 }\n'

test("fine-tuning on the painted mesh, with a pause, gives the command line's policy, and the project takes it up", async ({
  folder,
  launch,
}) => {
  const strokes = [{ brush: 'finer', points: [0, 0, 1], radius: 0.3 }]
  const settings = { fragments: 24, pattern: 'uniform', impacts: [{ point: [0.5, 1, 0.5] }], strokes }
  const config = `${SMALL_RECIPE}shape: { grain: longest, grain_elongation: 4 }\nreward: { size: 0.5, elongation: 2, alignment: 2 }\n`
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson('box.obj', { settings }), 'long.yaml': config })
  const { editor, training, breaker, open, run, settle } = await launch(BOX)
  const { comparison, progress, trained } = training
  await open('long.yaml')
  training.changePlan({ limit: 'updates', updates: 60, seed: 7 })

  const running = editor.run('Start training')
  await until(() => training.isUnderWay.value)
  await run('Pause')
  expect(await until(() => training.practice.breaks.value.length)).toBe(9)
  const paused = progress.value.updates.length
  await run('save-as', 'long')
  const flags = '--from default --config long.recipe.json --updates 60 --seed 7 --out cli.policy.json'.split(' ')
  const { hash, bestUpdate } = cli(folder, 'train', '--mesh', BOX, ...flags)
  await until(() => trained.exists && !comparison.isBusy)
  expect(progress.value.updates).toHaveLength(paused)
  // The comparison would be cut anew for each checkpoint.
  await run('Resume')
  await run('show.fracture')
  await running
  await run('show.train')
  expect([training.run.value.phase, progress.value.updates.length]).toEqual(['finished', 60])
  expect(bestUpdate).toBeGreaterThan(0)
  expect(trained.hash.value).toBe(hash)

  await until(() => !comparison.isBusy)
  const elongations = () => [comparison.before, comparison.after].map(({ trial }) => trial.figures.elongation)
  const [before, after] = elongations()
  expect(after).toBeGreaterThan(1.5 * before)
  expect(comparison.after.trial.misfit).toBeLessThan(0.95 * comparison.before.trial.misfit)

  put(folder, { 'box-trained.policy.json': 'an earlier policy' })
  await run('Use the policy in the project').then(settle)
  await until(() => !comparison.isBusy)
  expect([comparison.isAdopted, ...elongations()]).toEqual([true, before, after])
  expect(readFileSync(join(folder, 'box-trained.policy.json'), 'utf8')).toBe('an earlier policy')
  expect(breaker.broken.value.picture.figures[0].figures.elongation).toBe(after)
  await run('show.fracture')
  await run('save')
  expect(readJson(folder, BOX).policy).toEqual({ file: 'box-trained-2.policy.json', hash })
  await run('undo').then(settle)
  expect(breaker.broken.value.picture.figures[0].figures.elongation).toBe(before)
})

test('the best checkpoint of a run from scratch survives a kill, and training goes on from it', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  put(folder, { 'small.yaml': SMALL_RECIPE })
  const first = await launch(BOX)
  await first.open('small.yaml')
  await first.run('show.fracture')
  first.training.changePlan({ from: 'scratch', on: 'shapes', limit: 'updates', updates: 100_000 })
  void first.training.start()
  const kept = await until(() => first.training.trained.value?.training.updates)
  await first.kill()

  const { editor, training, run, askedAtStart } = await launch(BOX, { answers: ['Recover'] })
  expect(askedAtStart[0]).toContain('The policy "trained"')
  expect(training.trained.value.training.updates).toBeGreaterThanOrEqual(kept)
  const hash = training.trained.hash.value
  await run('show.train')
  // A run from elsewhere would replace the unsaved policy, so it asks first.
  await run('Start training', undefined)
  expect(training.trained.hash.value).toBe(hash)

  training.changePlan({ from: 'trained' })
  const running = editor.run('Start training')
  await until(() => training.progress.value.updates.length)
  await run('Stop training')
  await running
  expect(training.run.value.phase).toBe('stopped')
  await run('Save policy as JSON…', 'more')
  expect(readJson(folder, 'more.policy.json').training.from).toBe(hash)
})

test('a recipe is picked, saved and opened, and a bad one is refused', async ({ folder, launch }) => {
  put(folder, { 'bad.yaml': 'reward:\n  size: -1\n' })
  const { training, run, open, said } = await launch()
  const { recipe } = training
  await run('show.train')
  for (const [name, grain] of Object.entries({ slate: 'shortest', wood: 'longest' })) {
    await training.pickRecipe(name)
    expect([recipe.value.shape.grain, recipe.isUnsaved]).toEqual([grain, false])
  }
  recipe.edit('Change alignment', ({ reward }) => (reward.alignment = 4.5))
  await run('save', 'mine')
  await recipe.type('{"reward": {"compactness": 3.5}}')
  await run('Open recipe…', 'bad.yaml')
  expect([said(), recipe.value.reward.compactness]).toEqual([expect.stringContaining('bad.yaml: reward.size'), 3.5])
  await open('mine.recipe.json', 'Revert')
  expect(recipe.value.reward.alignment).toBe(4.5)
})

test('policies open and save as JSON and ONNX, and a bad one is refused with the reason', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  const text = readFileSync('resources/policies/wood.policy.json', 'utf8')
  const wood = JSON.parse(text)
  const [input, ...layers] = wood.layers
  put(folder, {
    '나무 POLICY.JSON': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'cut.policy.json': text.slice(0, 3000),
    'nan.policy.json': JSON.stringify({
      ...wood,
      layers: [{ ...input, weights: input.weights.with(3, NaN) }, ...layers],
    }),
    'walker.policy.json': JSON.stringify({ ...wood, observations: wood.observations.with(0, 'knee') }),
  })
  const { bench, training, run, said } = await launch(BOX)
  await run('Open…', '나무 POLICY.JSON')
  const hash = training.trained.hash.value
  await run('Save policy as ONNX…', 'wood')

  const onnx = readFileSync(join(folder, 'wood.onnx'))
  const poisoned = Buffer.from(onnx)
  poisoned.writeFloatLE(NaN, onnx.indexOf(Buffer.from(Float32Array.from(input.biases).buffer)))
  put(folder, { 'cut.onnx': onnx.subarray(0, 3000), 'nan.onnx': poisoned })
  for (const [name, reason] of Object.entries({
    'cut.policy.json': 'is not JSON',
    'nan.policy.json': 'not a finite number',
    'walker.policy.json': 'another task',
    'cut.onnx': 'damaged',
    'nan.onnx': 'NaN',
    [BOX]: 'not the kind needed',
  })) {
    await run('Open policy…', name)
    expect(said().split('\n').at(-1)).toMatch(new RegExp(`${name}.*${reason}`))
    expect(training.trained.hash.value).toBe(hash)
  }

  await run('Open policy…', 'wood.onnx')
  expect([training.trained.hash.value, training.trained.place.name]).toEqual([hash, 'wood'])
  await run('Save policy as JSON…', 'again')
  expect(readJson(folder, 'again.policy.json')).toEqual(policySchema.parse(wood))

  // The project broke by random Voronoi until now.
  await run('Use the policy in the project')
  expect(bench.settings.method).toBe('policy')
  await run('show.fracture')
  await run('undo')
  expect(bench.settings.method).toBe('voronoi')
})

test("a picture is traced, cropped and taught as on the command line, and becomes the project's look", async ({
  folder,
  launch,
}) => {
  const settings = { fragments: 12, look: 'plain' }
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson('box.obj', { settings }) })
  writeFileSync(join(folder, 'Mud.PNG'), pictureOf(MOTIFS.mud, 400).png)
  const { training, breaker, open, run, settle } = await launch(BOX)
  const { teaching, trained } = training
  const finding = async (reading) => {
    teaching.read(reading)
    return until(() => !teaching.isTracing.value && teaching.finding.value)
  }
  await open('Mud.PNG')
  const { pieces } = (await finding({})).example
  expect((await finding({ crop: { left: 0, top: 0, right: 0.1, bottom: 0.1 } })).trouble).toMatch(/^Mud.PNG shows/)
  await expect(training.start()).rejects.toThrow(/^Mud.PNG shows/)

  // Training that is started while the cracks are being found waits for them.
  training.changePlan({ limit: 'updates', updates: 2 })
  teaching.read({ crop: { left: 0, top: 0, right: 0.6, bottom: 1 }, threshold: 0.4 })
  await run('Start training')
  const { example } = teaching.finding.value
  expect(example.pieces / pieces).toBeCloseTo(0.6, 0.5)
  const flags = '--like Mud.PNG --crop 0,0,0.6,1 --threshold 0.4 --updates 2 --out cli.policy.json'.split(' ')
  expect(trained.hash.value).toBe(cli(folder, 'train', ...flags).hash)
  expect((await until(() => teaching.imitation)).cracks.length).toBeGreaterThan(example.pieces)

  await run('Use the policy in the project').then(settle)
  expect(breaker.broken.value.fracture.settings.look).toBe('taught')
  expect(readJson(folder, 'Mud.policy.json').taught.example).toEqual(example)
})
