import { expect, test } from 'vitest'
import { parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { load } from './helpers.ts'

const project = (line) =>
  `{\r\n"format": "shardwright.project", "version": 2,\r\n"source": { "file": "a.obj" },\r\n${line}\r\n}`

test.each([
  ['"settings": { "seed": 1 "fragments": 9 }', 'utf8', /not JSON \(line 4: comma expected\)/],
  ['"settings": { "fragments": 1 }', 'utf8', /settings.fragments: .* \(line 4\)/],
  ['"setings": {}', 'utf8', /setings.* \(line 4\)/],
  ['"exportFolder": "Tür"', 'latin1', /UTF-8 \(line 4\)/],
])('a fault in %s is given its line', (line, encoding, message) => {
  expect(() => parseFile('a.json', projectSchema, Buffer.from(project(line), encoding))).toThrow(message)
})

test('so is one in a glTF', () => expect(load('a.gltf', '{\n"asset": }')).rejects.toThrow('line 2: value expected'))

test('brackets without end are refused by name', () => {
  expect(() => parseFile('a.json', projectSchema, Buffer.from('{"a":'.repeat(50_000)))).toThrow(/^a.json is not JSON/)
})
