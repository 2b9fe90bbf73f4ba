import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createFileService } from '../../src/node/host/file-service.ts'
import { serveEditor } from '../../src/node/host/server.ts'
import { join, resolve } from '../../src/shared/paths.ts'
import { rescueAddress, rescuedDrafts } from '../../src/shared/rescue.ts'
import { fromForm, toForm } from '../../src/shared/wire.ts'

const root = resolve(realpathSync(mkdtempSync(join(tmpdir(), 'shardwright-'))))
const at = (path) => `${root}/${path}`
const bytes = Uint8Array.of(0, 13, 10, 255)
const start = () =>
  serveEditor(createFileService({ launchFiles: [], folders: [at('granted')], confined: true }), at('pages'))
let server

beforeAll(async () => {
  process.env.SHARDWRIGHT_DATA = at('data')
  for (const folder of ['granted', 'granted-not', 'pages']) mkdirSync(at(folder))
  writeFileSync(at('pages/index.html'), 'editor')
  writeFileSync(at('granted/wall.obj'), 'wall')
  writeFileSync(at('granted-not/private.txt'), 'private')
  symlinkSync(at('granted-not'), at('granted/door'), 'junction')
  symlinkSync(at('granted-not/private.txt'), at('granted/link.txt'))
  symlinkSync(at('granted-not/new.txt'), at('granted/broken.txt'))
  symlinkSync(at('granted/wall.obj'), at('granted/alias.obj'))
  server = await start()
})

afterAll(() => {
  server.close()
  rmSync(root, { recursive: true })
})

async function call(method, ...args) {
  const response = await fetch(`${server.url}host`, { method: 'POST', body: toForm({ method, args }) })
  return fromForm(await response.formData())
}

/** Unlike fetch, this sends the path and the headers exactly as given. */
function statusOf(path, headers = {}) {
  const { hostname, port } = new URL(server.url)
  return new Promise((done) => get({ hostname, port, path, headers }, (response) => done(response.resume().statusCode)))
}

describe('who may connect', () => {
  test('only this computer, with a token that is new at each launch', async () => {
    const other = await start()
    other.close()
    const { hostname, pathname, origin } = new URL(server.url)
    expect(hostname).toBe('127.0.0.1')
    expect(await statusOf(pathname)).toBe(200)
    for (const path of ['/', '/index.html', '/host', new URL(other.url).pathname])
      expect(await statusOf(path)).toBe(403)
    expect(
      (await fetch(`${origin}/host`, { method: 'POST', body: toForm({ method: 'session', args: [] }) })).status,
    ).toBe(403)
  })

  test('a foreign Host or Origin is refused even with the token', async () => {
    const { pathname, origin, port } = new URL(server.url)
    expect(await statusOf(pathname, { Origin: origin })).toBe(200)
    expect(await statusOf(pathname, { Host: `other.invalid:${port}` })).toBe(403)
    expect(await statusOf(pathname, { Origin: 'http://other.invalid' })).toBe(403)
    expect(await statusOf(pathname, { Origin: 'null' })).toBe(403)
  })

  test('pages come from the pages folder alone', async () => {
    const { pathname } = new URL(server.url)
    expect(await statusOf(`${pathname}../granted/wall.obj`)).toBe(404)
    expect(await statusOf(`${pathname}%2e%2e/granted/wall.obj`)).toBe(404)
  })

  test('a malformed call is refused, and the server goes on', async () => {
    expect((await fetch(`${server.url}host`, { method: 'POST', body: 'nonsense' })).status).toBe(400)
    expect((await call('toString')).error).toMatch(/no such method/)
    expect((await call('dropDraft', '../recent')).error).toMatch(/Wrong arguments/)
    expect((await call('keepCopies', [{ path: 'a/../../b', bytes }])).error).toMatch(/Wrong arguments/)
    expect((await call('session')).value.folders).toEqual([at('granted')])
  })
})

describe('granted folders', () => {
  test('bytes and odd names survive the trip', async () => {
    const path = at('granted/새 폴더/a #1 100%.bin')
    await call('write', [{ path, bytes }])
    expect((await call('read', path)).value).toEqual(bytes)
    expect((await call('list', at('granted/새 폴더'))).value).toEqual([{ name: 'a #1 100%.bin', isFolder: false }])
  })

  test.each([
    'granted-not/private.txt',
    'granted/../granted-not/private.txt',
    'granted/door/private.txt',
    'granted/door/new/new.txt',
    'granted/link.txt',
    'granted/broken.txt',
  ])('%s is out of reach', async (name) => {
    const path = at(name)
    const first = { path: at('granted/first.bin'), bytes }
    const replies = ['read', 'stamp', 'list', 'addRecentFile'].map((method) => call(method, path))
    for (const { error } of await Promise.all([...replies, call('write', [first, { path, bytes }])])) {
      expect(error).toMatch(/outside the folders granted/)
    }
    expect(await call('findSide', at('granted/wall.obj'), `../${name}`)).toEqual({})
    expect(readFileSync(at('granted-not/private.txt'), 'utf8')).toBe('private')
    expect(existsSync(first.path)).toBe(false)
  })

  test('a link that stays inside works', async () => {
    expect(Buffer.from((await call('read', at('granted/alias.obj'))).value).toString()).toBe('wall')
  })

  test('dropped copies can be read but not changed', async () => {
    const path = `${(await call('keepCopies', [{ path: 'textures/a.png', bytes }])).value}/textures/a.png`
    expect((await call('read', path)).value).toEqual(bytes)
    expect((await call('write', [{ path, bytes }])).error).toMatch(/outside/)
  })
})

test('recent files are newest first, once each, ten at most, and still there', async () => {
  const paths = Array.from({ length: 12 }, (_, index) => at(`granted/${index}.obj`))
  for (const path of [...paths, paths[5]]) {
    writeFileSync(path, '')
    await call('addRecentFile', path)
  }
  rmSync(paths[10])
  expect((await call('recentFiles')).value).toEqual([5, 11, 9, 8, 7, 6, 4, 3, 2].map((index) => paths[index]))
})

test("another running editor's draft is not offered, and a damaged one is passed over", async () => {
  const draft = {
    id: crypto.randomUUID(),
    format: 'f',
    name: 'wall',
    folder: at('granted'),
    text: '{}',
    time: Date.now(),
  }
  await call('keepDraft', draft)
  writeFileSync(at('data/drafts/damaged.json'), '{')
  expect((await call('drafts')).value).toEqual([draft])
  writeFileSync(at(`data/drafts/${draft.id}.json`), JSON.stringify({ draft, pid: process.ppid }))
  expect((await call('drafts')).value).toEqual([])
})

test("a stranded tab's work goes to the address of a new launch, and to no other", async () => {
  const draft = {
    id: crypto.randomUUID(),
    format: 'f',
    name: '벽',
    folder: at('granted'),
    text: '{}',
    stamp: '1:2',
    typed: '{',
    time: 1,
  }
  const { address } = rescueAddress(` ${server.url}\nThe editor may use`, [draft])
  expect(await (await fetch(address)).text()).toBe('editor')
  for (const rescued of rescuedDrafts(new URL(address).hash)) await call('keepDraft', rescued)
  expect((await call('drafts')).value).toContainEqual(draft)
  expect(rescuedDrafts('')).toEqual([])
  for (const pasted of ['', new URL(server.url).origin, server.url.replace('127.0.0.1', 'other.invalid')])
    expect(rescueAddress(pasted, [draft])).toEqual({ problem: expect.stringContaining('whole address') })
})
