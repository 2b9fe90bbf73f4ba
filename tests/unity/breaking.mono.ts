import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { presetOf } from '../../src/core/export/preset.ts'
import { parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { cross, dot, normalize, pointAt, subtract } from '../../src/core/math/vec3.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { readModel } from '../../src/node/read-files.ts'
import { nearestVariant, Structure } from '../../src/runtime/index.ts'
import { asJson, compileDriver, runJobs } from './mono.ts'

const driver = compileDriver('BreakingDriver')
const presets = []

beforeAll(async () => {
  for (const name of ['brick-wall', 'framed-window', 'vase']) {
    const { source, settings } = parseFile(
      name,
      projectSchema,
      readFileSync(`resources/samples/${name}.shardwright.json`),
    )
    const prop = await prepareProp((await readModel(`resources/samples/${source.file}`)).model, settings)
    presets.push(
      presetOf(
        name,
        prop,
        breakProp(
          prop,
          {
            ...settings,
            method: 'voronoi',
            look: 'plain',
            fragments: name === 'brick-wall' ? 300 : 60,
            levels: 3,
            anchor: name === 'vase' ? undefined : 'base',
          },
          undefined,
        ),
      ),
    )
  }
})

/** The fragments level with one, on its left: enough to bring down what is above. */
function bandAt({ fragments }, index) {
  const [x, y] = fragments[index].centerOfMass
  return [...fragments.keys()].filter((i) => {
    const [otherX, otherY] = fragments[i].centerOfMass
    return otherX <= x && Math.abs(otherY - y) < 0.15
  })
}

test('hits, crashes, removals, weight and saved states give the same islands and stresses, to the last bit', () => {
  const random = seededRandom(2)
  const [wall] = presets
  const variations = [
    { ...wall, fragments: wall.fragments.map((f, i) => (i % 3 ? f : { ...f, bondStrength: 9 })) },
    { ...wall, fragments: wall.fragments.map((f, i) => ({ ...f, chip: i % 5 === 0 })), stress: 0.9 },
    { ...wall, bonds: wall.bonds.map((bond, i) => (i % 4 ? bond : { ...bond, strength: 0.3 })), clusters: undefined },
    { ...wall, stress: undefined, clusters: undefined },
  ]
  const made = { hit: 0, crash: 0, remove: 0, restore: 0, step: 0 }
  const played = [...presets, ...variations].flatMap((preset) =>
    [0, 1, 2].map((round) => {
      const structure = new Structure(preset)
      const states = []
      const calls = []
      const results = Array.from({ length: 30 }, (_, index) => {
        const fragment = Math.floor(random() * preset.fragments.length)
        const name = index % 2 ? 'step' : ['hit', 'remove', 'hit', 'crash', 'restore'][(index / 2) % 5]
        const call = {
          name,
          point: preset.fragments[fragment].centerOfMass.map((part) => part + 0.05 * random()),
          direction: index % 3 ? [0, 0, 0].map(() => random() - 0.5) : undefined,
          strength: 0.005 * 100 ** random(),
          fragment: index > 5 ? fragment : undefined,
          fragments: bandAt(preset, fragment),
          saved: name === 'restore' ? states[states.length - 3] : undefined,
          steps: 1 + (index % 7) * 3,
          gravity: index > 20 && round === 2 ? [4, -20, 1] : [0, -9.81, 0],
        }
        const islands = {
          hit: () => structure.hit(call, call.fragment),
          crash: () => structure.crash(call, call.fragment),
          remove: () => structure.remove(call.fragments),
          restore: () => structure.restore(call.saved),
          step: () => Array.from({ length: call.steps }, () => structure.step(1 / 60, call.gravity)).flat(),
        }[name]()
        made[name] += islands.length
        calls.push(call)
        states.push(structure.save())
        const { worn, health, loose, removed, rounds, waited } = states.at(-1)
        return [
          islands.map(({ fragments, velocity }) => [fragments, velocity]),
          [worn, health, loose, removed, rounds, waited],
          preset.bonds.flatMap((_, bond) => (bond % 7 ? [] : [Object.values(structure.stress(bond))])),
        ]
      })
      return { job: { preset, calls }, results }
    }),
  )
  for (const [name, count] of Object.entries(made)) expect(count, name).toBeGreaterThan(10)
  runJobs(
    driver,
    played.map(({ job }) => job),
  ).forEach((results, i) =>
    results.forEach((result, call) =>
      expect(result, `job ${i}, call ${call}`).toEqual(asJson(played[i].results[call])),
    ),
  )
})

test('a hit chooses the same baked variant', () => {
  const random = seededRandom(3)
  const variants = [0, 1, 1, 2].map((x) => ({ impacts: [{ point: [x, 0, 0] }] }))
  const calls = Array.from({ length: 40 }, () => ({ point: [2 * random(), random(), 0], roll: random() }))
  expect(runJobs(driver, [{ variants, calls }])).toEqual([
    calls.map(({ point, roll }) => nearestVariant(variants, point, roll)),
  ])
})

test("each collider's mesh is the closed hull of its points, facing outwards, within Unity's 255 triangles", () => {
  const hulls = presets.flatMap(({ fragments, statics }) =>
    [...fragments, ...statics].flatMap(({ colliders }) => colliders),
  )
  const triplesOf = (list) => Array.from({ length: list.length / 3 }, (_, index) => pointAt(list, index))
  runJobs(driver, [{ hulls }])[0].forEach(([vertices, indices], index) => {
    const edges = triplesOf(indices).flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ])
    expect(edges.map(String).sort()).toEqual(edges.map(([a, b]) => `${b},${a}`).sort())
    expect(indices.length / 3).toBeLessThanOrEqual(255)
    const points = triplesOf(hulls[index].points)
    expect(asJson(points)).toEqual(expect.arrayContaining(vertices))
    for (const [a, b, c] of triplesOf(indices).map((corners) => corners.map((corner) => vertices[corner]))) {
      const normal = normalize(cross(subtract(b, a), subtract(c, a)))
      expect(Math.max(...points.map((point) => dot(normal, subtract(point, a))))).toBeLessThan(1e-7)
    }
  })
})
