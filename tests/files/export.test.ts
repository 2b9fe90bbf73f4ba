import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { Box3, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { innerImagesIn } from '../../src/core/export/inner-material.ts'
import { fragmentsCsv, massesCsv } from '../../src/core/export/tables.ts'
import { presetSchema } from '../../src/core/formats/preset.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { InputError, loadMesh } from '../../src/index.ts'
import { parsePreset } from '../../src/three/load.ts'
import { OBJ, PNG, validatorErrors } from './helpers.ts'

function sample(name, options = {}) {
  const { settings } = JSON.parse(readFileSync(`resources/samples/${name}.shardwright.json`, 'utf8'))
  return loadMesh(
    { name: `${name}.glb`, bytes: readFileSync(`resources/samples/${name}.glb`) },
    { settings, ...options },
  )
}

test.each(['brick-wall', 'glass-pane', 'vase', 'pillar', 'framed-window', 'crate', 'statue'])(
  '%s exports valid files',
  async (name) => {
    const { preset, model, intact, warnings } = await (await sample(name)).fracture({ fragments: 12 })
    expect(warnings).toEqual([])
    expect(presetSchema.parse(preset)).toEqual(preset)
    expect(JSON.stringify(preset)).not.toMatch(/\[\[|null/)
    expect([...(await validatorErrors(model)), ...(await validatorErrors(intact))]).toEqual([])
  },
)

describe('the framed window', async () => {
  const mesh = await sample('framed-window', { innerTexture: PNG })
  const settings = { fragments: 20, strokes: [{ brush: 'anchor', points: [0, 0.16, 0], radius: 0.1, falloff: 0 }] }
  const result = await mesh.fracture(settings)
  const { preset } = result

  test('gives the same bytes for the same seed', async () => {
    expect(Buffer.compare((await mesh.fracture(settings)).model, result.model)).toBe(0)
    expect(Buffer.compare((await mesh.fracture({ ...settings, seed: 2 })).model, result.model)).not.toBe(0)
  })

  test("opens in three's GLTFLoader with the right pieces, places and materials", async () => {
    const { fractured, intact } = await parsePreset(result)
    const materialsOf = (object) => object.getObjectsByProperty('isMesh', true).map(({ material }) => material.name)
    expect(fractured.children.map(({ name }) => name)).toEqual([
      ...preset.fragments.map(({ node }) => node),
      'static_frame',
    ])
    preset.fragments.forEach(({ centerOfMass }, i) => {
      expect(fractured.children[i].getWorldPosition(new Vector3()).toArray()).toEqual(centerOfMass)
      expect(materialsOf(fractured.children[i])).toEqual(['glass', 'inner_glass'])
    })
    expect(materialsOf(fractured.children.at(-1))).toEqual(['oak'])
    expect(materialsOf(intact)).toEqual(['oak', 'glass'])
    const glass = fractured.children.slice(0, -1).reduce((box, piece) => box.expandByObject(piece), new Box3())
    expect([...glass.min, ...glass.max]).toEqual(
      [-0.48, 0.16, -0.004, 0.48, 1.36, 0.004].map((x) => expect.closeTo(x, 5)),
    )
    expect(Buffer.from(innerImagesIn(result.model, 'glass').texture)).toEqual(PNG)
  })

  /** Holds a file to the rules of OMI_physics_body and OMI_physics_shape, and gives its bodies. */
  function bodiesOf(glb) {
    const { nodes, meshes, accessors, scenes, extensions, extensionsUsed, extensionsRequired = [] } = splitGlb(glb).json
    expect(extensionsUsed).toEqual(expect.arrayContaining(['OMI_physics_body', 'OMI_physics_shape']))
    expect(extensionsRequired).toEqual([])
    return scenes[0].nodes.map((index) => {
      const [look, ...colliders] = nodes[index].children.map((child) => nodes[child])
      expect(look.mesh).toBeTypeOf('number')
      const shapes = colliders.map((node) => {
        const shape = extensions.OMI_physics_shape.shapes[node.extensions.OMI_physics_body.collider.shape]
        expect(Object.keys(shape)).toEqual(['type', shape.type])
        const { mesh } = shape[shape.type]
        expect(nodes.map((other) => other.mesh)).not.toContain(mesh)
        const [{ mode = 4, attributes, indices }, ...others] = meshes[mesh].primitives
        expect([mode, others]).toEqual([4, []])
        expect(accessors[indices].count).toBeGreaterThanOrEqual(12)
        return { type: shape.type, top: accessors[attributes.POSITION].max[1] }
      })
      return { motion: nodes[index].extensions.OMI_physics_body.motion, shapes }
    })
  }

  test('carries physics bodies that agree with the preset', () => {
    const hulls = (colliders) =>
      colliders.map(({ points }) => ({
        type: 'convex',
        top: expect.closeTo(Math.max(...points.filter((_, i) => i % 3 === 1)), 2),
      }))
    expect(preset.fragments.some(({ anchored }) => anchored)).toBe(true)
    expect(bodiesOf(result.model)).toEqual([
      ...preset.fragments.map(({ anchored, mass, colliders }) => ({
        motion: anchored ? { type: 'static' } : { type: 'dynamic', mass },
        shapes: hulls(colliders),
      })),
      { motion: { type: 'static' }, shapes: hulls(preset.statics[0].colliders) },
    ])
    expect(bodiesOf(result.intact)).toMatchObject([
      { motion: { type: 'static' }, shapes: [{ type: 'trimesh' }, { type: 'trimesh' }] },
    ])
  })

  test('has a row of CSV for each fragment', () => {
    const { data } = Papa.parse(new TextDecoder().decode(fragmentsCsv(preset)), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    })
    expect(data).toMatchObject(
      preset.fragments.map(({ node, mass, centerOfMass }) => ({
        Name: node,
        Mass: mass,
        CenterX: expect.closeTo(centerOfMass[0], 6),
      })),
    )
  })

  test('states the material and density of a part that has its own', async () => {
    const { fragments } = (await mesh.fracture({ fragments: 10, parts: [{ name: 'frame', material: 'wood' }] })).preset
    expect(new Set(fragments.map(({ material, density }) => `${material} ${density}`))).toEqual(
      new Set(['wood 700', 'undefined undefined']),
    )
  })
})

test('names stay text in a table of masses', () => {
  const classes = ['=1+1', '@a', '-2+3', '보스, "big"'].map((name) => ({ name, mass: 1e-7 }))
  const bytes = massesCsv({ lockVertical: true, classes, pairs: [{ a: '=1+1', b: '@a', shares: [1, 0.25] }] })
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  const { data } = Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true })
  expect(data.map(({ Name }) => Name)).toEqual(["'=1+1", "'@a", "'-2+3", '보스, "big"'])
  expect(data[1]).toMatchObject({ Mass: '0.0000001', PairClasses: '("=1+1")', PairShares: '(0.25)' })
})

test('at run time, the smallest piece lies near the hit, and a bad setting is refused by name', async () => {
  const box = await loadMesh({ name: 'box.obj', bytes: new TextEncoder().encode(OBJ).buffer })
  for (const z of [0, 3]) {
    const { fragments } = (await box.fracture({ fragments: 30, impacts: [{ point: [0.5, 1, z], strength: 2 }] })).preset
    expect(Math.abs(fragments.toSorted((a, b) => a.volume - b.volume)[0].centerOfMass[2] - z)).toBeLessThan(1)
  }
  await expect(box.fracture({ fragments: 5001 })).rejects.toThrow(InputError)
  await expect(box.fracture({ impacts: [{ point: [NaN, 0, 0] }] })).rejects.toThrow(/impacts\[0\]\.point/)
})
