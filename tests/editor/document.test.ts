import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createDocument } from '../../src/renderer/document/document.ts'
import { shareUnchanged } from '../../src/renderer/document/share-unchanged.ts'
import { beginGesture, endGesture } from '../../src/renderer/ui/gesture.ts'

const labelsOf = (document) => document.useHistory.getState().past.map(({ label }) => label)

test('undo and redo walk the very same values, and a new edit ends the redos', () => {
  const document = createDocument({ count: 0 })
  const first = document.get()
  document.edit('One', (draft) => (draft.count = 1))
  document.edit('Two', (draft) => (draft.count = 2))
  for (let step = 0; step < 3; step++) document.undo()
  expect(document.get()).toBe(first)
  document.redo()
  document.edit('Five', (draft) => (draft.count = 5))
  document.redo()
  expect(document.get().count).toBe(5)
  expect(labelsOf(document)).toEqual(['One', 'Five'])
})

test('each gesture is one step', () => {
  const document = createDocument({ count: 0 })
  for (const counts of [
    [1, 2, 3],
    [4, 5],
  ]) {
    beginGesture()
    for (const count of counts) document.edit('Drag', (draft) => (draft.count = count))
    endGesture()
  }
  document.edit('Click', (draft) => (draft.count = 6))
  expect(labelsOf(document)).toEqual(['Drag', 'Drag', 'Click'])
  document.undo()
  document.undo()
  expect(document.get().count).toBe(3)
})

test('an edit that changes nothing, or that throws, is no step', () => {
  const document = createDocument({ point: [1, 2] })
  document.edit('Same', (draft) => (draft.point = [1, 2]))
  document.replace('Same', { point: [1, 2], absent: undefined })
  expect(() => document.edit('Broken', (draft) => (draft.point.push(3), draft.absent.field))).toThrow(TypeError)
  expect(labelsOf(document)).toEqual([])
  expect(document.get()).toEqual({ point: [1, 2] })
})

test('a rewrite reaches the past and the future', () => {
  const document = createDocument({ file: 'a' })
  for (const file of ['b', 'c']) document.replace('Choose', { file })
  document.undo()
  document.rewrite(({ file }) => ({ file: `../${file}` }))
  document.undo()
  expect(document.get().file).toBe('../a')
  document.redo()
  document.redo()
  expect(document.get().file).toBe('../c')
})

test('a replaced value keeps the objects that did not change', () => {
  const document = createDocument({ strokes: [{ points: [1] }, { points: [2] }], seed: 1 })
  const before = document.get()
  document.replace('Edit JSON', { strokes: [{ points: [1] }, { points: [3] }], seed: 1 })
  expect(document.get().strokes[0]).toBe(before.strokes[0])
  expect(document.get().strokes[1]).toEqual({ points: [3] })
})

test('sharing never changes what a value is', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a', 'length'), tie('value')),
    ),
  }))
  fc.assert(
    fc.property(value, value, (a, b) => void expect(shareUnchanged(a, b)).toEqual(b)),
    { seed: 1, numRuns: 2000 },
  )
})
