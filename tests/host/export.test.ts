import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeEach, describe, expect, test } from 'vitest'
import { intactGlb } from '../../src/core/export/models.ts'
import { createFileService } from '../../src/node/host/file-service.ts'
import { readModel } from '../../src/node/read-files.ts'
import { temporaryIn } from '../../src/node/temporary-files.ts'
import { writeFiles } from '../../src/node/write-files.ts'
import { folderWith, OBJ } from '../files/helpers.ts'

const TALL = OBJ.replaceAll(' 3\nv', ' 5\nv')
let root, service
const at = (path) => join(root, path)
const listed = () => readdirSync(at('out')).sort()
const filesOf = (...stems) => stems.flatMap((stem) => [`${stem}.fracture.json`, `${stem}.fractured.glb`])

beforeEach(() => {
  root = folderWith({ 'a/model.obj': OBJ, 'b/model.obj': TALL, 'secret/model.obj': OBJ })
  process.env.SHARDWRIGHT_DATA = at('data')
  service = createFileService({ launchFiles: [], folders: ['a', 'b', 'out'].map(at), confined: true })
})

async function exportOf(source, { name = 'model', variants = [''], csv, replaces = false, scale, ...more } = {}) {
  const intact = `${name}.intact.glb`
  const files = [{ name: intact, bytes: intactGlb(name, (await readModel(at(source), { scale })).model) }]
  for (const stem of variants.map((variant) => name + variant)) {
    const preset = { format: 'shardwright.fracture', model: `${stem}.fractured.glb`, intact }
    files.push({ name: preset.model, bytes: Buffer.from('pieces') })
    files.push({ name: `${stem}.fracture.json`, bytes: Buffer.from(JSON.stringify(preset)) })
    if (csv) files.push({ name: `${stem}.fragments.csv`, bytes: Buffer.from(csv) })
  }
  return service.writeExport({ folder: at('out'), name, source: at(source), inputs: [], files, ...more }, replaces)
}

describe("another prop's export of the same name", () => {
  test('is replaced only when that is asked for', async () => {
    await exportOf('a/model.obj', { variants: ['.seed-1'] })
    const before = readFileSync(at('out/model.intact.glb'))
    expect(await exportOf('b/model.obj')).toEqual({
      kind: 'taken',
      message: expect.stringContaining(join('a', 'model.obj')),
    })
    expect(readFileSync(at('out/model.intact.glb'))).toEqual(before)
    expect((await exportOf('b/model.obj', { replaces: true })).kind).toBe('written')
    expect(listed()).toEqual([...filesOf('model'), 'model.intact.glb'])
    expect((await exportOf('a/model.obj')).kind).toBe('taken')
  })

  test('the same prop is quiet: rescaled, remodelled or moved', async () => {
    await exportOf('a/model.obj')
    expect((await exportOf('a/model.obj', { scale: 2 })).kind).toBe('written')
    writeFileSync(at('a/model.obj'), TALL)
    expect((await exportOf('a/model.obj')).kind).toBe('written')
    expect((await exportOf('b/model.obj')).kind).toBe('written')
  })

  test("on another computer, and for release 1's exports, the shape tells", async () => {
    cpSync('tests/fixtures/version-1', at('out'), { recursive: true })
    expect((await exportOf('a/model.obj', { name: 'post' })).kind).toBe('taken')
    const { removed } = await exportOf('out/post.obj', { name: 'post', scale: 0.1, variants: ['.seed-1'] })
    expect(removed.map((path) => resolve(path)).sort()).toEqual(filesOf('post').map((name) => at(`out/${name}`)))
  })

  test('a note does not vouch for a file that someone else has replaced since', async () => {
    await exportOf('b/model.obj')
    const theirs = readFileSync(at('out/model.intact.glb'))
    await exportOf('a/model.obj', { replaces: true })
    writeFileSync(at('out/model.intact.glb'), theirs)
    expect((await exportOf('a/model.obj')).kind).toBe('taken')
  })
})

describe('its own earlier set', () => {
  test('goes, and nothing else does', async () => {
    await exportOf('b/model.obj', { name: 'model.seed-9' })
    await exportOf('a/model.obj', {
      variants: ['.seed-1', '.seed-2', '.impact-1.seed-3'],
      csv: 'Name,Material,Volume,Mass,',
    })
    cpSync(at('out/model.seed-1.fracture.json'), at('out/model.seed-7.fracture.json'))
    const own = ['model.seed-1.fragments.csv', 'model.seed-2.fractured.glb.meta', 'model.seed-8.fracture.json']
    for (const name of own) writeFileSync(at(`out/${name}`), 'notes')
    await exportOf('a/model.obj', { variants: ['.seed-1'] })
    const others = [...filesOf('model.seed-9'), 'model.seed-9.intact.glb', 'model.seed-7.fracture.json', ...own]
    expect(listed()).toEqual([...filesOf('model.seed-1'), 'model.intact.glb', ...others].sort())
  })

  test('a table that was saved beside it is no part of it', async () => {
    await exportOf('a/model.obj')
    writeFileSync(at('out/model.fragments.csv'), 'Name,Material,Volume,Mass,')
    expect(await exportOf('a/model.obj')).toEqual({ kind: 'written', removed: [] })
  })

  test('stays if the new one fails, or is made from it', async () => {
    await exportOf('a/model.obj', { variants: ['.seed-1'] })
    const before = listed()
    await expect(exportOf('a/model.obj', { inputs: [at('out/model.intact.glb')] })).rejects.toThrow(/is an input/)
    expect(listed()).toEqual(before)
    await exportOf('a/model.obj', { inputs: [at('out/model.seed-1.fractured.glb')] })
    expect(listed()).toEqual([...before, ...filesOf('model')].sort())
  })

  test('an export keeps to the granted folders', async () => {
    await expect(exportOf('a/model.obj', { folder: at('secret') })).rejects.toThrow(/outside the folders granted/)
    expect(readdirSync(at('secret'))).toEqual(['model.obj'])
  })
})

test('the next write clears what a killed one left, and spares one that is under way', async () => {
  const dying = `import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    fs.renameSync = () => process.kill(process.pid, 'SIGKILL')
    syncBuiltinESMExports()
    const { writeFiles } = await import('${pathToFileURL('src/node/write-files.ts')}')
    await writeFiles([{ path: process.argv[1], bytes: 'new' }])`
  spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', dying, at('out/a')])
  expect(listed()).toEqual([expect.stringMatching(/\.tmp$/)])
  const [release1, underWay, foreign] = [
    at(`out/.${randomUUID()}.tmp.old`),
    temporaryIn(at('out')),
    at('out/.notes.tmp'),
  ]
  for (const path of [release1, underWay, foreign]) writeFileSync(path, '')
  for (const path of [release1, foreign]) utimesSync(path, 0, 0)
  await writeFiles([{ path: at('out/a'), bytes: 'new' }])
  expect([underWay, foreign].filter(existsSync)).toHaveLength(2)
  for (const path of [underWay, foreign]) rmSync(path)
  expect(listed()).toEqual(['a'])
})
