import { expect, test } from 'vitest'
import { CUBE, measured, piecesOf, requestOf } from '../../bench/policy/breaks.ts'
import { recipeSchema } from '../../src/core/formats/recipe.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { policyHash } from '../../src/core/policy/policy.ts'
import { Actor } from '../../src/core/training/actor.ts'
import { Trainer } from '../../src/core/training/trainer.ts'

const recipe = recipeSchema.parse({
  hyperparameters: { buffer_size: 256, batch_size: 128 },
  environment: { fragments: 12, steps: 12, patterns: ['uniform'], random_starts: 1 },
})
const subjects = [{ name: 'cube', solid: CUBE }]
const trainerOf = (options, actors = [new Actor()]) => new Trainer(actors, { recipe, seed: 1, subjects, ...options })

test('a few updates from nothing halve the variation', async () => {
  const request = requestOf(CUBE, { count: 30, start: 'random' })
  const variationAfter = async (updates) =>
    measured(piecesOf(request, await trainerOf({ updates }).run()), request).volumeVariation
  expect(await variationAfter(20)).toBeLessThan((await variationAfter(0)) / 2)
})

test('a run repeats exactly, however many actors play and in whatever order they finish', async () => {
  const slow = (delay) => {
    const actor = new Actor()
    const play = (assignment) => new Promise((resolve) => setTimeout(() => resolve(actor.play(assignment)), delay))
    return { prepare: (setup) => actor.prepare(setup), play }
  }
  const alone = await trainerOf({ updates: 3 }).run()
  expect(alone.training.updates).toBe(3)
  expect(await trainerOf({ updates: 3 }, [slow(7), slow(0), slow(3)]).run()).toEqual(alone)
  expect(policyHash(await trainerOf({ updates: 3, seed: 2 }).run())).not.toBe(policyHash(alone))
})

test('pausing holds a run without changing it, and stopping keeps what was learned', async () => {
  const reports = []
  const trainer = trainerOf({
    updates: 3,
    pictures: true,
    onReport: (report) => reports.push(report) === 1 && trainer.pause(),
  })
  const running = trainer.run()
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect(reports.map(({ update, pictures }) => [update, pictures.length])).toEqual([[1, 9]])
  trainer.resume()
  expect(await running).toEqual(await trainerOf({ updates: 3 }).run())
  expect(reports.at(-1)).toMatchObject({ progress: 1, secondsLeft: 0 })

  const stopped = trainerOf({ updates: 1000, onReport: ({ update }) => update === 2 && stopped.stop() })
  expect((await stopped.run()).training.updates).toBe(2)
})

test('fine-tuning that goes wrong hands back the policy it began with, unharmed', async () => {
  const from = await loadBundledPolicy()
  const before = structuredClone(from)
  const reckless = { ...recipe, hyperparameters: { ...recipe.hyperparameters, learning_rate: 0.3 } }
  const best = await trainerOf({ from, recipe: reckless, updates: 2 }).run()
  expect(best.network).toEqual(before.network)
  expect(from).toEqual(before)
})
