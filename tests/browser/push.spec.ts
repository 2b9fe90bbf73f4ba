import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { BOX, boxObj, projectJson, put, readJson } from './documents.ts'
import { CLI, expect, test } from './editor.ts'

const TABLE = 'game.masses.json'

/** What a designer sees and does in the Push-apart workspace. */
async function arenaOf(editor) {
  const { page } = editor
  await page.getByRole('tab', { name: 'Push-apart' }).click()
  const named = (role, name) => page.getByRole(role, { name, exact: true })
  const figure = async (name) => parseFloat(await named('group', name).innerText())
  return {
    page,
    named,
    figure,
    canvas: named('application', 'The arena'),
    player: async () => (await named('group', 'Player at').innerText()).split(',').map(Number),
    scene: (label) => named('combobox', 'Scene').selectOption({ label }),
    async step(count) {
      for (let step = 0; step < count; step++) await page.keyboard.press('.')
    },
    /** Plays until the arena's own clock reads `seconds`, however slow the machine. */
    async playUntil(seconds) {
      await named('button', 'Play').click()
      await expect.poll(() => figure('Time'), { intervals: [50], timeout: 120_000 }).toBeGreaterThan(seconds)
      await page.keyboard.press('p')
    },
    async saveScenario(name) {
      await editor.choose(name, () => named('button', 'Save scenario').click())
      await expect(page.getByText(`Saved ${name}`)).toBeVisible()
      return readJson(editor.folder, name)
    },
  }
}

/** Starts on a table with no mesh, which also spares the machine the sample's fracture. */
async function openArena({ folder, launch }) {
  put(folder, { [TABLE]: `\ufeff${JSON.stringify(DEFAULT_TABLE, null, 2).replaceAll('\n', '\r\n')}` })
  const editor = await launch(TABLE)
  return { editor, ...(await arenaOf(editor)) }
}

const positionOf = ({ bodies }, id) => bodies.find((body) => body.id === id).position

test('the keys steer the player into a crate, and jump, in 3D and 2D', async ({ folder, launch }) => {
  const { editor, page, named, scene, step, player, figure, saveScenario } = await openArena({ folder, launch })
  await scene('Push a crate')
  await named('radio', '30 Hz').click()
  await step(1)
  await page.keyboard.down('d')
  await step(3)
  await expect.poll(player).toEqual([-2.5, 0.9, 0])
  await step(12)
  await page.keyboard.up('d')
  await expect.poll(() => figure('Overlaps')).toBe(1)
  expect(await figure('Player shoved')).toBeGreaterThan(0.5)
  expect(positionOf(await saveScenario('crate.json'), 'crate 1')[0]).toBeGreaterThan(-0.9)

  await page.keyboard.press('r')
  await step(1)
  await page.keyboard.down('w')
  await page.keyboard.press('Space')
  await step(12)
  await page.keyboard.up('w')
  await expect.poll(player).toEqual([-3, 2.5, -2])

  await named('radio', '2D').click()
  await step(1)
  await page.keyboard.down('a')
  await step(6)
  await page.keyboard.up('a')
  await expect.poll(player).toEqual([-4, 0.9])
  await editor.expectAccessible()
})

test('the player slides off a head, stands on a solid one, and an edit takes effect in play', async ({
  folder,
  launch,
}) => {
  const { page, named, scene, playUntil, player } = await openArena({ folder, launch })
  await scene('Jump on a head')
  await named('radio', 'Solid').click()
  await named('radio', '240 Hz').click()
  await playUntil(1)
  expect(await player()).toEqual([0, 2.1, 0])
  await page.keyboard.press('p')
  await page.keyboard.press('c')
  await expect.poll(async () => (await player())[1]).toBe(0.9)
  await named('spinbutton', 'Height of player').fill('3')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await player())[1]).toBe(1.5)
  await expect(named('button', 'Pause')).toBeVisible()
})

test('the table is edited, undone and saved, and gives the same positions through `shardwright push`', async ({
  folder,
  launch,
}) => {
  const { editor, page, named, step, playUntil, saveScenario } = await openArena({ folder, launch })
  await named('textbox', 'Name of small enemy').fill('=작은 적')
  await page.keyboard.press('Enter')
  await expect(named('textbox', 'Name of boss')).toBeFocused()
  await editor.setNumber('Mass of =작은 적', 6)
  await named('button', 'Remove boss').click()
  await page.keyboard.press('ControlOrMeta+Z')
  await editor.expectAccessible()
  await named('tab', 'Pair shares').click()
  await expect(named('spinbutton', 'Share of player against =작은 적')).toHaveAttribute('placeholder', '75')
  await editor.setNumber('Share of player against =작은 적', 40)
  await editor.setNumber('Share of crate against player', '')
  await editor.setNumber('Chasers: count', 12)
  await editor.setNumber('Chargers: count', 2)
  await editor.setNumber('Chargers: speed', 7)
  await editor.expectAccessible()

  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.getByText(`Saved ${TABLE}`)).toBeVisible()
  const table = readJson(folder, TABLE)
  expect(table.pairs).toEqual([
    { a: 'player', b: 'boss', shares: [1, 0] },
    { a: 'player', b: '=작은 적', shares: [0.4, 0.25] },
  ])
  await editor.choose('game.csv', () => named('button', 'Export CSV').click())
  await expect(page.getByText('Saved game.csv')).toBeVisible()
  expect(readFileSync(join(folder, 'game.csv'), 'utf8')).toMatch(/^\ufeffName,Mass,.*'=작은 적"?,6,/s)

  await playUntil(1.5)
  const before = await saveScenario('before.json')
  await step(15)
  const after = await saveScenario('after.json')
  expect(after.bodies.filter(({ behavior, speed }) => behavior === 'charge' && speed === 7)).toHaveLength(2)
  // The saved table, with the arena's floor added.
  const classes = [...table.classes, before.table.classes.at(-1)]
  put(folder, { 'check.json': JSON.stringify({ ...before, table: { ...table, classes }, steps: 15 }) })
  const output = execFileSync(process.execPath, [CLI, 'push', join(folder, 'check.json'), '--json'], {
    encoding: 'utf8',
  })
  const { bodies, contacts } = JSON.parse(output)
  expect(contacts.length).toBeGreaterThan(0)
  expect(bodies).toHaveLength(16)
  expect(bodies).toEqual(after.bodies.map(({ id, position }) => ({ id, position })))

  await page.keyboard.press('ControlOrMeta+J')
  await expect(named('complementary', 'JSON view')).toContainText('"shardwright.masses"')
})

test('bodies are placed and dragged, and a saved scene opens again, but not a bad one', async ({ folder, launch }) => {
  const { editor, page, named, scene, canvas, player, saveScenario } = await openArena({ folder, launch })
  await scene('Push a crate')
  await named('combobox', 'New body').selectOption('boss')
  await named('button', 'Place by clicking').click()
  const { x, y, width, height } = await canvas.boundingBox()
  const [left, top] = [x + 0.4 * width, y + 0.75 * height]
  await page.mouse.click(left, top)
  await named('button', 'Place by clicking').click()
  const coordinate = async (axis) => Number(await named('spinbutton', `Position ${axis}`).inputValue())
  const placed = await coordinate('X')
  await page.mouse.move(left, top - 40)
  await page.mouse.down()
  await page.mouse.move(left + 150, top - 40, { steps: 3 })
  await page.mouse.up()
  await expect.poll(() => coordinate('X')).toBeGreaterThan(placed + 1)
  const saved = await saveScenario('scene.json')
  expect(positionOf(saved, 'boss 1')).toEqual([
    expect.closeTo(await coordinate('X'), 2),
    expect.closeTo(1.6, 6),
    expect.any(Number),
  ])

  await scene('Swarm')
  put(folder, { 'bad.json': JSON.stringify({ ...saved, bodies: [{ ...saved.bodies[0], class: 'troll' }] }) })
  await editor.choose('bad.json', () => named('button', 'Open').click())
  await expect(page.getByText('bad.json: bodies[0].class: unknown class "troll"')).toBeVisible()
  expect(await player()).toEqual([0, 0.9, 0])
  await editor.choose('scene.json', () => editor.menu('File', 'Open scenario…'))
  await expect.poll(player).toEqual([-3, 0.9, 0])
  await expect(named('combobox', 'Selected')).toContainText('boss 1')
  await expect(page).toHaveTitle(/^game/)
})

test('the rubble is the current fracture, with its hulls and masses, and the player wades through it', async ({
  folder,
  launch,
}) => {
  put(folder, { 'box.obj': boxObj(0.2), [BOX]: projectJson() })
  const { page, scene, player, saveScenario } = await arenaOf(await launch(BOX))
  await scene('Walk through the rubble')
  await expect(page.getByText('with their real hulls')).toBeVisible()
  const rubbleOf = ({ bodies }) => bodies.filter((body) => body.class === 'rubble')
  const before = rubbleOf(await saveScenario('before.json'))
  expect(before.map(({ shape }) => shape.type)).toEqual(Array(8).fill('hull'))
  expect(before.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(2300 * 0.2 ** 3, 3)
  await page.keyboard.down('d')
  await expect.poll(async () => (await player())[0]).toBeGreaterThan(0)
  await page.keyboard.up('d')
  await page.keyboard.press('p')
  const after = rubbleOf(await saveScenario('after.json'))
  expect(after.some(({ position }, index) => Math.abs(position[2] - before[index].position[2]) > 0.05)).toBe(true)
})
