import { describe, expect, test } from 'vitest'
import { clearance } from '../../src/core/geometry/nearness.ts'
import { expectSound, Manifold, solidOf, volumeOf } from '../cut/solids.ts'
import { cut, holderOf, slab } from './props.ts'

const wall = slab([2.4, 1.6, 0.2])
const curve = (count, pointAt) => Array.from({ length: count + 1 }, (_, i) => pointAt(i / count))
const strokeOf = (line) => ({ brush: 'crack', points: line.flat(), radius: 0.02 })
const ring = (radius, turns, z = 0.1) =>
  curve(50, (t) => [radius * Math.cos(2 * Math.PI * turns * t), radius * Math.sin(2 * Math.PI * turns * t), z])

/** The share of a line that has two pieces within a hundredth of the prop's size. */
function cracked(pieces, line, size) {
  const isCracked = (point) => pieces.filter((piece) => clearance(piece, point, size / 100) < size / 100).length > 1
  return line.filter(isCracked).length / line.length
}

describe.each(['plain', 'concrete', 'glass', 'wood'])('in %s', (look) => {
  test('a crack runs along a winding line, within the count', () => {
    const line = curve(40, (t) => [1.6 * t - 0.8, 0.3 * Math.sin(9 * t), 0.1])
    const pieces = cut(wall, { look, fragments: 12, strokes: [strokeOf(line)] })
    expectSound(wall, pieces, 12)
    expect(cracked(pieces, line, 2.4)).toBeGreaterThan(0.95)
  })

  test.each([0.94, 1, 1.08])('a loop of %f turns cuts out a plug, and nothing else', (turns) => {
    const pieces = cut(wall, { look, fragments: 2, strokes: [strokeOf(ring(0.4, turns))] })
    expectSound(wall, pieces, 2)
    expect(volumeOf(pieces[holderOf(pieces, [0, 0, 0])]) / (Math.PI * 0.16 * 0.2)).toBeCloseTo(1, 1)
  })
})

test('a doorway that is drawn from the floor to the floor comes out', () => {
  const corners = [
    [-0.3, -0.78, 0.1],
    [-0.3, 0.3, 0.1],
    [0.3, 0.3, 0.1],
    [0.3, -0.8, 0.1],
  ]
  const pieces = cut(wall, { fragments: 2, strokes: [strokeOf(corners)] })
  expect(volumeOf(pieces[holderOf(pieces, [0, 0, 0])])).toBeCloseTo(0.6 * 1.1 * 0.2, 2)
})

test('an open line is carried on to the edge, or to an earlier line and no further', () => {
  const strokes = [
    strokeOf([
      [-0.3, 0, 0.1],
      [0.3, 0, 0.1],
    ]),
    strokeOf([
      [0.6, 0.2, 0.1],
      [0.6, 0.5, 0.1],
    ]),
  ]
  const volumes = cut(wall, { fragments: 3, strokes }).map(volumeOf).sort()
  ;[0.096, 0.288, 0.384].forEach((volume, i) => expect(volumes[i]).toBeCloseTo(volume, 2))
})

test('a loop on a hollow prop opens only the side that it was drawn on', () => {
  const chest = solidOf(Manifold.cube([1, 1, 1], true).subtract(Manifold.cube([0.9, 0.9, 0.9], true)))
  const pieces = cut(chest, { fragments: 2, strokes: [strokeOf(ring(0.2, 1, 0.5))] })
  expectSound(chest, pieces, 2)
  expect(holderOf(pieces, [0, 0, -0.47])).toBe(holderOf(pieces, [0.47, 0, 0]))
  expect(volumeOf(pieces[holderOf(pieces, [0, 0, 0.47])])).toBeCloseTo(Math.PI * 0.04 * 0.05, 3)
})

test('an erased line leaves no trace', () => {
  const strokes = [strokeOf(ring(0.4, 1)), { brush: 'erase', points: [0, 0, 0.1], radius: 1, falloff: 0 }]
  expect(cut(wall, { fragments: 6, strokes }).map(volumeOf)).toEqual(cut(wall, { fragments: 6 }).map(volumeOf))
})

test('a line that shaves a corner leaves no crumb', () => {
  const cube = slab([1, 1, 1])
  const line = [
    [-0.5, 0.4985, 0.5],
    [-0.4985, 0.5, 0.5],
  ]
  const pieces = cut(cube, {
    look: 'plain',
    fragments: 3,
    strokes: [strokeOf(line.map(([x, y, z]) => [x - 0.0005, y + 0.0005, z]))],
  })
  expect(Math.min(...pieces.map(volumeOf))).toBeGreaterThan(1e-6)
})
