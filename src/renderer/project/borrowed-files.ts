import type { FileService, FileToWrite } from '../../shared/host.ts'
import { basename, dirname, isInside, join, relative } from '../../shared/paths.ts'
import type { OpenFile } from '../document/open-file.ts'

/**
 * Plans a copy of a sample or a dropped file, with its side files, in `folder`. If other files there already have
 * those names, it goes in a numbered subfolder. Gives the copy's path, and what must be written.
 */
export async function planCopy(
  host: FileService,
  file: OpenFile,
  folder: string,
): Promise<{ path: string; files: FileToWrite[] }> {
  let root = dirname(file.path)
  const paths = [...file.stamps.keys()]
  while (!paths.every((path) => isInside(root, path))) root = dirname(root)
  const contents = await Promise.all(paths.map((path) => host.read(path)))

  for (let number = 1; ; number++) {
    const target = number === 1 ? folder : join(folder, `${basename(file.path).split('.')[0]}-${number}`)
    const copies = paths.map((path, index) => ({ path: join(target, relative(root, path)), bytes: contents[index] }))
    const states = await Promise.all(copies.map((copy) => compareWithDisk(host, copy)))
    if (states.includes('different')) continue
    return { path: copies[0].path, files: copies.filter((_, index) => states[index] === 'absent') }
  }
}

export async function compareWithDisk(
  host: FileService,
  { path, bytes }: FileToWrite,
): Promise<'absent' | 'same' | 'different'> {
  if ((await host.stamp(path)) === undefined) return 'absent'
  const there = await host.read(path)
  return there.length === bytes.length && there.every((byte, index) => byte === bytes[index]) ? 'same' : 'different'
}
