import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Document } from '../../src/renderer/document/document.ts'
import { shareUnchanged } from '../../src/renderer/document/share-unchanged.ts'
import { Gestures } from '../../src/renderer/shell/gestures.ts'

const gestures = new Gestures()
const createDocument = (initial) => new Document({ gestures }, { initial })

/** Of the steps that can be undone, oldest first. */
function labelsOf(document) {
  const labels = []
  for (; document.nextStep('past'); document.travel('past')) labels.unshift(document.nextStep('past').label)
  for (const _ of labels) document.travel('future')
  return labels
}

test('undo and redo walk the very same values, and a new edit ends the redos', () => {
  const document = createDocument({ count: 0 })
  const first = document.value
  document.edit('One', (draft) => (draft.count = 1))
  document.edit('Two', (draft) => (draft.count = 2))
  for (let step = 0; step < 3; step++) document.travel('past')
  expect(document.value).toBe(first)
  document.travel('future')
  document.edit('Five', (draft) => (draft.count = 5))
  document.travel('future')
  expect(document.value.count).toBe(5)
  expect(labelsOf(document)).toEqual(['One', 'Five'])
})

test('each gesture is one step', () => {
  const document = createDocument({ count: 0 })
  for (const counts of [
    [1, 2, 3],
    [4, 5],
  ]) {
    gestures.begin()
    for (const count of counts) document.edit('Drag', (draft) => (draft.count = count))
    gestures.end()
  }
  document.edit('Click', (draft) => (draft.count = 6))
  expect(labelsOf(document)).toEqual(['Drag', 'Drag', 'Click'])
  document.travel('past')
  document.travel('past')
  expect(document.value.count).toBe(3)
})

test('an edit that changes nothing, or that throws, is no step', () => {
  const document = createDocument({ point: [1, 2] })
  document.edit('Same', (draft) => (draft.point = [1, 2]))
  document.replace('Same', { point: [1, 2], absent: undefined })
  expect(() => document.edit('Broken', (draft) => (draft.point.push(3), draft.absent.field))).toThrow(TypeError)
  expect(labelsOf(document)).toEqual([])
  expect(document.value).toEqual({ point: [1, 2] })
})

test('a rewrite reaches the past and the future', () => {
  const document = createDocument({ file: 'a' })
  for (const file of ['b', 'c']) document.replace('Choose', { file })
  document.travel('past')
  document.rewrite(({ file }) => ({ file: `../${file}` }))
  document.travel('past')
  expect(document.value.file).toBe('../a')
  document.travel('future')
  document.travel('future')
  expect(document.value.file).toBe('../c')
})

test('a replaced value keeps the objects that did not change', () => {
  const document = createDocument({ strokes: [{ points: [1] }, { points: [2] }], seed: 1 })
  const before = document.value
  document.replace('Edit JSON', { strokes: [{ points: [1] }, { points: [3] }], seed: 1 })
  expect(document.value.strokes[0]).toBe(before.strokes[0])
  expect(document.value.strokes[1]).toEqual({ points: [3] })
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
