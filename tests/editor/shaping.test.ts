// The tools, the comparison and the preview.
import { Vector3 } from 'three'
import { principalAxes } from '../../src/core/geometry/principal-axes.ts'
import { mean, patternFigures } from '../../src/core/target/figures.ts'
import { editImpact } from '../../src/renderer/fracture/state/impacts.ts'
import { restoreSnapshot } from '../../src/renderer/fracture/state/snapshots.ts'
import { TOOLS } from '../../src/renderer/fracture/state/tools.ts'
import { gltfOf, put, putSample, putWall, readJson, projectJson, WALL } from './files.ts'
import { expect, test, until } from './harness.ts'

/** Drags a tool in a line across the front of the wall. */
function drag({ editor, bench, breaker }, tool, from, to) {
  editor.gestures.asOne(() => {
    const pass = TOOLS[tool].press(bench, breaker.source.value.size)
    for (let step = 0; step <= 200; step++) {
      const point = new Vector3(...from, 0.1).lerp(new Vector3(...to, 0.1), step / 200)
      pass({ point, normal: new Vector3(0, 0, 1) })
    }
  })
}

const piecesOf = ({ fragments }, where = () => true) => fragments.filter(({ centroid: [x, y] }) => where(x, y))
const left = (x) => x < 0.9
const right = (x) => x > 1.2
const figuresOf = (fracture, where) => patternFigures(piecesOf(fracture, where), fracture.impacts)
const meanVolume = (fracture, where) => mean(piecesOf(fracture, where).map(({ volume }) => volume))
const volumesOf = ({ fragments }) => fragments.map(({ volume }) => volume)

test('each brush changes the fragments where it is painted, in one undo step', async ({ folder, launch }) => {
  putWall(folder, { fragments: 60 })
  const driver = await launch(WALL)
  const { bench, breaker, run, settle, set } = driver
  const plain = breaker.fracture.value
  async function paint(tool, radius, from, to) {
    bench.editing.brushRadius.value = radius
    bench.editing.brushFalloff.value = 0.1
    drag(driver, tool, from, to)
    await settle()
    expect(breaker.fracture.value.fragments).toHaveLength(60)
    return breaker.fracture.value
  }
  const overLeftHalf = (tool) => paint(tool, 0.6, [0.45, 0.05], [0.45, 0.95]).finally(() => run('undo'))

  const radial = await overLeftHalf('radial')
  expect(figuresOf(radial, left).radialAlignment).toBeGreaterThan(0.85)
  expect(figuresOf(radial, left).elongation).toBeGreaterThan(1.3 * figuresOf(radial, right).elongation)
  const normal = await overLeftHalf('normal')
  expect(figuresOf(normal, left).sizeGrowsWithDistance).toBeGreaterThan(0.85)
  expect(figuresOf(normal, right).volumeVariation).toBeLessThan(0.15)
  const [finer, coarser] = [await overLeftHalf('finer'), await overLeftHalf('coarser')]
  expect(meanVolume(finer, left)).toBeLessThan(meanVolume(finer, right) / 3)
  expect(meanVolume(coarser, left)).toBeGreaterThan(3 * meanVolume(coarser, right))
  const grained = piecesOf(await overLeftHalf('grain'), left)
  expect(mean(grained.map(({ covariance }) => Math.abs(principalAxes(covariance)[0].direction[1])))).toBeGreaterThan(
    0.9,
  )

  const [largest] = piecesOf(await paint('whole', 0.2, [1.2, 0.5], [1.7, 0.5])).sort((a, b) => b.volume - a.volume)
  expect(largest.volume).toBeGreaterThan(0.5 * 0.38 * 0.1)
  expect(largest.centroid.slice(0, 2)).toEqual([expect.closeTo(1.45, 0.8), expect.closeTo(0.5, 0.8)])
  await run('undo')

  const anchored = (fracture, where) => piecesOf(fracture, where).filter((piece) => piece.anchored).length
  const isFoot = (_, y) => y < 0.12
  const footed = await paint('anchor', 0.1, [0.03, 0.04], [1.97, 0.04])
  expect(anchored(footed, isFoot)).toBe(piecesOf(footed, isFoot).length)
  expect(anchored(footed, left)).toBeGreaterThan(3)
  expect(anchored(footed, (_, y) => y > 0.35)).toBe(0)
  const erased = await paint('erase', 0.3, [0.03, 0.04], [0.9, 0.04])
  expect(anchored(erased, left)).toBe(0)
  expect(anchored(erased, right)).toBeGreaterThan(2)
  for (const _ of [1, 2]) await run('undo')
  await settle()
  expect(volumesOf(breaker.fracture.value)).toEqual(volumesOf(plain))

  await set({ pattern: 'normal' })
  expect(figuresOf(breaker.fracture.value, left).volumeVariation).toBeGreaterThan(0.4)
  expect(figuresOf(await overLeftHalf('uniform'), left).volumeVariation).toBeLessThan(0.15)
})

test('impacts are laid in a row, deleted and moved, and the smallest fragment follows', async ({ folder, launch }) => {
  putWall(folder, { pattern: 'normal' })
  const driver = await launch(WALL)
  const { bench, breaker, run, settle } = driver
  drag(driver, 'impact', [0.3, 0.2], [1.7, 0.2])
  expect(bench.settings.impacts).toHaveLength(7)
  await run('Delete impact')
  expect(bench.settings.impacts).toHaveLength(6)
  for (const _ of [1, 2]) await run('undo')
  expect(bench.settings.impacts).toHaveLength(1)
  editImpact(bench, 'Move impact', 0, { point: [1.6, 0.4, 0.1], strength: 3 })
  await settle()
  const [{ centroid }] = piecesOf(breaker.fracture.value).sort((a, b) => a.volume - b.volume)
  expect(Math.hypot(centroid[0] - 1.6, centroid[1] - 0.4)).toBeLessThan(0.2)
})

test('work can be stopped and tried again, and colliders wait until they are asked for', async ({ folder, launch }) => {
  putWall(folder, { fragments: 6 })
  const { editor, bench, breaker, run, settle, workers } = await launch(WALL)
  bench.editSettings('Set', (settings) => (settings.fragments = 9))
  await until(() => editor.lanes.break.task.value)
  editor.lanes.break.stop()
  await settle()
  expect([breaker.status.value.problem, breaker.fracture.value.fragments.length]).toEqual([
    expect.stringContaining('Stopped'),
    6,
  ])
  breaker.tryAgain()
  await settle()
  expect([breaker.status.value.kind, breaker.fracture.value.fragments.length]).toEqual(['current', 9])

  const started = workers.length
  await run('Size')
  expect([workers.length, breaker.preset.value]).toEqual([started, undefined])
  await run('Colliders')
  await until(() => breaker.preset.value)
  expect(workers).toHaveLength(started + 1)
  expect(bench.viewMode.value.legend(bench.sight.value)).toEqual([{ kind: 'note', text: '9 convex hulls' }])
})

test('the policy is compared with random methods, and a snapshot brings a break back', async ({ folder, launch }) => {
  putWall(folder)
  const { bench, breaker, project, run, settle } = await launch(WALL)
  const first = breaker.fracture.value
  expect(breaker.broken.value.picture.figures[0].figures.volumeVariation).toBeLessThan(0.15)
  for (const [method, label] of Object.entries({ voronoi: 'Voronoi', planes: 'planes' })) {
    await run(`Beside random ${label}`)
    await until(() => bench.rival.broken.value?.fracture.settings.method === method)
    expect(bench.rival.broken.value.picture.figures[0].figures.volumeVariation).toBeGreaterThan(0.35)
  }
  await run('No comparison')
  expect(bench.rival.broken.value).toBeUndefined()

  await run('Keep a snapshot…', 'good one')
  await run('Roll another seed').then(settle)
  expect(volumesOf(breaker.fracture.value)).not.toEqual(volumesOf(first))
  restoreSnapshot(bench, project.value.snapshots[0])
  await run('save').then(settle)
  expect(volumesOf(breaker.fracture.value)).toEqual(volumesOf(first))
  expect(readJson(folder, WALL).snapshots).toMatchObject([{ name: 'good one', settings: { seed: 1 } }])
})

/** Scrubs to a moment, and gives its frame. */
async function frameAt({ bench, settle }, seconds) {
  bench.playback.seek(60 * seconds)
  await settle()
  return bench.playback.moment.value.from
}

test('the preview plays, steps, scrubs and resets, and follows the physics settings', async ({ folder, launch }) => {
  putWall(folder, { fragments: 20 })
  const driver = await launch(WALL)
  const { bench, run } = driver
  const { playback } = bench
  for (const _ of [1, 2, 3]) await run('Step forward')
  expect([playback.time.value, playback.mode.value]).toEqual([3, 'paused'])
  const whole = await frameAt(driver, 0.05)
  playback.speed.value = 0.1
  await run('Play or pause')
  playback.advance(0.5)
  expect([whole.broken, playback.time.value]).toEqual([false, expect.closeTo(6, 9)])

  const flying = await frameAt(driver, 0.6)
  expect(flying.displaced).toBeGreaterThan(10)
  await run('Reset the preview')
  expect(playback.time.value).toBe(0)
  expect(await frameAt(driver, 0)).toEqual(whole)
  expect(await frameAt(driver, 0.6)).toEqual(flying)
  expect(playback.isAtRest).toBe(false)
  await frameAt(driver, 9)
  expect(playback.isAtRest).toBe(true)

  const outcomes = new Set()
  for (const change of [{}, { friction: 0 }, { bounce: 0.9 }, { explosionForce: 0 }]) {
    bench.editSettings('Set', ({ physics }) => Object.assign(physics, change))
    outcomes.add((await frameAt(driver, 1.5)).matrices.join())
  }
  expect(outcomes.size).toBe(4)
  bench.editSettings('Set', ({ physics }) => (physics.gravity = 0))
  expect((await frameAt(driver, 2)).displaced).toBe(0)
})

test('a weak click breaks little, and after a hard one only the anchored foot stands', async ({ folder, launch }) => {
  const points = Array.from({ length: 41 }, (_, i) => [i / 20, 0, 0.05]).flat()
  putWall(folder, { strokes: [{ brush: 'anchor', points, radius: 0.06, falloff: 0 }] })
  const driver = await launch(WALL)
  const { playback } = driver.bench
  const knockedOutAt = async (seconds) => (await frameAt(driver, seconds)).displaced
  function hit(strength, x, y) {
    playback.trial.hitStrength.value = strength
    playback.strike({ point: [x, y, 0.1], direction: [0, 0, -1] })
    expect(playback.mode.value).toBe('playing')
  }
  await driver.set({ animation: { strikes: false } })
  expect(await knockedOutAt(0.5)).toBe(0)
  hit(0.1, 1.8, 0.85)
  const few = await knockedOutAt(4)
  expect(few).toBeGreaterThan(0)
  expect(few).toBeLessThan(8)
  hit(3, 0.6, 0.6)
  expect(await knockedOutAt(8)).toBe(driver.breaker.fracture.value.fragments.filter(({ anchored }) => !anchored).length)
  expect(await knockedOutAt(4)).toBe(few)
})

test('in a framed window the glass shatters, and the frame stays', async ({ folder, launch }) => {
  putSample(folder, 'framed-window')
  const parts = [
    { name: 'frame', breaks: false },
    { name: 'glass', breaks: true, material: 'glass' },
  ]
  put(folder, {
    [WALL]: projectJson('framed-window.glb', { settings: { fragments: 20, parts, physics: { impulse: 10000 } } }),
  })
  const driver = await launch(WALL)
  const { fragments, statics } = await driver.exported()
  expect(fragments.map(({ material, density }) => [material, density])).toEqual(Array(20).fill(['glass', 2500]))
  expect(statics.map(({ node }) => node)).toEqual(['static_frame'])
  expect(gltfOf(folder, 'out/wall.intact.glb').materials.filter(({ name }) => name.startsWith('inner'))).toEqual([])
  expect(await frameAt(driver, 0.1)).toMatchObject({ broken: false, displaced: 0 })
  expect(await frameAt(driver, 0.5)).toMatchObject({ broken: true, displaced: 20 })
})

test('a break that gives way to a newer one is never called stopped', async ({ folder, launch }) => {
  putWall(folder, { fragments: 6 })
  const { editor, bench, breaker, set } = await launch(WALL)
  const kinds = new Set()
  editor.watch(
    () => breaker.status.value.kind,
    (kind) => kinds.add(kind),
  )
  bench.editSettings('Set', (settings) => (settings.fragments = 9))
  await until(() => editor.lanes.break.task.value)
  const newer = set({ fragments: 7 })
  // As when the machine is too busy to finish the older one in time.
  editor.lanes.break.stop()
  await newer
  expect([[...kinds], breaker.fracture.value.fragments.length]).toEqual([['current', 'behind'], 7])
})

test.for(['whole', 'finer', 'normal'])(
  'a uniform break is measured as even under %s paint',
  async (brush, { folder, launch }) => {
    putWall(folder, { fragments: 60, strokes: [{ brush, points: [0.3, 0.7, 0.1], radius: 0.55, falloff: 0.3 }] })
    const { fracture, picture } = (await launch(WALL)).breaker.broken.value
    expect(patternFigures(fracture.fragments, fracture.impacts).volumeVariation).toBeGreaterThan(0.25)
    expect(picture.figures.map(({ pattern }) => pattern)).toEqual(
      brush === 'normal' ? ['uniform', 'normal'] : ['uniform'],
    )
    expect(picture.figures[0].figures.volumeVariation).toBeLessThan(0.2)
  },
)
