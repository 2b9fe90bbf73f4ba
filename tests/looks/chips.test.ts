import { expect, test } from 'vitest'
import { sum } from '../cut/solids.ts'
import { box, broken } from '../pipeline/props.ts'

const pillar = box('pillar', [0, 0, 0], [0.5, 2, 0.5])

test.each(['plain', 'concrete'])(
  'in %s, chips come on top of the count, small and bonded, all along the edges',
  async (look) => {
    const { fragments, bonds, warnings } = await broken(pillar, { look, fragments: 40, chips: 90, density: 2000 })
    const chips = fragments.filter(({ chip }) => chip)
    expect([fragments.length, chips.length, warnings]).toEqual([130, 90, []])
    expect(sum(fragments.map(({ mass }) => mass))).toBeCloseTo(1000, 3)
    for (const chip of chips) {
      expect(chip.mass).toBeGreaterThan(0.001)
      expect(chip.mass).toBeLessThan(2)
      expect(bonds.some(({ a, b }) => fragments[a] === chip || fragments[b] === chip)).toBe(true)
    }
    for (let y = 0; y <= 2; y += 0.1) {
      expect(Math.min(...chips.map(({ centroid: [cx, cy, cz] }) => Math.hypot(cx, cy - y, cz)))).toBeLessThan(0.16)
    }
  },
)

test('paint that keeps whole loses no chip, and a shortfall is told', async () => {
  const strokes = [{ brush: 'whole', points: [0.25, 1, 0.25], radius: 5, falloff: 0 }]
  const { fragments, warnings } = await broken(pillar, { fragments: 2, chips: 10, strokes })
  expect(fragments).toHaveLength(1)
  expect(warnings.join()).toMatch(/room for 0 chips, not 10/)
})
