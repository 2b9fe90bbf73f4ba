import { readFileSync, writeFileSync } from 'node:fs'
import { innerImagesIn } from '../../src/core/export/inner-material.ts'
import { chooseLook, looksInUse, setControl } from '../../src/renderer/fracture/state/looks.ts'
import { watch } from '../../src/renderer/shell/watch.ts'
import { PNG } from '../files/helpers.ts'
import { box } from '../pipeline/props.ts'
import { expect, test, until } from './harness.ts'

async function opened(folder, launch, options) {
  writeFileSync(`${folder}/wall.obj`, box('wall', [0, 0, 0], [2, 1, 0.1]) + box('rail', [0, 1, 0], [2, 1.1, 0.1]))
  const driver = await launch('wall.obj', options)
  await driver.set({ fragments: 8 })
  return driver
}

const looksOf = ({ value }) => [...new Set(value.fracture.fragments.map(({ look }) => look))]

test('a new project is concrete, a material brings its look, and a chosen look wins', async ({ folder, launch }) => {
  const { bench, breaker, set, settle, run } = await opened(folder, launch)
  expect(looksOf(breaker.broken)).toEqual(['concrete'])
  await set({ parts: [{ name: 'rail', breaks: true, material: 'wood' }] })
  chooseLook(bench, 'plain')
  await settle()
  expect(looksOf(breaker.broken)).toEqual(['plain'])
  bench.chooseMaterial('ice')
  await settle()
  expect([looksOf(breaker.broken), looksInUse(bench)]).toEqual([
    ['ceramic', 'wood'],
    ['ceramic', 'wood'],
  ])

  const { fragments } = breaker.fracture.value
  await set({ levels: 2, physics: { ...bench.settings.physics, bounce: 0.5 } })
  expect(breaker.fracture.value.fragments).toBe(fragments)
  setControl(bench, 'ceramic', 'curve', 1)
  await settle()
  expect(breaker.fracture.value.fragments).not.toEqual(fragments)
  await run('undo')
  await settle()
  expect(bench.settings.looks).toBeUndefined()
})

test('an edit is shown cut flat until its look is made, and only the look is kept', async ({ folder, launch }) => {
  const { bench, breaker, editor, set, settle } = await opened(folder, launch, { cores: 2 })
  const seen = []
  const stop = watch(
    () => breaker.shown.value,
    () => seen.push(`${looksOf(breaker.shown)} ${breaker.shown.value.fracture.settings.seed}`),
  )
  const { run } = editor.lanes.break
  // The workers share this thread, so the look is held back until the flat cut has been shown.
  editor.lanes.break.run = (...job) =>
    until(() => breaker.shown.value !== breaker.broken.value).then(() => run.apply(editor.lanes.break, job))
  await set({ seed: 2 })
  editor.lanes.break.run = run
  setControl(bench, 'concrete', 'crags', 1)
  await settle()
  stop()
  expect(seen).toEqual(['concrete 1', 'plain 2', 'concrete 2', 'concrete 2'])
})

test("a normal map of the designer's own is exported", async ({ folder, launch }) => {
  const { project, answer, exported } = await opened(folder, launch)
  writeFileSync(`${folder}/bumps.png`, PNG)
  await answer(project.chooseLink('innerNormalMap'), 'bumps.png')
  expect((await exported()).settings.inner.normalMap).toBe('bumps.png')
  expect(innerImagesIn(readFileSync(`${folder}/out/wall.fractured.glb`), 'concrete')).toEqual({ normalMap: PNG })
})
