import { describe, expect, test } from 'vitest'
import { CUBE, measured, PANE, piecesOf, requestOf, solidOf } from '../../bench/policy/breaks.ts'
import { AIMS } from '../../bench/policy/targets.ts'
import { median } from '../../bench/support/measure.ts'
import { cutSolid } from '../../src/core/cut/cut-solid.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { principalAxes } from '../../src/core/geometry/principal-axes.ts'
import { PATTERNS } from '../../src/core/materials.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { distance, pointAt } from '../../src/core/math/vec3.ts'
import { Agents } from '../../src/core/policy/agents.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { SLOTS } from '../../src/core/policy/cells.ts'
import { zerosLike } from '../../src/core/policy/network.ts'
import { environmentOf, keepBest, planSites } from '../../src/core/policy/plan-sites.ts'
import { mean } from '../../src/core/target/figures.ts'
import { SUMS } from '../../src/core/target/scene.ts'
import { creditOf } from '../../src/core/training/credit.ts'
import { box, SHAPES } from '../../src/core/training/shapes.ts'

const policy = await loadBundledPolicy()
const blow = (point, rest = {}) => [{ point, strength: 1, ...rest }]
const paint = (brush, rest = {}) => [{ brush, points: [-0.5, 0, 0], radius: 0.5, falloff: 0, ...rest }]
const isPainted = ({ centroid }) => distance(centroid, [-0.5, 0, 0]) < 0.42
const isBare = ({ centroid }) => distance(centroid, [-0.5, 0, 0]) > 0.58
const meanVolume = (fragments) => mean(fragments.map(({ volume }) => volume))

function broken(solid, rest, by = policy) {
  const request = requestOf(solid, rest)
  return measured(piecesOf(request, by), request)
}

describe('the default policy, on the real cut', () => {
  test.each(AIMS)('$name', ({ least = -Infinity, most = Infinity, measure }) => {
    for (const seed of [101, 102, 103]) {
      const value = measure(policy, seed)
      expect(value).toBeGreaterThanOrEqual(least)
      expect(value).toBeLessThanOrEqual(most)
    }
  })

  test.each(['vase', 'ring', 'star', 'arch'])('makes pieces of one size in a %s', (name) => {
    expect(broken(solidOf(SHAPES[name](seededRandom(77))), {}).volumeVariation).toBeLessThan(0.1)
  })

  test('does the work itself: with its weights zeroed, a random start stays random', () => {
    const idle = { ...policy, network: { ...policy.network, layers: zerosLike(policy.network.layers) } }
    expect(broken(CUBE, { start: 'random' }, idle).volumeVariation).toBeGreaterThan(0.35)
    expect(broken(CUBE, { start: 'random' }).volumeVariation).toBeLessThan(0.08)
  })

  test.each([1e-3, 1e3])('is as good at %d times the size, far from the origin', (factor) => {
    const solid = { ...CUBE, positions: CUBE.positions.map((x) => factor * (x + 500)) }
    expect(broken(solid, {}).volumeVariation).toBeLessThan(0.08)
  })

  test.each(PATTERNS)('gathers %s fragments at the radius', (pattern) => {
    const near = (radius, band) =>
      broken(PANE, { pattern, count: 100, impacts: blow([0, 0, 0], { radius }) }).fragments.filter(
        ({ centroid }) => Math.abs(distance(centroid, [0, 0, 0]) - band) < 0.08,
      ).length
    expect(near(0.15, 0.15)).toBeGreaterThan(2 * near(0.4, 0.15))
    expect(near(0.4, 0.4)).toBeGreaterThan(2 * near(0.15, 0.4))
  })

  test('aims each wedge at its own impact', () => {
    const impacts = [...blow([-0.25, 0.2, 0]), ...blow([0.25, -0.2, 0])]
    expect(broken(PANE, { pattern: 'radial', count: 120, impacts }).radialAlignment).toBeGreaterThan(0.9)
  })

  test('follows finer, coarser and pattern paint', () => {
    const ratio = (brush) => {
      const { fragments } = broken(PANE, { count: 100, strokes: paint(brush) })
      return meanVolume(fragments.filter(isPainted)) / meanVolume(fragments.filter(isBare))
    }
    expect(ratio('finer')).toBeLessThan(0.3)
    expect(ratio('coarser')).toBeGreaterThan(3.3)
    const { fragments } = broken(PANE, {
      pattern: 'normal',
      count: 100,
      impacts: blow([0, 0, 0]),
      strokes: paint('uniform'),
    })
    const volumes = fragments.filter(isPainted).map(({ volume }) => volume)
    expect(Math.max(...volumes) / Math.min(...volumes)).toBeLessThan(1.4)
  })

  test('lays pieces along painted grain', () => {
    const { fragments } = broken(PANE, { count: 100, strokes: paint('grain', { direction: [0, 2, 0] }) })
    const uprightness = fragments
      .filter(isPainted)
      .map(({ covariance }) => Math.abs(principalAxes(covariance)[0].direction[1]))
    expect(mean(uprightness)).toBeGreaterThan(0.9)
  })
})

test('the wood policy makes splinters along the length, and the slate policy sheets', async () => {
  const solid = solidOf(box(1.5, 0.6, 1))
  const axesBy = async (name) =>
    broken(solid, {}, await loadBundledPolicy(name)).fragments.map(({ covariance }) => principalAxes(covariance))
  const [wood, slate] = [await axesBy('wood'), await axesBy('slate')]
  expect(mean(wood.map(([long, middle]) => Math.sqrt(long.variance / middle.variance)))).toBeGreaterThan(2.5)
  expect(mean(wood.map(([long]) => Math.abs(long.direction[0])))).toBeGreaterThan(0.98)
  expect(mean(slate.map(([, middle, short]) => Math.sqrt(middle.variance / short.variance)))).toBeGreaterThan(2.5)
  expect(mean(slate.map(([, , short]) => Math.abs(short.direction[1])))).toBeGreaterThan(0.98)
})

test('a seed gives the same sites whatever was planned before, and another seed does not', () => {
  const plan = (solid, seed) => planSites(requestOf(solid, { pattern: 'normal', seed }), policy)
  const fresh = plan(solidOf(box(1, 1, 1)), 1)
  planSites(requestOf(CUBE, { pattern: 'radial', count: 200, impacts: blow([0.5, 0.5, 0.5]) }), policy)
  expect(plan(CUBE, 1)).toEqual(fresh)
  expect(plan(CUBE, 2)).not.toEqual(fresh)
})

test('a step that wrecks the layout does not stand', () => {
  const environment = environmentOf(requestOf(CUBE), policy.recipe)
  const start = environment.sites.slice()
  const swell = start.map((_, i) => (i === 3 ? 1 : 0))
  keepBest(environment, 3, (step) => step === 1 && environment.move(swell))
  expect(environment.sites).toEqual(start)
  expect(environment.cost()).toBe(environmentOf(requestOf(CUBE), policy.recipe).cost())
})

test('no site is spent on excluded space', () => {
  const { positions } = planSites(requestOf(CUBE, { exclude: ([x]) => x > 0 }), policy)
  expect(Math.max(...Array.from({ length: 50 }, (_, i) => pointAt(positions, i)[0]))).toBeLessThan(0.05)
})

test.each([
  ['one site', { count: 1 }],
  ['two sites', { count: 2 }],
  ['an impact far outside', { impacts: blow([1e4, 0, 0]) }],
  ['an enormous strength', { impacts: blow([0, 0, 0], { strength: 1e12 }) }],
  ['a faint one with a vast radius', { impacts: blow([0, 0, 0], { strength: 1e-12, radius: 1e6 }) }],
  ['two impacts on one spot', { impacts: [...blow([0, 0, 0]), ...blow([0, 0, 0])] }],
  [
    'more impacts than sites',
    { count: 5, impacts: Array.from({ length: 40 }, (_, i) => blow([i / 40 - 0.5, 0, 0])[0]) },
  ],
  ['everything excluded', { exclude: () => true }],
  ['an empty stroke', { strokes: paint('grain', { points: [] }) }],
])('%s still gives finite sites', (_, rest) => {
  for (const pattern of PATTERNS) {
    for (const solid of [CUBE, PANE]) {
      const request = requestOf(solid, { pattern, count: 20, ...rest })
      const { positions, weights } = planSites(request, policy)
      expect(weights.length).toBe(request.count)
      expect([...positions, ...weights].every(Number.isFinite)).toBe(true)
    }
  }
})

describe('the environment', () => {
  test('measures the pieces that the cutter makes, islands joined', () => {
    const solid = solidOf(SHAPES.arch(seededRandom(4)))
    for (const seed of [1, 2, 3]) {
      const environment = environmentOf(requestOf(solid, { count: 6, seed, start: 'random' }), policy.recipe)
      const real = cutSolid(solid, environment.result(), { seed }).map((piece) => momentsOf(piece).volume)
      const sampled = environment.forms.map((_, cell) => environment.momentsOf(cell).volume).sort((a, b) => a - b)
      real
        .sort((a, b) => a - b)
        .forEach((volume, i) => expect(Math.abs(sampled[i] - volume)).toBeLessThan(0.08 * mean(real)))
    }
  })

  test("a site's slope and credit both predict what moving it alone does to the cost", () => {
    const environment = environmentOf(requestOf(CUBE, { pattern: 'normal', count: 20 }), policy.recipe)
    const agents = new Agents(environment)
    agents.observe(0)
    const slopes = agents.slopes()
    const moves = new Float64Array(80).fill(2e-6)
    const credits = creditOf(environment, moves)
    const errors = { slope: [], credit: [] }
    for (let site = 0; site < 20; site++) {
      const alone = moves.map((move, i) => (i >> 2 === site ? move : 0))
      const before = environment.cost()
      environment.move(alone)
      const change = 20 * (environment.cost() - before)
      environment.move(alone.map((move) => -move))
      errors.slope.push(Math.abs(alone.reduce((sum, move, i) => sum + move * slopes[i], 0) / change - 1))
      errors.credit.push(Math.abs(credits[site] / change - 1))
    }
    // Medians, since the cost jumps a little whenever a sample's nearest face changes.
    expect(median(errors.slope)).toBeLessThan(0.2)
    expect(median(errors.credit)).toBeLessThan(0.02)
  })

  test('a cell with more neighbours than its list holds takes from none more than it has', () => {
    const count = 100
    const environment = environmentOf(requestOf(PANE, { count }), policy.recipe)
    const { sites, cells } = environment
    // One site in the middle, and the rest in a ring round it.
    const ring = (site) => [Math.cos, Math.sin].map((wave) => 0.9 * wave((2 * Math.PI * site) / (count - 1)))
    const places = Array.from({ length: count }, (_, site) => (site === 0 ? [0, 0, 0, 0] : [...ring(site), 0, 0]))
    environment.place(Float64Array.from(places.flat()))
    const swell = sites.map((_, i) => (i === 3 ? 1 : 0))
    const { neighbours, transfers } = cells.transfers(swell)
    const listed = [...neighbours.subarray(0, SLOTS)].filter((number) => number > 0)
    expect(listed.length).toBeGreaterThan(30)
    listed.forEach((number, slot) => {
      expect(transfers[SUMS * slot]).toBeLessThanOrEqual(cells.sums[SUMS * (number - 1)] + 1e-6)
    })
    expect(creditOf(environment, swell).every(Number.isFinite)).toBe(true)
  })
})
