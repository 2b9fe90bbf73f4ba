import { readdirSync, readFileSync, renameSync, truncateSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readModel } from '../../src/node/read-files.ts'
import { writeFiles } from '../../src/node/write-files.ts'
import { folderWith, OBJ, paletteOf, PNG } from './helpers.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, renameSync: vi.fn(fs.renameSync) }
})

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return { ...fs, stat: vi.fn(fs.stat) }
})

test('side files are found in any letter case and Unicode form', async () => {
  const folder = folderWith({
    'box.obj': `mtllib BOX.MTL\nusemtl a\n${OBJ}`,
    'box.mtl': 'newmtl a\nmap_Kd maps\\상자.PNG',
    ['Maps/상자.png'.normalize('NFD')]: PNG,
  })
  const { model, files } = await readModel(join(folder, 'box.obj'))
  expect(paletteOf(model).images).toHaveLength(1)
  expect(files).toHaveLength(3)
})

test('a file past the limit is refused unread', async () => {
  const path = join(folderWith({ 'big.stl': '' }), 'big.stl')
  truncateSync(path, 513 * 1024 * 1024)
  await expect(readModel(path)).rejects.toThrow(/513 MB, and the limit is 512 MB/)
})

test('a write that fails at the last file leaves everything as it was', async () => {
  const folder = folderWith({ a: 'old' })
  const real = renameSync.getMockImplementation()
  renameSync
    .mockImplementationOnce(real)
    .mockImplementationOnce(real)
    .mockImplementationOnce(() => {
      throw Object.assign(new Error(), { code: 'ENOSPC' })
    })
  const files = ['a', 'new/deep/b', 'c'].map((name) => ({ path: join(folder, name), bytes: 'new' }))
  await expect(writeFiles(files)).rejects.toThrow(/c: the disk is full/)
  expect(readdirSync(folder)).toEqual(['a'])
  expect(readFileSync(files[0].path, 'utf8')).toBe('old')

  await expect(writeFiles(files, [files[0].path])).rejects.toThrow(/is an input/)
  await writeFiles(files)
  expect(readdirSync(folder)).toEqual(['a', 'c', 'new'])
  expect(readFileSync(files[0].path, 'utf8')).toBe('new')
})

test.each([
  ['differ beyond what a double holds, as on NTFS', 2n ** 60n, 2n ** 60n + 1n],
  ['are all 0, as on some network disks', 0n, 0n],
])('an input is told from another file whose ids %s', async (_, inputId, otherId) => {
  const folder = folderWith({ input: '', other: '' })
  const [input, other] = [join(folder, 'input'), join(folder, 'other')]
  const real = stat.getMockImplementation()
  onTestFinished(() => stat.mockImplementation(real))
  stat.mockImplementation(async (path, options) => {
    const id = path.endsWith('input') ? inputId : otherId
    return Object.assign(await real(path, options), { ino: options?.bigint ? id : Number(id) })
  })
  await writeFiles([{ path: other, bytes: 'new' }], [input])
  await expect(writeFiles([{ path: input, bytes: 'new' }], [input])).rejects.toThrow(/is an input/)
})
