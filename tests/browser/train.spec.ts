import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BOX, boxObj, projectJson, put, putBox, readJson, save } from './documents.ts'
import { CLI, expect, test } from './editor.ts'
import { button } from './workbench.ts'

const SMALL_RECIPE =
  'environment: { fragments: 12, steps: 6 }\nhyperparameters: { buffer_size: 512, batch_size: 128 }\n'

const cli = (cwd, ...args) =>
  JSON.parse(execFileSync(process.execPath, [CLI, ...args, '--json'], { cwd, stdio: 'pipe' }))
const field = (page, name) => page.getByRole('spinbutton', { name, exact: true })
const select = (page, name) => page.getByRole('combobox', { name, exact: true })
const readout = (page, name) => page.getByRole('group', { name, exact: true })
const state = (page) => page.getByRole('timer', { name: 'Training' })
const notices = (page) => page.getByRole('region', { name: 'Notices' })
const updateOf = async (locator) => Number((await locator.textContent()).match(/update (\d+)/i)?.[1] ?? 0)

async function showTrain({ page }) {
  await page.locator('[aria-label=Viewport][aria-busy=false]').first().waitFor()
  await page.getByRole('tab', { name: 'Train' }).click()
  await button(page, 'Start training').waitFor()
}

async function stopBy(editor, updates) {
  await editor.page.getByRole('radio', { name: 'Updates' }).click()
  await editor.setNumber('Length', updates)
}

test('fine-tuning on the painted mesh, with a pause, gives the policy of the command line, and a click adopts it', async ({
  folder,
  launch,
}) => {
  const settings = {
    fragments: 24,
    pattern: 'uniform',
    impacts: [{ point: [0.5, 1, 0.5] }],
    strokes: [{ brush: 'finer', points: [0, 0, 1], radius: 0.3 }],
  }
  const config = `${SMALL_RECIPE}shape: { grain: longest, grain_elongation: 4 }\nreward: { size: 0.5, elongation: 2, alignment: 2 }\n`
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson('box.obj', { settings }), 'long.yaml': config })
  const editor = await launch(BOX)
  const { page } = editor
  await showTrain(editor)
  await editor.choose('long.yaml', () => button(page, 'Open recipe…').click())
  await expect(field(page, 'Grain length')).toHaveValue('4')
  await stopBy(editor, 60)
  await button(page, 'Advanced').click()
  await editor.setNumber('Training seed', 7)

  await button(page, 'Start training').click()
  await button(page, 'Pause').click()
  await expect(state(page)).toHaveText(/Paused at update \d+ · .+ left/)
  await expect(page.getByRole('list', { name: 'Practice breaks' }).getByRole('listitem')).toHaveCount(9)
  const paused = await state(page).textContent()
  for (const name of ['Reward', 'Size variation', 'Elongation']) {
    await expect(page.getByRole('figure', { name, exact: true }).getByRole('status')).toHaveText(/\d/)
  }
  await editor.expectAccessible()
  await expect(state(page)).toHaveText(paused)
  await button(page, 'Resume').click()
  await expect(state(page)).toContainText('Finished: 60 updates', { timeout: 90_000 })
  await page.getByRole('tab', { name: 'Advanced' }).click()
  await expect(page.getByRole('figure', { name: 'KL divergence' }).getByRole('status')).toHaveText(/\d/)

  await editor.choose('long.recipe.json', () => button(page, 'Save recipe as…').click())
  await expect(notices(page)).toContainText('Saved long.recipe.json')
  const flags = '--from default --config long.recipe.json --updates 60 --seed 7 --out cli.policy.json'.split(' ')
  const { hash, bestUpdate } = cli(folder, 'train', '--mesh', BOX, ...flags)
  expect(bestUpdate).toBeGreaterThan(0)
  await expect(readout(page, 'Hash')).toHaveText(hash)

  const figures = page.locator('[aria-label="Figures before and after"][aria-busy=false]')
  await expect(page.getByText('Closer to what you asked for')).toBeVisible()
  const elongation = figures.getByRole('listitem').filter({ hasText: 'Elongation' })
  const [, before, after] = (await elongation.textContent()).match(/([\d.]+) → ([\d.]+)/)
  expect(Number(after)).toBeGreaterThan(1.5 * Number(before))

  put(folder, { 'box-trained.policy.json': 'an earlier policy' })
  await button(page, 'Use in project').click()
  await expect(page.getByText('The project uses this policy')).toBeVisible()
  await expect(elongation).toContainText(`${before} → ${after}`)
  expect(readFileSync(join(folder, 'box-trained.policy.json'), 'utf8')).toBe('an earlier policy')

  await page.getByRole('tab', { name: 'Fracture' }).click()
  const measured = page
    .getByRole('list', { name: 'Pattern figures' })
    .getByRole('listitem')
    .filter({ hasText: 'Elongation' })
  await expect(measured).toContainText(after)
  await save(page)
  expect(readJson(folder, BOX).policy).toEqual({ file: 'box-trained-2.policy.json', hash })
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(measured).toContainText(before)
})

test('the best checkpoint of a run from scratch survives a kill, and training goes on from it', async ({
  folder,
  launch,
}) => {
  putBox(folder)
  put(folder, { 'small.yaml': SMALL_RECIPE })
  const first = await launch(BOX)
  await showTrain(first)
  await first.drop('small.yaml')
  await expect(select(first.page, 'Recipe')).toContainText('small')
  await select(first.page, 'Start from').selectOption('Scratch')
  await select(first.page, 'Practise on').selectOption('Assorted shapes')
  await stopBy(first, 100_000)
  await first.page.keyboard.press('T')
  await expect.poll(() => updateOf(readout(first.page, 'Best at')), { timeout: 90_000 }).toBeGreaterThan(0)
  const kept = await updateOf(readout(first.page, 'Best at'))
  for (const name of ['Size variation', 'Radial alignment', 'Size with distance']) {
    await expect(first.page.getByRole('figure', { name }).getByRole('status')).toHaveText(/\d/)
  }
  // A checkpoint reaches the disk half a second after it is made.
  await expect.poll(() => draftedUpdates(folder)).toBeGreaterThanOrEqual(kept)
  await first.kill()

  const editor = await launch(BOX, { wait: false })
  const { page } = editor
  await expect(page.getByRole('dialog')).toContainText('The policy "trained"', { timeout: 90_000 })
  await button(page, 'Recover').click()
  await page.locator('html[data-started]').waitFor({ timeout: 90_000 })
  await page.getByRole('tab', { name: 'Train' }).click()
  expect(await updateOf(readout(page, 'Best at'))).toBeGreaterThanOrEqual(kept)
  const hash = await readout(page, 'Hash').textContent()

  // A run from elsewhere would replace the unsaved policy, so it asks first.
  await button(page, 'Train').click()
  await button(page, 'Cancel').click()
  await expect(readout(page, 'Hash')).toHaveText(hash)

  await select(page, 'Start from').selectOption('The trained policy')
  await button(page, 'Train').click()
  await expect(state(page)).toContainText(/Update \d+/, { timeout: 90_000 })
  await button(page, 'Stop').click()
  await expect(state(page)).toContainText('Stopped')
  await editor.choose('more.policy.json', () => button(page, 'Save JSON…').click())
  await expect(notices(page)).toContainText('Saved more.policy.json')
  expect(readJson(folder, 'more.policy.json').training.from).toBe(hash)
})

function draftedUpdates(folder) {
  const drafts = join(folder, '../data/drafts')
  const texts = readdirSync(drafts)
    .filter((name) => name.endsWith('.json'))
    .map((name) => readJson(drafts, name).draft.text)
  return Math.max(...texts.map((text) => JSON.parse(text).training?.updates ?? 0))
}

test('a recipe is picked, edited in the form and as JSON, undone, saved and opened', async ({ folder, launch }) => {
  putBox(folder)
  put(folder, { 'bad.yaml': 'reward:\n  size: -1\n' })
  const editor = await launch(BOX)
  const { page } = editor
  await showTrain(editor)
  await select(page, 'Recipe').selectOption('Slate')
  await expect(select(page, 'Grain axis')).toHaveValue('shortest')
  await select(page, 'Recipe').selectOption('Wood splinters')
  await expect(select(page, 'Grain axis')).toHaveValue('longest')

  const alignment = await field(page, 'Alignment').inputValue()
  await editor.setNumber('Alignment', 4.5)
  await expect(select(page, 'Recipe').locator(':checked')).toHaveText('Wood splinters (edited)')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(field(page, 'Alignment')).toHaveValue(alignment)
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await button(page, 'Advanced').click()
  await editor.setNumber('Learning rate', 0.0005)
  await select(page, 'Beta schedule').selectOption('Constant')
  await editor.setNumber('Gamma', 0.5)
  await editor.expectAccessible()
  await editor.choose('mine.recipe.json', () => button(page, 'Save recipe as…').click())
  await expect(notices(page)).toContainText('Saved mine.recipe.json')
  expect(readJson(folder, 'mine.recipe.json')).toMatchObject({
    reward: { alignment: 4.5 },
    hyperparameters: { learning_rate: 0.0005, beta_schedule: 'constant' },
    reward_signals: { extrinsic: { gamma: 0.5 } },
  })

  // However late Monaco's JSON support arrives, the first keys typed must have it.
  await page.route('**/jsonMode-*.js', (route) => setTimeout(() => route.continue(), 3000))
  await button(page, 'Edit recipe as JSON').click()
  await page.getByText('"alignment"').click()
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.press('Delete')
  await page.keyboard.type('{"reward": {"compa')
  await expect(page.getByText('{"reward": {"compa"}}')).toBeVisible()
  // Keys this fast outrun the suggestions that they start, which then replace too much.
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+Space')
  await expect(page.locator('.suggest-widget')).toContainText('compactness')
  await page.keyboard.press('Enter')
  await page.keyboard.type('3.5')
  await expect(field(page, 'Compactness')).toHaveValue('3.5')

  await editor.choose('bad.yaml', () => button(page, 'Open recipe…').click())
  await expect(notices(page)).toContainText('bad.yaml: reward.size')
  await expect(field(page, 'Compactness')).toHaveValue('3.5')
  await editor.choose('mine.recipe.json', () => editor.menu('File', 'Open…'))
  await button(page, "Don't save").click()
  await expect(field(page, 'Alignment')).toHaveValue('4.5')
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
  const editor = await launch(BOX)
  const { page } = editor
  const open = (name) => editor.choose(name, () => button(page, 'Open policy…').click())
  await editor.drop('나무 POLICY.JSON')
  const hash = await readout(page, 'Hash').textContent()
  await editor.choose('wood.onnx', () => button(page, 'Save ONNX…').click())
  await expect(notices(page)).toContainText('Saved wood.onnx')

  const onnx = readFileSync(join(folder, 'wood.onnx'))
  const weight = onnx.indexOf(Buffer.from(Float32Array.from(input.biases).buffer))
  const poisoned = Buffer.from(onnx)
  poisoned.writeFloatLE(NaN, weight)
  put(folder, { 'cut.onnx': onnx.subarray(0, 3000), 'nan.onnx': poisoned })
  for (const [name, reason] of Object.entries({
    'cut.policy.json': 'is not JSON',
    'nan.policy.json': 'not a finite number',
    'walker.policy.json': 'another task',
    'cut.onnx': 'damaged',
    'nan.onnx': 'NaN',
    [BOX]: 'not the kind needed',
  })) {
    await open(name)
    await expect(notices(page).getByText(name)).toContainText(reason)
    await expect(readout(page, 'Hash')).toHaveText(hash)
    await notices(page).getByRole('button').last().click()
  }

  await open('wood.onnx')
  await expect(page.getByRole('list', { name: 'Breaks before and after' })).toContainText('Afterwood')
  await expect(readout(page, 'Hash')).toHaveText(hash)
  await editor.expectAccessible()
  await editor.choose('again.policy.json', () => button(page, 'Save JSON…').click())
  await expect(notices(page)).toContainText('Saved again.policy.json')
  expect(readJson(folder, 'again.policy.json')).toEqual(wood)

  // The project broke by random Voronoi until now.
  await button(page, 'Use in project').click()
  await expect(page.getByText('The project uses this policy')).toBeVisible()
  await page.getByRole('tab', { name: 'Fracture' }).click()
  await expect(select(page, 'Method')).toHaveValue('policy')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(select(page, 'Method')).toHaveValue('voronoi')
})
