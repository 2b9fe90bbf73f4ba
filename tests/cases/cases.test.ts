import { expect, test } from 'vitest'
import { CASES, expectRecorded } from './expect.ts'
import { play } from './play.ts'

test('the runtime plays the recorded cases as they were recorded, and every kind of call frees islands', () => {
  const made = { hit: 0, crash: 0, remove: 0, restore: 0, step: 0 }
  for (const recorded of CASES) {
    const result = play(recorded.job)
    expectRecorded(recorded, result)
    if (recorded.job.preset) recorded.job.calls.forEach(({ name }, i) => (made[name] += result[i][0].length))
  }
  for (const [name, count] of Object.entries(made)) expect(count, name).toBeGreaterThan(10)
})
