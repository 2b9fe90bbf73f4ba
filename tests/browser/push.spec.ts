import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { BOX, put, putBox, readJson } from '../editor/files.ts'
import { expect, test } from './editor.ts'
import { button, choose, drag, named, numberIn } from './page.ts'

const TABLE = 'game.masses.json'

test('the arena takes keys and the pointer, and its table is edited as a sheet', async ({ folder, launch }) => {
  putBox(folder)
  put(folder, { [TABLE]: JSON.stringify(DEFAULT_TABLE) })
  const editor = await launch(BOX)
  const { page } = editor
  await editor.choose(TABLE, () => page.keyboard.press('ControlOrMeta+O'))
  const player = async () => (await named(page, 'group', 'Player at').innerText()).split(',').map(Number)
  async function step(count) {
    for (let done = 0; done < count; done++) await page.keyboard.press('.')
  }

  await test.step('the keys steer, jump and play', async () => {
    await choose(page, 'Scene', 'Push a crate')
    await named(page, 'radio', '30 Hz').click()
    await step(1)
    await page.keyboard.down('w')
    await page.keyboard.press('Space')
    await step(12)
    await page.keyboard.up('w')
    await expect.poll(player).toEqual([-3, 2.5, -2])
    await button(page, 'Play').click()
    await expect.poll(player).toEqual([-3, 0.9, -2])
    await page.keyboard.down('ArrowLeft')
    await expect.poll(async () => (await player())[0]).toBeLessThan(-3.1)
    await page.keyboard.up('ArrowLeft')
    await button(page, 'Pause').click()
    await page.keyboard.press('r')
  })

  await test.step('a body is placed and dragged', async () => {
    await named(page, 'combobox', 'New body').selectOption('boss')
    await button(page, 'Place by clicking').click()
    const { x, y, width, height } = await named(page, 'application', 'The arena').boundingBox()
    const [left, top] = [x + 0.4 * width, y + 0.75 * height]
    await page.mouse.click(left, top)
    await button(page, 'Place by clicking').click()
    const placed = await numberIn(page, 'Position X')
    await drag(
      page,
      [0, 75, 150].map((way) => [left + way, top - 40]),
    )
    await expect.poll(() => numberIn(page, 'Position X')).toBeGreaterThan(placed + 1)
    await editor.setNumber('Chargers: count', 2)
  })

  await test.step('the sheets', async () => {
    await named(page, 'textbox', 'Name of small enemy').fill('=작은 적')
    await page.keyboard.press('Enter')
    await expect(named(page, 'textbox', 'Name of boss')).toBeFocused()
    await editor.setNumber('Mass of =작은 적', 6)
    await editor.expectAccessible()
    await named(page, 'tab', 'Pair shares').click()
    await expect(named(page, 'spinbutton', 'Share of player against =작은 적')).toHaveAttribute('placeholder', '75')
    await editor.setNumber('Share of player against =작은 적', 40)
    await editor.setNumber('Share of crate against player', '')
    await editor.expectAccessible('.pane.bottom')
  })

  await test.step('one key saves both documents', async () => {
    await editor.choose('myscene', () => page.keyboard.press('ControlOrMeta+S'))
    await expect(page.getByText('Saved myscene.scenario.json')).toBeVisible()
    expect(readJson(folder, TABLE).pairs).toEqual([
      { a: 'player', b: 'boss', shares: [1, 0] },
      { a: 'player', b: '=작은 적', shares: [0.4, 0.25] },
    ])
    const { bodies } = readJson(folder, 'myscene.scenario.json')
    expect(bodies.filter(({ behavior }) => behavior === 'charge').map((body) => body.class)).toEqual([
      '=작은 적',
      '=작은 적',
    ])
    expect(bodies.map(({ id }) => id)).toContain('boss 1')
  })
})
