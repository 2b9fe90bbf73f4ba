import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGE } from './mono.ts'

test('everything in the package has a .meta file with a GUID of its own, which `npm run unity:metas` writes', () => {
  const names = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' })
  const metas = names.filter((name) => name.endsWith('.meta'))
  expect(metas.toSorted()).toEqual(names.flatMap((name) => (name.endsWith('.meta') ? [] : [`${name}.meta`])).sort())
  const guids = metas.map((name) => /^guid: ([0-9a-f]{32})$/m.exec(readFileSync(join(PACKAGE, name), 'utf8'))[1])
  expect(new Set(guids).size).toBe(metas.length)
})
