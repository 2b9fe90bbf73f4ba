import fc from 'fast-check'
import { posix, win32 } from 'node:path'
import { expect, test } from 'vitest'
import { FILE_SIGNATURES } from '../../src/node/host/calls.ts'
import { dirname, isAbsolute, isInside, join, normalize, relative, resolve } from '../../src/shared/paths.ts'

test.each([
  ['\\\\nas\\art\\wall.glb', '//nas/art/wall.glb'],
  ['//nas/art', '//nas/art/'],
  ['//nas/art/../../wall.glb', '//nas/art/wall.glb'],
  ['\\\\?\\UNC\\nas\\art\\wall.glb', '//nas/art/wall.glb'],
  ['\\\\?\\C:\\art\\wall.glb', 'C:/art/wall.glb'],
  ['e:\\', 'E:/'],
  ['E:', 'E:/'],
  ['E:/art/../..', 'E:/'],
  ['/art//props/', '/art/props'],
  ['/c:/art', '/c:/art'],
  ['./a/../../b', '../b'],
  ['', '.'],
])('%s is %s', (path, normal) => expect(normalize(path)).toBe(normal))

test.each([
  ['//nas/art/props', '//nas/art/export', '../export'],
  ['//NAS/Art/Props', '//nas/art/props/wall.glb', 'wall.glb'],
  ['//nas/art/props', '//nas/build/export', '//nas/build/export'],
  ['C:/art', '//nas/art/export', '//nas/art/export'],
  ['C:/art', 'E:/', 'E:/'],
  ['E:/', 'E:/wall.glb', 'wall.glb'],
  ['E:/art', 'E:/', '..'],
  ['/Art', '/art', '../art'],
])('from %s, %s is at %s', (folder, path, link) => {
  expect(relative(folder, path)).toBe(link)
  expect(resolve(folder, link).toLowerCase()).toBe(path.toLowerCase())
})

test('a root holds what is below it, and nothing of its neighbours', () => {
  expect(['E:/a', 'e:/', 'F:/a', '/a', 'a'].map((path) => isInside('E:/', path))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ])
  expect(['//nas/art/a', '//nas/art2/a', '/nas/art/a'].map((path) => isInside('//nas/art', path))).toEqual([
    true,
    false,
    false,
  ])
})

test.each([
  ['/', posix],
  ['E:/', win32],
  ['//nas/art/', win32],
])("below %s, every answer is Node's", (root, native) => {
  const link = fc
    .array(fc.constantFrom('a', 'b c', '..', '.', 'wall.glb'), { maxLength: 5 })
    .map((names) => names.join('/'))
  const slashed = (path) => path.replaceAll('\\', '/')
  const agrees = fc.property(link, link, (a, b) => {
    const [from, to] = [join(root, a), resolve(root + a, b)]
    expect(from).toBe(slashed(native.resolve(root, a)))
    expect(to).toBe(slashed(native.resolve(root, a, b)))
    expect(dirname(to)).toBe(slashed(native.dirname(to)))
    expect(relative(from, to)).toBe(slashed(native.relative(from, to)))
    expect([isAbsolute(from), isAbsolute(b)]).toEqual([true, false])
  })
  fc.assert(agrees, { seed: 1, numRuns: 200 })
})

test('a share and a drive reach the file service as they were sent', () => {
  for (const path of ['//nas/art/wall.glb', 'E:/']) expect(FILE_SIGNATURES.list.parse([path])).toEqual([path])
})
