import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { SMOKE_PROBE } from '../../src/shared/smoke-probe.ts'
import { unlikeCommand } from '../editor/command.ts'
import { put, readJson } from '../editor/files.ts'
import { CRATE, PNG } from '../editor/meshes.ts'
import { expect, test } from './editor.ts'
import {
  button,
  centreOf,
  choose,
  expectBroken,
  named,
  picture,
  save,
  settle,
  unfold,
  unsavedMark,
  viewport,
} from './page.ts'

test('a newcomer exports the sample, then drops a mesh, strikes it, watches it fall and exports that', async ({
  folder,
  launch,
}) => {
  const editor = await launch()
  const { page } = editor
  await expect.poll(() => page.evaluate(SMOKE_PROBE)).toEqual({ fragments: expect.stringMatching(/^\d+$/) })
  await expect(unsavedMark(page)).toBeHidden()
  const [sample] = (await page.title()).split(' ')
  await editor.choose('first', () => button(page, 'Export').click())
  await expect(page.getByText('Export is up to date')).toBeVisible()
  expect(existsSync(join(folder, `first/${sample}.fracture.json`))).toBe(true)

  put(folder, { ...CRATE, 'inside.png': PNG })
  await editor.drop(...Object.keys(CRATE))
  await button(page, "Don't save").click()
  await expect(named(page, 'application', 'The break of crate.obj')).toBeVisible()
  await editor.setNumber('Fragments', 12)
  await named(page, 'radio', 'Radial').click()
  await settle(page)
  await page.mouse.click(...(await centreOf(viewport(page))))
  await expectBroken(page, 12)
  const together = await picture(page)
  await page.getByRole('slider', { name: 'Explode' }).press('End')
  expect(await picture(page)).not.toBe(together)

  await button(page, 'Play').click()
  await expect(page.getByRole('group', { name: 'Knocked out' })).toHaveText(/^[1-9]\d* of 12/)
  await button(page, 'Stop').click()

  await choose(page, 'Material', 'Stone')
  for (const section of ['Mass and strength', 'Broken faces']) await unfold(page, section)
  await editor.setNumber('Total mass', 120)
  await editor.choose('inside.png', () => named(page, 'group', 'Colour map').getByRole('button').click())
  await editor.setNumber('Tile size', 0.25)
  await editor.choose('out', () => button(page, 'Export').click())
  await expect(page.getByText('Export is up to date')).toBeVisible()
  const { material, impacts, fragments } = readJson(folder, 'out/crate.fracture.json')
  expect([material, impacts.length, fragments.length]).toEqual(['stone', 1, 12])
  expect(impacts[0]).toMatchObject({ point: [expect.anything(), expect.anything(), 1], direction: [0, 0, -1] })
  expect(fragments.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(120, 2)
  await editor.choose('crate', () => page.keyboard.press('ControlOrMeta+S'))
  await expect(unsavedMark(page)).toBeHidden()
  expect(unlikeCommand(folder, 'out', 'crate.shardwright.json')).toEqual([])

  await editor.menu('File', 'Export options…')
  await page.getByRole('spinbutton', { name: 'Seeds' }).fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Exported 5 files')).toBeVisible()
  await page.keyboard.press('r')
  await expect(page.getByText('Export is out of date')).toBeVisible()
  await save(page)
})
