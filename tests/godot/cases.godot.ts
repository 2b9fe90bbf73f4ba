import { expect, test } from 'vitest'
import { runInGodot } from '../../scripts/godot/project.ts'
import { expectPort, JOBS } from '../cases/expect.ts'

test('the GDScript plays the recorded cases as the TypeScript does', () => {
  const { results, errors } = runInGodot('tests/godot/project/cases.gd', { 'jobs.json': JSON.stringify(JOBS) })
  expect(errors).toEqual([])
  expectPort(results, 1e-9)
})
