import { Matrix4, Triangle, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { LOOK_NAMES } from '../../src/core/looks/index.ts'
import { loadMesh } from '../../src/index.ts'
import { FragmentView } from '../../src/three/fragment-view.ts'
import { parsePreset } from '../../src/three/load.ts'
import { box } from '../pipeline/props.ts'

const pane = await loadMesh({ name: 'pane.obj', bytes: Buffer.from(box('pane', [0, 0, 0], [1.5, 1, 0.05])) })

function innerAreaOf(view) {
  const { geometry } = view.children.find(({ material }) => material.name.startsWith('inner_'))
  const { index, attributes } = geometry
  let area = 0
  for (let at = 0; at < index.count; at += 3) {
    area += new Triangle().setFromAttributeAndIndices(attributes.position, ...index.array.slice(at, at + 3)).getArea()
  }
  return area
}

test.each(LOOK_NAMES)('in the %s look, a broken face is drawn only once its crack has opened', async (look) => {
  const loaded = await parsePreset(await pane.fracture({ material: 'glass', look, fragments: 24 }))
  const { fragments, bonds } = loaded.preset
  const placement = new Matrix4()
    .makeRotationY(1)
    .scale(new Vector3(1, 2, 3))
    .setPosition(40, 0, -7)
  const view = new FragmentView(loaded)
  const areaWith = (lift) => {
    const poses = fragments.map(({ centerOfMass: [x, y, z] }, i) =>
      new Matrix4().makeTranslation(x, y, z + lift(i)).premultiply(placement),
    )
    view.show(new Float32Array(poses.flatMap(({ elements }) => elements)), false)
    return innerAreaOf(view)
  }
  const all = innerAreaOf(view)
  expect(areaWith(() => 0)).toBeLessThan(1e-6 * all)
  expect(areaWith((i) => 0.001 * i)).toBe(all)
  const opened = bonds.reduce((sum, { a, b, area }) => (a === 5 || b === 5 ? sum + 2 * area : sum), 0)
  const shown = areaWith((i) => (i === 5 ? 0.001 : 0))
  expect(shown).toBeGreaterThan(0.999 * opened)
  expect(shown).toBeLessThan(2.5 * opened)
})
