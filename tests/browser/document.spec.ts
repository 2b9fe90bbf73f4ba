import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BOX, boxObj, expectBroken, projectJson, put, putBox, readJson, save, unsavedMark } from './documents.ts'
import { expect, test } from './editor.ts'

test('a project is saved with relative paths, which follow Save as and its undo history', async ({
  folder,
  launch,
}) => {
  put(folder, { 'meshes/벽 A.OBJ': boxObj(), 'meshes/other.obj': boxObj(2) })
  const editor = await launch('meshes/벽 A.OBJ')
  const { page } = editor
  await editor.setNumber('Fragments', 6)
  await editor.choose('first', () => page.keyboard.press('ControlOrMeta+S'))
  await expect(unsavedMark(page)).toBeHidden()
  const first = readJson(folder, 'first.shardwright.json')
  expect(first).toMatchObject({ version: 2, source: { file: 'meshes/벽 A.OBJ' }, settings: { fragments: 6 } })
  expect(first.policy.hash).toMatch(/[0-9a-f]{8}/)

  await editor.choose('meshes/other.obj', () => editor.menu('File', 'Replace mesh, keeping the settings…'))
  await expect(unsavedMark(page)).toBeVisible()
  await editor.choose('deep/er/second.shardwright.json', () => editor.menu('File', 'Save project as…'))
  await expect(page).toHaveTitle('second - Shardwright')
  expect(readJson(folder, 'deep/er/second.shardwright.json').source.file).toBe('../../meshes/other.obj')

  await page.keyboard.press('ControlOrMeta+Z')
  await expect(unsavedMark(page)).toBeVisible()
  await save(page)
  expect(readJson(folder, 'deep/er/second.shardwright.json')).toEqual({
    ...first,
    source: { ...first.source, file: '../../meshes/벽 A.OBJ' },
  })
})

test('a drag is one undo step, and one edit changes one line of the file', async ({ folder, launch }) => {
  putBox(folder)
  const { page } = await launch(BOX)
  const count = page.getByRole('spinbutton', { name: 'Fragments', exact: true })
  for (const control of [page.getByRole('slider', { name: 'Fragments', exact: true }), count]) {
    await control.hover()
    const { x, y, width, height } = await control.boundingBox()
    await page.mouse.down()
    await page.mouse.move(x + width / 2 + 18, y + height / 2, { steps: 4 })
    await page.mouse.up()
    await expect(count).not.toHaveValue('8')
    const dragged = await count.inputValue()
    await page.keyboard.press('ControlOrMeta+Z')
    await expect(count).toHaveValue('8')
    await expect(unsavedMark(page)).toBeHidden()
    await page.keyboard.press('ControlOrMeta+Shift+Z')
    await expect(count).toHaveValue(dragged)
    await page.getByRole('button', { name: 'Undo', exact: true }).click()
  }

  const versions = []
  for (const typed of ['9', '10']) {
    // Saving takes a number that is typed but not yet entered.
    await count.fill(typed)
    await page.keyboard.press('ControlOrMeta+S')
    await expect.poll(() => readJson(folder, BOX).settings.fragments).toBe(Number(typed))
    await expect(unsavedMark(page)).toBeHidden()
    versions.push(readFileSync(join(folder, BOX), 'utf8').split('\n'))
  }
  expect(versions[1].filter((line, index) => line !== versions[0][index])).toEqual(['    "fragments": 10,'])
})

test('unsaved work is recovered after a kill, and only until it is saved', async ({ folder, launch }) => {
  putBox(folder)
  const drafts = () =>
    (existsSync(join(folder, '../data/drafts')) ? readdirSync(join(folder, '../data/drafts')) : []).filter((name) =>
      name.endsWith('.json'),
    )
  const killed = await launch(BOX)
  await killed.setNumber('Fragments', 13)
  await expect.poll(drafts).toHaveLength(1)
  await killed.kill()

  const { page } = await launch(BOX, { wait: false })
  await page.getByRole('dialog', { name: 'Recover unsaved work?' }).getByRole('button', { name: 'Recover' }).click()
  await expectBroken(page, 13)
  await expect(unsavedMark(page)).toBeVisible()
  expect(readJson(folder, BOX).settings.fragments).toBe(8)
  await save(page)
  expect(readJson(folder, BOX).settings.fragments).toBe(13)
  await expect.poll(drafts).toEqual([])
})

test('a full or read-only disk gives a message and loses nothing @browser', async ({ folder, launch }) => {
  putBox(folder)
  const editor = await launch(BOX, { preload: new URL('failing-disk.mjs', import.meta.url).href })
  const { page } = editor
  await editor.setNumber('Fragments', 11)
  for (const [fault, cause] of Object.entries({ ENOSPC: 'disk is full', EROFS: 'read-only', EACCES: 'permission' })) {
    put(folder, { fault })
    await page.keyboard.press('ControlOrMeta+S')
    await expect(page.getByRole('alert').filter({ hasText: cause })).toContainText(BOX)
    await expect(unsavedMark(page)).toBeVisible()
    expect(readFileSync(join(folder, BOX), 'utf8')).toBe(projectJson())
    expect(readdirSync(folder).sort()).toEqual(['box.obj', BOX, 'fault'])
  }
  rmSync(join(folder, 'fault'))
  await save(page)
  expect(readJson(folder, BOX).settings.fragments).toBe(11)
})

test('a moved mesh asks where it went', async ({ folder, launch }) => {
  put(folder, { 'moved/box.obj': boxObj(), [BOX]: projectJson() })
  const editor = await launch(BOX, { wait: false })
  const question = editor.page.getByRole('dialog', { name: 'Where is box.obj?' })
  await editor.choose('moved/box.obj', () => question.getByRole('button', { name: 'Locate…' }).click())
  await expectBroken(editor.page, 8)
  await expect(unsavedMark(editor.page)).toBeVisible()
  await save(editor.page)
  expect(readJson(folder, BOX).source.file).toBe('moved/box.obj')
})

test("a file that can't be used is refused by name, and the open document stays", async ({ folder, launch }) => {
  const refusals = {
    'future.shardwright.json': [projectJson('box.obj', { version: 2, more: 1 }), 'from a newer Shardwright'],
    'wrong.shardwright.json': [projectJson('box.obj', { settings: { seed: 'x' } }), 'settings.seed'],
    'cut.shardwright.json': [projectJson().slice(0, 40), 'is not JSON'],
    'other.json': ['[]', 'format'],
    'empty.glb': ['', 'empty'],
    'scene.blend': ['BLENDER-v304', 'Blender'],
  }
  putBox(folder)
  const editor = await launch(BOX)
  await editor.setNumber('Fragments', 7)
  for (const [name, [content, cause]] of Object.entries(refusals)) {
    put(folder, { [name]: content })
    await editor.choose(name, () => editor.page.keyboard.press('ControlOrMeta+O'))
    const notice = editor.page.getByRole('alert').filter({ hasText: name })
    await expect(notice).toContainText(cause)
    await notice.getByRole('button', { name: 'Dismiss' }).click()
  }
  await expect(editor.page).toHaveTitle('• box - Shardwright')
  await expectBroken(editor.page, 7)
})

test('a mesh or side file that changes on disk is offered for reloading', async ({ folder, launch }) => {
  const header = 'mtllib box.mtl\nusemtl paint'
  put(folder, {
    'box.obj': boxObj(1, header),
    'box.mtl': 'newmtl paint\nKd 1 0 0\n',
    [BOX]: projectJson('box.obj', { exportFolder: 'out' }),
  })
  const { page } = await launch(BOX)
  await expectBroken(page, 8)
  const reload = (name) =>
    page
      .getByRole('alert')
      .filter({ hasText: `${name} has changed on disk` })
      .getByRole('button', { name: 'Reload' })
      .click()

  put(folder, { 'box.mtl': 'newmtl paint\nKd 0 0.5 0\n' })
  await reload('box.mtl')
  // Many tools save under another name and then rename.
  put(folder, { 'box.tmp': boxObj(2, header) })
  renameSync(join(folder, 'box.tmp'), join(folder, 'box.obj'))
  await reload('box.obj')
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+E')
    const { fragments } = readJson(folder, 'out/box.fracture.json')
    expect(fragments.reduce((sum, { volume }) => sum + volume, 0)).toBeCloseTo(8, 3)
  }).toPass({ intervals: [1000], timeout: 60_000 })
})

test('a project that another program changed is not overwritten without asking', async ({ folder, launch }) => {
  putBox(folder)
  const editor = await launch(BOX)
  await editor.setNumber('Fragments', 5)
  put(folder, { [BOX]: projectJson('box.obj', { exportFolder: 'theirs' }) })
  await editor.page.keyboard.press('ControlOrMeta+S')
  await editor.page.getByRole('dialog', { name: 'Replace the file?' }).getByRole('button', { name: 'Cancel' }).click()
  expect(readJson(folder, BOX).exportFolder).toBe('theirs')
  await expect(unsavedMark(editor.page)).toBeVisible()
})
