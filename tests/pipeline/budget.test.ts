import { expect, test } from 'vitest'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { InputError, loadMesh } from '../../src/index.ts'
import { OBJ } from '../files/helpers.ts'

const box = await loadMesh({ name: 'box.obj', bytes: Buffer.from(OBJ) }, { settings: { fragments: 8 } })

function trianglesIn({ model }) {
  const { nodes, meshes, accessors } = splitGlb(model).json
  const drawn = nodes.flatMap(({ mesh }) => meshes[mesh]?.primitives ?? [])
  return drawn.reduce((sum, { indices }) => sum + accessors[indices].count / 3, 0)
}

test.each([{ look: 'stone' }, { look: 'wood', chips: 3 }, { look: 'plain', inner: { relief: 1 } }])(
  'a limit is kept and mostly spent, and the least that an error names is enough: %o',
  async (settings) => {
    const within = (maxTriangles) => box.fracture({ ...settings, maxTriangles })
    const full = await within(undefined)
    const error = await within(10).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(InputError)
    const least = Number(/^box\.obj needs at least (\d+) triangles/.exec(error.message)[1])
    expect(trianglesIn(await within(least))).toBe(least)

    const limit = Math.round((least + trianglesIn(full)) / 2)
    const fitted = await within(limit)
    expect(trianglesIn(fitted)).toBeLessThanOrEqual(limit)
    expect(trianglesIn(fitted)).toBeGreaterThan(0.8 * limit)
    expect(fitted.preset.fragments).toHaveLength(full.preset.fragments.length)
    expect(fitted.preset.fragments.reduce((sum, { volume }) => sum + volume, 0)).toBeCloseTo(6, 5)
    expect(Buffer.compare((await within(trianglesIn(full))).model, full.model)).toBe(0)
  },
)
