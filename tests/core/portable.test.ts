import { expect, test } from 'vitest'
import { cbrt, cos, exp, log, pow, sin } from '../../src/core/math/portable.ts'
import { seededRandom } from '../../src/core/math/random.ts'

test('the portable functions agree with Math to 12 digits', () => {
  const random = seededRandom(1)
  for (let i = 0; i < 2000; i++) {
    const x = 80 * random() - 40
    const y = Math.exp(x)
    expect(exp(x) / y).toBeCloseTo(1, 12)
    expect(log(y)).toBeCloseTo(x, 12)
    expect(pow(y, 1.7) / y ** 1.7).toBeCloseTo(1, 12)
    expect(cbrt(x)).toBeCloseTo(Math.cbrt(x), 12)
    expect(sin(x)).toBeCloseTo(Math.sin(x), 12)
    expect(cos(x)).toBeCloseTo(Math.cos(x), 12)
  }
  expect([exp(0), log(1), log(0), pow(0, 2), cbrt(0), exp(-Infinity)]).toEqual([1, 0, -Infinity, 0, 0, 0])
})
