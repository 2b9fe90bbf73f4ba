// The bundled policies against their aims, against methods that learn nothing, and against the clock.
// Usage: policy.ts [MESH]...
import { PATTERNS } from '../src/core/materials.ts'
import { randomSites } from '../src/core/pipeline/random-sites.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { planSites } from '../src/core/policy/plan-sites.ts'
import { measured, piecesOf, readSolids, requestOf, seedsUpTo } from './policy/breaks.ts'
import { contest } from './policy/contest.ts'
import { AIMS } from './policy/targets.ts'
import { cutWithManifold, toManifold } from './support/manifold.ts'
import { median, printTable, warmTime } from './support/measure.ts'

const SEEDS = 30
const policy = await loadBundledPolicy()
const solids = await readSolids(process.argv.slice(2))

printTable(
  `The default policy at 60 fragments, over ${SEEDS} seeds`,
  AIMS.map(({ name, measure }) => {
    const values = seedsUpTo(SEEDS).map((seed) => measure(policy, seed))
    return { Figure: name, Lowest: Math.min(...values), Median: median(values), Highest: Math.max(...values) }
  }),
)

printTable(
  'The default policy on each mesh at 50 fragments, median of 3 seeds',
  solids.map(({ name, solid }) => {
    const [uniform, radial, normal] = PATTERNS.map((pattern) =>
      seedsUpTo(3).map((seed) => {
        const request = requestOf(solid, { pattern, seed })
        return measured(piecesOf(request, policy), request)
      }),
    )
    return {
      Mesh: name,
      'Uniform: volume variation': median(uniform.map((figures) => figures.volumeVariation)),
      'Normal: size grows with distance': median(normal.map((figures) => figures.sizeGrowsWithDistance)),
      'Radial: alignment': median(radial.map((figures) => figures.radialAlignment)),
    }
  }),
)

for (const pattern of PATTERNS) {
  const rows = contest(
    policy,
    solids.map(({ solid }) => solid),
    pattern,
  )
  printTable(`The ${pattern} pattern on ${solids.length} meshes, 3 seeds each, at 50 fragments`, rows)
}

// Planning does not depend on the number of triangles, but Manifold does: a middling mesh is the fair one.
const named = solids.find(({ name }) => name.startsWith('scorpion'))
const { name, solid } =
  named ?? solids.toSorted((a, b) => a.solid.triangles.length - b.solid.triangles.length)[solids.length >> 1]
const [shape, sites] = [toManifold(solid), randomSites(solid, 100, 1)]
const manifold = warmTime(() => cutWithManifold(shape, sites))
printTable(
  `Planning on ${name}, warm`,
  PATTERNS.map((pattern) => {
    const [hundred, thousand] = [100, 1000].map((count) =>
      warmTime(() => planSites(requestOf(solid, { pattern, count }), policy), 1000),
    )
    return {
      Pattern: pattern,
      '100 sites, ms': hundred,
      "Manifold's cut into 100 ÷ that": manifold / hundred,
      '1,000 sites ÷ 100': thousand / hundred,
    }
  }),
)
