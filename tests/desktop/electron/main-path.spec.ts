import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { test } from './app.ts'

const PROJECT = 'post.shardwright.json'

test('a designer drops a mesh, strikes it, exports it, and saves on closing', async ({ folder, start }) => {
  copyFileSync('tests/fixtures/version-1/post.obj', join(folder, 'post.obj'))
  const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))
  let app = await start()
  const count = () => app.page.getByRole('spinbutton', { name: 'Fragments', exact: true })
  const expectBroken = (text) => expect(app.page.getByRole('contentinfo').getByText(text)).toBeVisible()
  async function setCount(value) {
    await count().fill(String(value))
    await count().press('Enter')
    await count().blur()
    await expectBroken(`${value} fragments`)
  }

  await test.step('the sample breaks, under native menus', async () => {
    await expectBroken(/\d+ fragments/)
    await expect(app.page.getByRole('menubar')).toHaveCount(0)
    await app.menu('View', /^Fracture$/)
    expect((await app.item('View', /^Fracture$/)).checked).toBe(true)
  })

  await test.step('drop, strike and undo', async () => {
    await app.drop('post.obj')
    await expect(app.page).toHaveTitle(/post/)
    await setCount(12)
    await app.page.getByRole('region', { name: 'Viewport' }).click()
    await setCount(9)
    await app.menu('Edit', /^Undo/)
    await expectBroken('12 fragments')
  })

  await test.step('Undo in the menu takes back typing, while there is some', async () => {
    await count().press('End')
    await count().pressSequentially('3')
    await app.menu('Edit', /^Undo/)
    await expect(count()).toHaveValue('12')
    await count().blur()
  })

  await test.step('Alt reaches the menu bar alone, but not after an orbit', async () => {
    const { keyboard, mouse } = app.page
    const unhandled = await app.page.evaluateHandle(() => {
      const list = []
      addEventListener('keyup', (event) => list.push(!event.defaultPrevented))
      return list
    })
    await keyboard.down('Alt')
    await app.page.getByRole('region', { name: 'Viewport' }).hover()
    await mouse.down()
    await mouse.up()
    await keyboard.up('Alt')
    await keyboard.press('Alt')
    expect(await unhandled.jsonValue()).toEqual([false, true])
  })

  await test.step('export and save', async () => {
    await app.willChoose('out')
    await app.page.getByRole('button', { name: 'Export', exact: true }).click()
    await expect.poll(() => existsSync(join(folder, 'out/post.fracture.json'))).toBe(true)
    expect(json('out/post.fracture.json')).toMatchObject({
      fragments: { length: 12 },
      settings: { impacts: { length: 1 } },
    })
    await app.willChoose(PROJECT)
    await app.menu('File', /^Save project$/)
    await expect.poll(() => existsSync(join(folder, PROJECT))).toBe(true)
    execFileSync(process.execPath, [resolve('dist/cli/shardwright.js'), 'fracture', PROJECT, '--out', 'cli'], {
      cwd: folder,
      env: { ...process.env, SHARDWRIGHT_DATA: join(folder, '../data') },
    })
    const contents = (name) =>
      readdirSync(join(folder, name)).map((file) => readFileSync(join(folder, name, file), 'base64'))
    expect(contents('out').join() === contents('cli').join(), 'the same bytes as the command line').toBe(true)
  })

  await test.step('the close question: Cancel, then Save', async () => {
    await setCount(7)
    await app.close('Cancel')
    await setCount(6)
    await app.close('Save')
    expect(await app.exited).toEqual([0, null])
    expect(json(PROJECT).settings.fragments).toBe(6)
  })

  await test.step('the project opens from the command line, with nothing to recover', async () => {
    app = await start(PROJECT)
    await expectBroken('6 fragments')
    await expect(app.page.getByRole('dialog')).toHaveCount(0)
  })
})
