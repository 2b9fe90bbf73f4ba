import { expect, test } from 'vitest'
import { orderOf } from '../../src/core/collections/order.ts'

test('values are ordered as a stable sort orders them, ties and both zeros included', () => {
  for (let length = 0; length < 40; length++) {
    const values = Float64Array.from({ length }, (_, i) => (((i * i + length) % 7) - 3) * (i % 2 ? -0.5 : 0.5))
    const expected = [...values.keys()].toSorted((a, b) => values[a] - values[b])
    expect([...orderOf(values)]).toEqual(expected)
  }
})
