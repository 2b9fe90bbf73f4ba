import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Structure } from '../../src/runtime/breaking/structure.ts'
import { nearestVariant } from '../../src/runtime/breaking/variants.ts'
import { anchored, gridWall } from './grid-wall.ts'

const at = (preset, fragment, strength) => ({ point: preset.fragments[fragment].centerOfMass, strength })
const membersOf = (islands) => islands.map(({ fragments }) => fragments)
const brokenBonds = (preset, structure) => preset.bonds.filter((_, bond) => structure.isBroken(bond))

test('a weak blow breaks only the bonds of the fragment under it', () => {
  const preset = gridWall(5, 5, { foot: anchored })
  const structure = new Structure(preset)
  expect(membersOf(structure.hit(at(preset, 12, 0.45)))).toEqual([[12]])
  expect(brokenBonds(preset, structure).map(({ a, b }) => a + b - 12)).toEqual([11, 7, 13, 17])
  expect(structure.standing).toHaveLength(24)
})

test('blows too weak to free anything add up', () => {
  const preset = gridWall(5, 5, { foot: anchored })
  const structure = new Structure(preset)
  expect([1, 2, 3].map(() => structure.hit(at(preset, 12, 0.15)).length)).toEqual([0, 0, 1])
})

test('a bond costs its area times the strength of its weaker side', () => {
  const preset = gridWall(1, 2, { foot: anchored })
  preset.bonds[0].area *= 4
  preset.fragments[0].bondStrength = preset.bondStrength / 2
  expect(new Structure(preset).hit(at(preset, 1, 0.19))).toEqual([])
  expect(new Structure(preset).hit(at(preset, 1, 0.21))).toHaveLength(1)
})

test('what has lost its support falls in one piece, and is not thrown', () => {
  const preset = gridWall(1, 6, { foot: anchored })
  const [chip, top] = new Structure(preset).hit({ ...at(preset, 2, 0.2), direction: [0, 0, -5] })
  expect(chip).toEqual({ fragments: [2], velocity: [0, 0, expect.closeTo(-3 * 0.2 ** 0.25)] })
  expect(top.fragments).toEqual([3, 4, 5])
  expect(Math.hypot(...top.velocity)).toBe(0)
})

test('anchors outlast any blow, and a support does not', () => {
  const preset = gridWall(2, 2, { foot: (column) => (column === 0 ? anchored() : { support: 0.0625 }) })
  const structure = new Structure(preset)
  structure.hit(at(preset, 2, 0.2))
  expect(structure.standing).toEqual([0, 1, 3])
  structure.hit(at(preset, 0, 1000))
  expect(structure.standing).toEqual([0])
})

test('a support holds up what is bonded to it', () => {
  const preset = gridWall(1, 4, { foot: () => ({ support: 0.0625 }) })
  expect(membersOf(new Structure(preset).hit(at(preset, 3, 0.1)))).toEqual([[3]])
})

test('a prop with no anchors stands until something breaks off, and then all of it is loose', () => {
  const preset = gridWall(2, 2)
  const structure = new Structure(preset)
  expect(structure.hit(at(preset, 3, 0.1))).toEqual([])
  expect(membersOf(structure.hit(at(preset, 3, 0.1)))).toEqual([[0, 1, 2], [3]])
  expect(structure.standing).toEqual([])
  expect(membersOf(structure.hit(at(preset, 2, 0.1), 0))).toEqual([[0, 1], [2]])
})

test('a blow reaches farther along its direction than across it', () => {
  const preset = gridWall(7, 7, { foot: anchored })
  const islands = new Structure(preset).hit({ ...at(preset, 24, 1), direction: [1, 0, 0] })
  expect(membersOf(islands)).toEqual([[23], [24], [25]])
})

test('any blows leave each fragment in one place, and break no more than they pay for', () => {
  const preset = gridWall(6, 6, { foot: anchored })
  const blows = fc.array(fc.tuple(fc.nat(35), fc.double({ min: 0, max: 2, noNaN: true })), { maxLength: 6 })
  const holds = (list) => {
    const structure = new Structure(preset)
    const loose = list.flatMap(([fragment, strength]) =>
      membersOf(structure.hit(at(preset, fragment, strength))).flat(),
    )
    expect([...loose, ...structure.standing].sort((a, b) => a - b)).toEqual([...preset.fragments.keys()])
    const paid = list.reduce((sum, [, strength]) => sum + 100 * strength, 0)
    expect(10 * brokenBonds(preset, structure).length).toBeLessThanOrEqual(paid + 1e-9)
  }
  fc.assert(fc.property(blows, holds), { seed: 1 })
})

test('a senseless blow is refused, and harms nothing', () => {
  const structure = new Structure(gridWall(2, 2))
  expect(() => structure.hit({ point: [NaN, 0, 0] })).toThrow(/finite/)
  expect(() => structure.hit({ point: [0, 0, 0], strength: -1 })).toThrow(/strength/)
  expect(structure.standing).toHaveLength(4)
})

test('the variant nearest a hit is picked, and a roll chooses among seeds', () => {
  const variants = [0, 4, 4].map((x) => ({ impacts: [{ point: [x, 0, 0], strength: 1 }] }))
  expect(nearestVariant(variants, [1.9, 5, 0], 0.9)).toBe(0)
  expect([0, 0.9].map((roll) => nearestVariant(variants, [2.1, 5, 0], roll))).toEqual([1, 2])
})

test('rubble bursts backwards out of a crater', () => {
  const preset = gridWall(5, 5, { foot: anchored })
  const [chip] = new Structure(preset).hit({ point: [0, 0.625, 0], direction: [1, 0, 0], strength: 0.3 })
  expect(chip.fragments).toEqual([10])
  expect(chip.velocity[0]).toBeLessThan(-2)
})
