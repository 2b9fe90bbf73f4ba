import { Box3, Vector3 } from 'three'
import { afterEach, expect, test, vi } from 'vitest'
import { recipeSchema } from '../../src/core/formats/recipe.ts'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { importModel } from '../../src/core/import/import-model.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { mean } from '../../src/core/target/figures.ts'
import { PaintVolume } from '../../src/renderer/fracture/drawing/paint-volume.ts'
import { latestOnly } from '../../src/renderer/shell/latest.ts'
import { pictureOf } from '../../src/renderer/work/pictures.ts'
import { readFileSync } from 'node:fs'

afterEach(() => vi.useRealTimers())

const name = 'glass-pane.glb'
const model = await importModel({ name, bytes: readFileSync(`resources/samples/${name}`) }, async () => undefined)
const prop = await prepareProp(model, { parts: [] })
const policy = await loadBundledPolicy()

function pictured(settings) {
  const fracture = breakProp(prop, settingsSchema.parse(settings), policy)
  return { fracture, ...pictureOf(prop, fracture, recipeSchema.parse({}).shape) }
}

test("the batches hold every fragment's triangles, each tied to its own piece", () => {
  const { fracture, surfaces } = pictured({ method: 'voronoi', fragments: 30 })
  const volumes = fracture.fragments.map(() => 0)
  for (const { attributes, indices } of surfaces) {
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = [0, 1, 2].map((k) => new Vector3().fromArray(attributes.position, 3 * indices[i + k]))
      volumes[attributes.piece[indices[i]] - 1] += a.dot(b.cross(c)) / 6
    }
  }
  expect(surfaces.length).toBeLessThanOrEqual(model.materialNames.length + 1)
  expect(volumes).toEqual(fracture.fragments.map(({ volume }) => expect.closeTo(volume, 7)))
})

test.each(['uniform', 'radial', 'normal'])('a %s break is far nearer its target than random sites are', (pattern) => {
  const [steered, random] = ['policy', 'voronoi'].map((method) => pictured({ pattern, method }).misfits)
  expect(steered).toHaveLength(50)
  expect(mean(steered)).toBeLessThan(0.6 * mean(random))
})

test('paint that is drawn, erased and undone bit by bit ends up as if painted at once', async () => {
  async function texelsAfter(...edits) {
    let done
    const volume = new PaintVolume(new Box3(new Vector3(), new Vector3(2, 1, 0.1)), () => done())
    for (const strokes of edits) {
      volume.setStrokes(strokes)
      await new Promise((resolve) => (done = resolve))
    }
    return Buffer.concat(volume.textures.map(({ image }) => image.data))
  }
  const stroke = (brush, ...xs) => ({ brush, points: xs.flatMap((x) => [x, 0.5, 0.1]), radius: 0.2, falloff: 0.5 })
  const last = [stroke('radial', 0.3, 0.4, 1.2), stroke('erase', 0.4)]
  const atOnce = await texelsAfter(last)
  const stepwise = await texelsAfter([stroke('radial', 0.3)], [last[0]], [...last, stroke('anchor', 1.7)], last)
  expect(atOnce.includes(255)).toBe(true)
  expect(stepwise.equals(atOnce)).toBe(true)
})

test('edits during a job become one more job, and a stale job that drags on is stopped', async () => {
  vi.useFakeTimers()
  const running = []
  const stop = vi.fn(() => running.at(-1)())
  const ask = latestOnly(() => new Promise((finish) => running.push(finish)), stop)
  for (let edit = 0; edit < 5; edit++) ask()
  running[0]()
  await vi.advanceTimersByTimeAsync(60_000)
  expect([running.length, stop.mock.calls.length]).toEqual([2, 0])
  ask()
  await vi.advanceTimersByTimeAsync(60_000)
  expect([running.length, stop.mock.calls.length]).toEqual([3, 1])
})
