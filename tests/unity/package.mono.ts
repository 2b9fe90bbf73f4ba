import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { presetOf } from '../../src/core/export/preset.ts'
import { parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { cross, dot, normalize, pointAt, subtract } from '../../src/core/math/vec3.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { Simulation } from '../../src/core/push/simulation.ts'
import { readModel } from '../../src/node/read-files.ts'
import { nearestVariant, Structure } from '../../src/runtime/index.ts'
import { box, randomBody, scenarioOf, turn } from '../push/helpers.ts'
import { asJson, compile, PACKAGE, runJobs, sourcesIn } from './mono.ts'

const folder = mkdtempSync(join(tmpdir(), 'shardwright-'))
const presets = []
let logic, driver

beforeAll(async () => {
  logic = compile(join(folder, 'Logic.dll'), sourcesIn('Logic'))
  driver = compile(join(folder, 'Driver.exe'), ['tests/unity/Driver.cs'], [logic])
  for (const name of ['brick-wall', 'framed-window', 'vase']) {
    const { source, settings } = parseFile(
      name,
      projectSchema,
      readFileSync(`resources/samples/${name}.shardwright.json`),
    )
    const prop = await prepareProp((await readModel(`resources/samples/${source.file}`)).model, settings)
    presets.push(presetOf(name, prop, breakProp(prop, { ...settings, method: 'voronoi', fragments: 60 }, undefined)))
  }
})

afterAll(() => rmSync(folder, { recursive: true }))

function expectSamePushes(scenarios) {
  const results = runJobs(driver, scenarios)
  scenarios.forEach((scenario, index) => {
    const simulation = new Simulation(scenario)
    const { world, actors } = simulation
    const penetrations = actors.slice(1).map(({ body }, previous) => {
      const found = world.penetration(actors[previous].body, body)
      return found && [found.direction, found.distance]
    })
    for (let step = 0; step < scenario.steps; step++) simulation.step()
    expect(results[index], `scenario ${index}`).toEqual(asJson([penetrations, actors.map(({ position }) => position)]))
  })
}

test('the 200 known pairs have the same penetrations, to the last bit', () => {
  const { scenario } = JSON.parse(readFileSync('tests/fixtures/penetrations.json', 'utf8'))
  expectSamePushes([scenarioOf({ ...scenario, steps: 2 })])
})

test('crowds of every shape, with walls, chargers, pair rules and stacks, end in the same places, to the last bit', () => {
  const random = seededRandom(5)
  const scenarios = Array.from({ length: 32 }, (_, variant) => {
    const [dimensions, level] = [variant & 1 ? 2 : 3, Boolean(variant & 8)]
    const classes = DEFAULT_TABLE.classes.map((entry) => (entry.name === 'crate' ? { ...entry, rate: 5 } : entry))
    const pairs = [...DEFAULT_TABLE.pairs, { a: 'wall', b: 'boss', shares: [0, variant & 16 ? 0 : 1] }]
    const crowd = Array.from({ length: 24 }, (_, index) => {
      const body = randomBody(random, level, dimensions)
      return {
        ...body,
        class: classes[index % 4].name,
        position: body.position.map((part) => 3 * part),
        velocity: [0, 0, 0].map(() => (index % 6 === 0 ? 60 : 6) * (random() - 0.5)),
        mass: index % 5 === 0 ? 7 : undefined,
        charging: index % 8 === 1,
      }
    })
    const stack = Array.from({ length: 5 }, () => ({ class: 'small enemy', position: [20, 0, 0] }))
    const walls = [
      { class: 'wall', shape: box(9, 1, 9), position: [0, -3, 0] },
      { class: 'wall', shape: box(0.01, 9, 9), position: [3, 0, 0] },
      { class: 'wall', shape: box(0.1, 9, 9), position: [2, 0, 0], rotation: turn([0, 0, 1], 0.3) },
    ]
    return scenarioOf({
      table: {
        ...DEFAULT_TABLE,
        classes,
        pairs,
        lockVertical: Boolean(variant & 2),
        rate: variant & 4 ? 12 : undefined,
      },
      dimensions,
      dt: variant % 3 ? 1 / 60 : 1 / 15,
      steps: 40,
      bodies: [...crowd, ...stack, ...walls].map((body, index) => ({ ...body, id: `${index}` })),
    })
  })
  expectSamePushes(scenarios)
})

test('blows break the same bonds, and throw the same islands, to the last bit', () => {
  const random = seededRandom(2)
  // As of two materials, one of them weaker.
  const mixed = {
    ...presets[0],
    fragments: presets[0].fragments.map((f, i) => (i % 3 ? f : { ...f, bondStrength: 9 })),
  }
  const jobs = [...presets, mixed].flatMap((preset) =>
    Array.from({ length: 6 }, () => ({
      preset,
      blows: Array.from({ length: 10 }, (_, index) => {
        const fragment = Math.floor(random() * preset.fragments.length)
        return {
          point: preset.fragments[fragment].centerOfMass.map((part) => part + 0.05 * random()),
          direction: index % 4 === 3 ? undefined : [0, 0, 0].map(() => random() - 0.5),
          strength: 0.02 * 100 ** random(),
          fragment: index % 2 ? fragment : undefined,
        }
      }),
    })),
  )
  const expected = jobs.map(({ preset, blows }) => {
    const structure = new Structure(preset)
    return blows.map((blow) => [
      structure.hit(blow, blow.fragment).map(({ fragments, velocity }) => [fragments, velocity]),
      preset.bonds.flatMap((_, bond) => (structure.isBroken(bond) ? [bond] : [])),
    ])
  })
  expect(expected.flat().filter(([islands]) => islands.length > 0).length).toBeGreaterThan(60)
  expect(runJobs(driver, jobs)).toEqual(asJson(expected))
})

test('a hit chooses the same baked variant', () => {
  const random = seededRandom(3)
  const variants = [0, 1, 1, 2].map((x) => ({ impacts: [{ point: [x, 0, 0] }] }))
  const blows = Array.from({ length: 40 }, () => ({ point: [2 * random(), random(), 0], roll: random() }))
  expect(runJobs(driver, [{ variants, blows }])).toEqual([
    blows.map(({ point, roll }) => nearestVariant(variants, point, roll)),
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

test('a file of another kind or version is refused by name', () => {
  const job = (changes) => [{ table: { ...DEFAULT_TABLE, ...changes }, bodies: [] }]
  expect(() => runJobs(driver, job({ version: 2 }))).toThrow(/table has format version 2. Update/)
  expect(() => runJobs(driver, job({ format: 'shardwright.fracture' }))).toThrow(/table is not a "shardwright.masses"/)
})

test('the components and the prefab builder compile against the signatures that they use', () => {
  const api = compile(join(folder, 'Unity.dll'), ['tests/unity/UnityApi.cs'], [], ['-warn:0'])
  const runtime = compile(join(folder, 'Runtime.dll'), sourcesIn('Runtime'), [logic, api])
  expect(() => compile(join(folder, 'Editor.dll'), sourcesIn('Editor'), [logic, api, runtime])).not.toThrow()
})

test('everything in the package has a .meta file with a GUID of its own, which `npm run unity:metas` writes', () => {
  const names = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' })
  const metas = names.filter((name) => name.endsWith('.meta'))
  expect(metas.toSorted()).toEqual(names.flatMap((name) => (name.endsWith('.meta') ? [] : [`${name}.meta`])).sort())
  const guids = metas.map((name) => /^guid: ([0-9a-f]{32})$/m.exec(readFileSync(join(PACKAGE, name), 'utf8'))[1])
  expect(new Set(guids).size).toBe(metas.length)
})
