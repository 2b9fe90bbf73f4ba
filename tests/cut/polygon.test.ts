import fc from 'fast-check'
import { expect, test } from 'vitest'
import { triangulate } from '../../src/core/cut/polygon.ts'
import { signedArea } from '../../src/core/cut/ring.ts'

function ringsOf(outlines) {
  let next = 0
  return outlines.map((points) => ({
    vertices: points.map(() => next++),
    flat: points.flat(),
    area: signedArea(points.flat()),
  }))
}

/** The edges of the triangles that the rings don't account for, and the other way round. */
function leftOver(rings) {
  const corners = triangulate(rings)
  const backwards = Array.from({ length: corners.length / 3 }, (_, t) => corners.slice(3 * t, 3 * t + 3).reverse())
  const balance = new Map()
  for (const loop of [...rings.map(({ vertices }) => vertices), ...backwards]) {
    loop.forEach((to, k) => {
      const from = loop.at(k - 1)
      const edge = `${Math.min(from, to)}-${Math.max(from, to)}`
      balance.set(edge, (balance.get(edge) ?? 0) + Math.sign(to - from))
    })
  }
  return [...balance].filter(([, count]) => count !== 0)
}

// Its first side has a point in the middle, which an ear clipper drops.
const SQUARE = [
  [0, 0],
  [5, 0],
  [10, 0],
  [10, 10],
  [0, 10],
]

test('a hole inside a hole, as where faces of one plane overlap, keeps its outline', () => {
  const outer = [
    [1, 1],
    [1, 9],
    [9, 9],
    [9, 1],
  ]
  const inner = [
    [3, 3],
    [4, 6],
    [6, 3],
  ]
  expect(leftOver(ringsOf([SQUARE, outer, inner]))).toEqual([])
})

test('triangles have exactly the rings as their outline, even where those cross, touch or nest', () => {
  const point = fc.tuple(fc.integer({ min: 0, max: 10 }), fc.integer({ min: 0, max: 10 }))
  const outlines = fc.array(fc.array(point, { minLength: 3, maxLength: 5 }), { maxLength: 3 })
  fc.assert(
    fc.property(outlines, (others) => void expect(leftOver(ringsOf([SQUARE, ...others]))).toEqual([])),
    { seed: 1, numRuns: 500 },
  )
})
