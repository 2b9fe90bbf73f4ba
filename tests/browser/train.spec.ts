import { BOX, boxObj, projectJson, put, readJson } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import { button, choose, named, numberIn } from './page.ts'

test('a recipe is set in the form, and a run is watched, stopped and taken into the project', async ({
  folder,
  launch,
}) => {
  const settings = { fragments: 12, pattern: 'uniform' }
  const small = 'environment: { fragments: 8, steps: 2 }\nhyperparameters: { buffer_size: 256, batch_size: 128 }\n'
  put(folder, { 'box.obj': boxObj(), [BOX]: projectJson('box.obj', { settings }), 'small.yaml': small })
  const editor = await launch(BOX)
  const { page } = editor
  const state = named(page, 'timer', 'Training')
  await page.keyboard.press('ControlOrMeta+2')

  await test.step('the form', async () => {
    await choose(page, 'Recipe', 'Wood splinters')
    await expect(named(page, 'combobox', 'Grain axis')).toHaveValue('longest')
    await editor.setNumber('Alignment', 4.5)
    await expect(named(page, 'combobox', 'Recipe').locator(':checked')).toHaveText('Wood splinters (edited)')
    await button(page, 'Advanced').click()
    await editor.setNumber('Learning rate', 0.0005)
    await choose(page, 'Beta schedule', 'Constant')
    await editor.setNumber('Gamma', 0.5)
    await editor.choose('mine', () => button(page, 'Save recipe as…').click())
    await expect(page.getByText('Saved mine.recipe.json')).toBeVisible()
    expect(readJson(folder, 'mine.recipe.json')).toMatchObject({
      reward: { alignment: 4.5 },
      hyperparameters: { learning_rate: 0.0005, beta_schedule: 'constant' },
      reward_signals: { extrinsic: { gamma: 0.5 } },
    })
  })

  await test.step('the run', async () => {
    await editor.drop('small.yaml')
    await expect.poll(() => numberIn(page, 'Steps')).toBe(2)
    await choose(page, 'Start from', 'Scratch')
    await choose(page, 'Practise on', 'This mesh, any pattern')
    await editor.setNumber('Length', 1000)
    await page.keyboard.press('T')
    await button(page, 'Pause').click()
    await expect(state).toHaveText(/Paused at update \d+ · .+ left/)
    await expect(named(page, 'list', 'Practice breaks').getByRole('listitem')).toHaveCount(9)
    for (const name of ['Reward', 'Size variation', 'Elongation', 'Radial alignment', 'Size with distance']) {
      await expect(named(page, 'figure', name).getByRole('status')).toHaveText(/\d/)
    }
    await named(page, 'tab', 'Advanced').click()
    await expect(named(page, 'figure', 'KL divergence').getByRole('status')).toHaveText(/\d/)
    await editor.expectAccessible()
    await button(page, 'Stop').click()
    await expect(state).toContainText('Stopped')
  })

  await test.step('the result, and the sign that the project is not saved', async () => {
    await expect(named(page, 'list', 'Breaks before and after')).toContainText('Afterbox-trained')
    await expect(named(page, 'list', 'Figures before and after')).toContainText(/Elongation[\d.]+ → [\d.]+/)
    await button(page, 'Use in project').click()
    await expect(page.getByText('The project uses this policy, and is not saved')).toBeVisible()
    await expect(named(page, 'tab', 'Fracture')).toHaveAttribute('data-unsaved')
    await editor.expectAccessible('.pane.left')
    await button(page, 'Save project').click()
    await expect(named(page, 'tab', 'Fracture')).not.toHaveAttribute('data-unsaved')
    const hash = await named(page, 'group', 'Hash').textContent()
    expect(readJson(folder, BOX).policy).toEqual({ file: 'box-trained.policy.json', hash })
  })
})
