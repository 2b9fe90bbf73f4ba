import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { presetOf } from '../../src/core/export/preset.ts'
import { parseFile } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { cross, dot, normalize, pointAt, subtract } from '../../src/core/math/vec3.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { readModel } from '../../src/node/read-files.ts'
import { asJson, compileDriver, runJobs } from './mono.ts'

const driver = compileDriver('Driver')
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
          },
          undefined,
        ),
      ),
    )
  }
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
