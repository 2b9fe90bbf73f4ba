import { describe, expect, test, vi } from 'vitest'
import { projectSchema } from '../../src/core/formats/project.ts'
import { checkText } from '../../src/core/formats/check-text.ts'
import { parseNumber } from '../../src/renderer/ui/parse-number.ts'

test.each([
  ['2.5', 2.5],
  ['2,5', 2.5],
  ['0,125', 0.125],
  [' -1e-3 ', -0.001],
  ['3 m', 3],
  ['1,500', undefined],
  ['3 cm', undefined],
  ['m', undefined],
  ['Infinity', undefined],
])('typing %j in a field of metres gives %s', (typed, number) => expect(parseNumber(typed, 'm')).toBe(number))

describe('shortcuts', async () => {
  vi.stubGlobal('navigator', { userAgent: 'Windows' })
  const { matchesShortcut } = await import('../../src/renderer/ui/shortcut.ts')
  vi.unstubAllGlobals()
  const none = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false }

  test.each([
    ['Mod+S', { key: 's', code: 'KeyS', ctrlKey: true }, true],
    ['Mod+S', { key: 'S', code: 'KeyS', ctrlKey: true, shiftKey: true }, false],
    ['S', { key: 's', code: 'KeyS', metaKey: true }, false],
    ['Mod+S', { key: 'ㄴ', code: 'KeyS', ctrlKey: true }, true],
    ['Mod+Z', { key: 'z', code: 'KeyY', ctrlKey: true }, true],
    ['Mod+1', { key: '&', code: 'Digit1', ctrlKey: true }, true],
    ['[', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, true],
    ['Space', { key: ' ', code: 'Space' }, true],
  ])('%s against %o is %s', (shortcut, press, matches) => {
    expect(matchesShortcut(shortcut, { ...none, ...press })).toBe(matches)
  })
})

describe('faults in JSON text', () => {
  const projectWith = (settings) =>
    `{ "format": "shardwright.project", "version": 1, "source": { "file": "a.glb" }, "settings": ${settings} }`

  test.each([
    ['{ "fragments": 1 }', '1', /^settings\.fragments: Too small/],
    ['{ "fragmnets": 9 }', '"fragmnets": 9', /Unrecognized key/],
    ['{ "impacts": [{ "point": [0, 0, 0], "direction": [0,0,0] }] }', '[0,0,0]', /direction cannot be/],
    ['{ "impacts": [{}] }', '{', /impacts\[0\]\.point/],
    ['{ "seed": 1 "fragments": 9 }', '"fragments"', /^Comma expected$/],
  ])('%s is marked at %s', (settings, marked, message) => {
    const text = projectWith(settings)
    const { value, faults } = checkText(text, projectSchema)
    expect(value).toBeUndefined()
    expect(faults[0].message).toMatch(message)
    expect(text.slice(faults[0].offset, faults[0].offset + faults[0].length)).toBe(marked)
  })

  test('empty text is a fault', () => expect(checkText('', projectSchema).faults).toHaveLength(1))
})
