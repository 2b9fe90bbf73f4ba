import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { generatedFiles } from '../../scripts/generated-files.ts'
import { formatJson, parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'

const project = { format: 'shardwright.project', version: 1, source: { file: '상자.obj' } }
const parse = (text) => parseFile('wall.shardwright.json', projectSchema, Buffer.from(text))

test('the schemas and runtime types on disk are what `npm run schemas` writes', async () => {
  for (const [path, text] of await generatedFiles()) expect(readFileSync(path, 'utf8'), path).toBe(text)
})

test('a file saved with a BOM and CRLF reads like a clean one', () => {
  const text = formatJson(project)
  expect(parse(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(parse(text))
  expect(parse(text).settings.fragments).toBe(50)
})

test('a refusal names the file, the field and the cause', () => {
  const impacts = [{ point: [0, 0, 0], strength: 0 }]
  expect(() => parse(formatJson({ ...project, settings: { impacts } }))).toThrow(/wall.*impacts\[0\]\.strength.*>0/)
  expect(() => parse(formatJson({ ...project, version: 3 }))).toThrow(/wall.*version 3.*newer/)
  expect(() => parse(formatJson({ format: 'shardwright.masses' }))).toThrow(/"shardwright.masses" file/)
  expect(() => parse('{')).toThrow(/wall.*not JSON/)
})

test('lists of numbers go on one line, and text that looks like one is left alone', () => {
  const value = { point: [1, -2e-9, 3], name: '[\n1,  2]' }
  expect(formatJson(value)).toContain('[1, -2e-9, 3]')
  expect(JSON.parse(formatJson(value))).toEqual(value)
})
