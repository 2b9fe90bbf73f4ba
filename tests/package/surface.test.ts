// What later releases must keep. To add to it on purpose, run `npx vitest run tests/package --update`.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { exports } from '../../package.json'
import { createProgram } from '../../src/cli/run.ts'

const IMPORTS = ['.', './runtime', './three']
/** In a .d.ts file, from its first line to the last that is indented or closes it. */
const DECLARATION = /^export (?:declare )?\w+ (\w+).*(?:\n[ }].*)*/gm
if (!existsSync('dist/lib')) throw new Error('These tests read the built package. Run `npm run build` first.')

/** A built file and all that it imports, by path. */
function withImports(path, found = new Map()) {
  if (found.has(path)) return found
  found.set(path, readFileSync(path, 'utf8'))
  for (const [, link] of found.get(path).matchAll(/(?:from |import\()['"](\.[^'"]+)/g)) {
    withImports(join(dirname(path), link.replace(/\.ts$/, '.d.ts')), found)
  }
  return found
}

test('the commands and their flags', async () => {
  const lines = (await createProgram()).commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options
      .map(({ flags, argChoices }) => `  ${flags}${argChoices ? ` ${argChoices.join('|')}` : ''}`)
      .sort(),
  ])
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('commands.txt')
})

test('the imports, with their types', async () => {
  const lines = Object.keys(exports).filter((name) => !IMPORTS.includes(name))
  for (const name of IMPORTS) {
    const files = [...withImports(exports[name].types).values()].map((text) => text.replace(/\/\*[^]*?\*\//g, ''))
    const listed = [...files[0].matchAll(/^export (?:type )?\{(.*?)\}/gm)].flatMap(([, list]) => list.split(','))
    const own = [...files[0].matchAll(DECLARATION)].map(([, declared]) => declared)
    const declarations = files.flatMap((text) => [...text.matchAll(DECLARATION)])
    lines.push('', `# ${name}`)
    for (const exported of [...listed.map((item) => item.trim().replace(/^type /, '')), ...own].sort()) {
      const [text] = declarations.find(([, declared]) => declared === exported)
      lines.push(...text.split('\n').filter((line) => line.trim() !== '' && !line.includes('#private')))
    }
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('api.txt')
})

test('shardwright/runtime imports nothing, and is under 25 KB gzipped as it ships', () => {
  const code = [...withImports(exports['./runtime'].default).values()].join('\n')
  expect(code).not.toMatch(/(from |import ?\(?)['"][^.]/)
  expect(gzipSync(code).length).toBeLessThan(25_000)
})

test.each([
  ['cli', 'commander'],
  ['lib', 'draco3dgltf'],
  ['main', 'zod'],
  ['renderer', 'monaco-editor'],
  // Only a worker uses this one.
  ['renderer', '@dimforge/rapier3d-deterministic-compat'],
])('dist/%s carries the licence of %s', (folder, name) => {
  const notices = readFileSync(`dist/${folder}/LICENSES.md`, 'utf8')
  expect(notices.slice(notices.indexOf(`\n## ${name} `)).slice(0, 3000)).toMatch(
    /Permission is hereby granted|Apache License/,
  )
})
