// Paths with forward slashes, alike in the page and on every system. pathe loses the root of a Windows share or
// drive, so it is only given what lies below the root.
import * as pathe from 'pathe'

export { basename, extname } from 'pathe'

const ROOT = /^(\/\/[^/]+\/[^/]+(?=\/|$)|[a-z]:(?=\/|$)|(?=\/))\/*/i

/** The root is `/`, `E:/`, `//nas/art/` or, for a relative path, empty. */
function split(path: string): { root: string; names: string[] } {
  const plain = path
    .replaceAll('\\', '/')
    .replace(/^\/\/\?\/UNC\//i, '//')
    .replace(/^\/\/\?\/(?=[a-z]:)/i, '')
  const [start = '', volume] = ROOT.exec(plain) ?? []
  const root = volume === undefined ? '' : `${volume.replace(/^[a-z]:/, (drive) => drive.toUpperCase())}/`
  const below = pathe.normalize(root ? `/${plain.slice(start.length)}` : plain)
  return { root, names: below.split('/').filter((name) => name !== '' && name !== '.') }
}

export const isAbsolute = (path: string): boolean => split(path).root !== ''

/** Only a root ends in a slash. */
export function normalize(path: string): string {
  const { root, names } = split(path)
  return root + names.join('/') || '.'
}

export function join(...parts: string[]): string {
  const [first = '', ...rest] = parts.filter((part) => part !== '')
  const { root, names } = split(first)
  return normalize(root + [...names, ...rest].join('/').replace(root ? /^\/+/ : /^$/, ''))
}

export function dirname(path: string): string {
  const { root, names } = split(path)
  return root + names.slice(0, -1).join('/') || '.'
}

/** Where `link` leads from `folder`. */
export function resolve(folder: string, link = ''): string {
  return isAbsolute(link) ? normalize(link) : join(folder, link)
}

/** The way from `folder` to `path`: empty if they are the same, and absolute if it is on another drive or share. */
export function relative(folder: string, path: string): string {
  const [from, to] = [split(folder), split(path)]
  // Windows ignores letter case.
  const same = (a: string, b?: string): boolean =>
    from.root.length > 1 ? a.toLowerCase() === b?.toLowerCase() : a === b
  if (!same(from.root, to.root)) return normalize(path)
  let shared = 0
  while (shared < from.names.length && same(from.names[shared], to.names[shared])) shared++
  return [...from.names.slice(shared).fill('..'), ...to.names.slice(shared)].join('/')
}

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return isAbsolute(folder) === isAbsolute(path) && way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}
