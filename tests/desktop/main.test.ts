import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { startDesktopApp } from './desktop-app.ts'

let scratch
beforeEach(() => void (scratch = resolve(realpathSync(mkdtempSync(join(tmpdir(), 'shardwright-'))))))
afterEach(() => rmSync(scratch, { recursive: true }))

const start = (options = {}) => startDesktopApp(scratch, { documents: scratch, ...options })

function eventsOf(bridge) {
  const events = []
  bridge.listen((event) => events.push(event))
  return events
}

test('the window is sandboxed, and can neither navigate nor open another', async () => {
  const { window } = await start()
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true })
  expect(window.options.webPreferences.nodeIntegration).toBeFalsy()
  const preventDefault = vi.fn()
  window.webContents.emit('will-navigate', { preventDefault })
  expect(preventDefault).toHaveBeenCalled()
  expect(window.webContents.openHandler({})).toEqual({ action: 'deny' })
})

test('app:// serves the editor and nothing beside it', async () => {
  const { seen, window } = await start()
  expect(seen.schemes).toMatchObject([{ scheme: 'app', privileges: { standard: true, secure: true } }])
  const get = (url) => seen.protocols.get('app')({ url })
  expect(await (await get(window.url)).text()).toContain('Content-Security-Policy')
  expect((await get(`${window.url}..%2f..%2fpackage.json`)).status).toBe(404)
  expect((await get('app://other/index.html')).status).toBe(404)
})

test('the bridge writes and reads real files, and returns errors as values', async () => {
  const bridge = (await start()).preload()
  expect(Object.keys(bridge)).toEqual(['call', 'listen', 'pathOf'])
  const path = join(scratch, 'a/b.bin')
  await bridge.call('write', [[{ path, bytes: Uint8Array.of(0, 255) }]])
  expect([...readFileSync(path)]).toEqual([0, 255])
  expect([...(await bridge.call('read', [path])).value]).toEqual([0, 255])
  expect(await bridge.call('read', [join(scratch, 'gone.glb')])).toEqual({
    error: expect.stringContaining('gone.glb'),
    isInputError: true,
  })
  expect(bridge.pathOf(new File([], 'wall.glb'))).toBe('/dropped/wall.glb')
})

test('a foreign frame, an unknown method and wrong arguments are refused', async () => {
  const { preload } = await start()
  expect((await preload('app://other/').call('session', [])).error).toBe('Foreign sender.')
  expect((await preload().call('constructor', [])).error).toMatch(/no such method/)
  expect((await preload().call('read', ['relative.glb'])).error).toMatch(/absolute path/)
})

test('dialogs are native, start where they are told, and can be cancelled', async () => {
  const { seen, preload } = await start()
  const chosen = join(scratch, 'out')
  seen.answers.push(chosen, undefined)
  expect(await preload().call('chooseFolder', [{ title: 'Export', defaultPath: scratch }])).toEqual({ value: chosen })
  expect(await preload().call('chooseSave', [{ title: 'Save' }])).toEqual({ value: undefined })
  expect(resolve(seen.dialogs[0].defaultPath)).toBe(scratch)
  expect(seen.dialogs[0].properties).toContain('openDirectory')
})

test('menus are native: commands go to the page, and the clipboard goes by roles', async () => {
  const { seen, preload } = await start()
  const bridge = preload()
  const events = eventsOf(bridge)
  const undo = { id: 'undo', label: 'Undo R&D', shortcut: 'Mod+Z', enabled: true }
  await bridge.call('setMenus', [[{ title: 'Edit', groups: [[undo]] }]])
  const [first, ...rest] = seen.menu.find(({ label }) => label === 'Edit').submenu
  expect(first).toMatchObject({ label: 'Undo R&&D', accelerator: 'CommandOrControl+Z' })
  expect(rest.map(({ role, type }) => role ?? type)).toEqual(['separator', 'cut', 'copy', 'paste', 'selectAll'])
  first.click()
  expect(events).toEqual([{ type: 'command', id: 'undo' }])
})

test('a ticked item stays ticked until the page says otherwise', async () => {
  const { seen, preload } = await start()
  const train = { id: 'train', label: 'Train', enabled: true, checked: true }
  await preload().call('setMenus', [[{ title: 'View', groups: [[train]] }]])
  // Electron toggles an item before it tells of the click.
  const item = { checked: false }
  seen.menu.find(({ label }) => label === 'View').submenu[0].click(item)
  expect(item.checked).toBe(true)
})

test('without a Documents folder, work starts at home', async () => {
  const { preload } = await start({ documents: undefined })
  expect(resolve((await preload().call('session', [])).value.folders[0])).toBe(homedir())
})

test('a failure to start is shown before the app exits', async () => {
  const { seen } = await start({ fault: new Error('No screen') })
  expect(seen).toMatchObject({ exitCode: 1, dialogs: [{ content: 'No screen' }] })
})

test('closing with unsaved work asks first', async () => {
  const { seen, window, preload } = await start()
  const bridge = preload()
  const events = eventsOf(bridge)
  await bridge.call('setUnsaved', [['wall']])
  seen.answers.push(2, 0, 1)
  for (let time = 0; time < 3; time++) window.close()
  await expect
    .poll(() => events)
    .toEqual([
      { type: 'close', save: true },
      { type: 'close', save: false },
    ])
  expect(seen.dialogs[0].message).toBe('Save your changes to wall?')
  expect(window.state.destroyed).toBe(false)
  // This page never answers, like one that has hung.
  await expect.poll(() => window.state.destroyed, { timeout: 20_000 }).toBe(true)
})

test('the window comes back at its size, and on a display that exists', async () => {
  const { window } = await start()
  window.bounds = { x: 700, y: 100, width: 1100, height: 700 }
  window.maximize()
  window.close()
  await expect.poll(() => window.state.destroyed).toBe(true)
  const again = (await start()).window
  expect(again.bounds).toEqual(window.bounds)
  expect(again.isMaximized()).toBe(true)
  const small = await start({ workArea: { x: 0, y: 0, width: 1280, height: 640 } })
  expect(small.window.bounds).toEqual({ x: 180, y: 0, width: 1100, height: 640 })
  writeFileSync(join(scratch, 'data/window.json'), '{ "bounds": ')
  expect((await start()).window.bounds).toMatchObject({ width: 1440, height: 900 })
})

test('files open from the command line, from Finder and from a second instance', async () => {
  const [a, b, c] = ['a.glb', 'b.glb', 'c.glb'].map((name) => join(scratch, name))
  const { app, window, preload } = await start({ packaged: false, args: ['--no-sandbox', '.', a] })
  const bridge = preload()
  const events = eventsOf(bridge)
  app.emit('open-file', { preventDefault() {} }, b)
  expect((await bridge.call('session', [])).value.launchFiles).toEqual([a, b])

  const second = await start({ hasLock: false, args: [c] })
  expect(second.seen).toMatchObject({ quit: true, windows: [] })
  app.emit('second-instance', {}, [], scratch, second.seen.lockData)
  expect(events).toEqual([{ type: 'open', path: c }])
  expect(window.state.focused).toBe(true)
})

test('a crashed page is loaded again', async () => {
  const { window } = await start()
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' })
  expect(window.webContents.reloads).toBe(1)
})

test.each([
  [{ fragments: '60' }, 0],
  [{ alert: 'No WebGL' }, 1],
])('--smoke-test, on seeing %o, exits with %i', async (outcome, code) => {
  const states = [{}, outcome]
  const { seen } = await start({ args: ['--smoke-test'], evaluate: async () => states.shift() })
  await expect.poll(() => seen.exitCode, { timeout: 10_000 }).toBe(code)
})
