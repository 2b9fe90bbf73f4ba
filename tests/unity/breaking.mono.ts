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
    presets.push(presetOf(name, prop, breakProp(prop, { ...settings, method: 'voronoi', fragments: 60 }, undefined)))
  }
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
