import { expect, test } from 'vitest'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { expectPort, JOBS } from '../cases/expect.ts'
import { compileDriver, runJobs } from './mono.ts'

const driver = compileDriver('Driver')

test('the C# plays the recorded cases as the TypeScript does, to the last bit', () => {
  expectPort(runJobs(driver, JOBS), 0)
})

test('a file of another kind or version is refused by name', () => {
  const job = (changes) => [{ table: { ...DEFAULT_TABLE, ...changes }, bodies: [] }]
  expect(() => runJobs(driver, job({ version: 2 }))).toThrow(/table has format version 2. Update/)
  expect(() => runJobs(driver, job({ format: 'shardwright.fracture' }))).toThrow(/table is not a "shardwright.masses"/)
})
