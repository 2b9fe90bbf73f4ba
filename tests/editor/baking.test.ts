import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Vector3 } from 'three'
import { play } from '../../scripts/bake/play.ts'
import { cli } from './command.ts'
import { putWall, readJson, WALL } from './files.ts'
import { expect, test, until } from './harness.ts'

test('a click is kept as a timed hit, and bakes as the preview and the command line play it', async ({
  folder,
  launch,
}) => {
  putWall(folder, { fragments: 12, animation: { strikes: false, seconds: 1.5 } })
  const { bench, breaker, run, settle, exported } = await launch(WALL)
  const { playback } = bench
  const { fragments } = breaker.fracture.value
  async function frameAt(frame) {
    playback.seek(frame)
    await settle()
    return playback.moment.value.from
  }
  await frameAt(29)
  playback.trial.hitStrength.value = 2
  playback.strike({ point: [1, 0.8, 0.1], direction: [0, 0, -1] })
  const tried = await frameAt(40)
  await run('Bake animation')
  expect([playback.clicks.value, await frameAt(40)]).toEqual([[], tried])
  expect(breaker.fracture.value.fragments).toBe(fragments)
  await run('save')
  expect(readJson(folder, WALL).settings.animation.hits).toMatchObject([{ kind: 'hit', time: 0.5, strength: 2 }])

  const glb = readFileSync(join(folder, 'out/wall.baked.glb'))
  const { placeAt } = await play(glb)
  const preset = await exported()
  const gaps = preset.fragments.map(({ node }, i) =>
    placeAt(40 / 60, node).distanceTo(new Vector3().fromArray(tried.matrices, 16 * i + 12)),
  )
  // Those on the floor are lifted out of it.
  expect(gaps.filter((gap) => gap < 0.001).length).toBeGreaterThanOrEqual(6)
  expect(tried.displaced).toBeGreaterThan(6)
  cli(folder, 'bake', 'out/wall.fracture.json', '--out=again')
  expect(readFileSync(join(folder, 'again/wall.baked.glb')).equals(glb)).toBe(true)
})

test('variants count as an export, through an undo and a restart', async ({ folder, launch }) => {
  putWall(folder, { fragments: 4 })
  const driver = await launch(WALL)
  const { bench, project, run, answer } = driver
  await run('Roll another seed')
  await answer(bench.exporter.export({ elsewhere: true, options: { seeds: 2 } }), 'kit')
  expect(bench.exporter.state.value).toBe('current')
  await run('undo')
  expect(project.value).toMatchObject({ exportFolder: 'kit', exportOptions: { seeds: 2 }, settings: { seed: 1 } })
  expect([bench.exporter.state.value, project.isUnsaved]).toEqual(['outdated', true])
  await run('Export')
  await run('save')
  const reopened = await driver.reload()
  await until(() => reopened.bench.exporter.state.value === 'current')
  const [{ presets }] = cli(folder, 'fracture', WALL).results
  expect(presets).toHaveLength(2)
})

test('the budget shows what the command line reports', async ({ folder, launch }) => {
  putWall(folder, { fragments: 6 })
  const { bench } = await launch(WALL)
  bench.costs.isWanted.value = true
  const cost = await until(() => bench.costs.cost.value)
  expect(cli(folder, 'fracture', WALL).results[0].presets[0]).toMatchObject(cost)
})
