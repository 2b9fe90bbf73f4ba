import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { digestOf, play, readCases } from './play.ts'

export const CASES = readCases()
const { scenario } = JSON.parse(readFileSync('tests/fixtures/penetrations.json', 'utf8'))
/** What a port's driver is given: the cases, and then the pairs whose true depths tests/push knows. */
export const JOBS = [...CASES.map(({ job }) => job), { ...scenario, dt: 0.02, steps: 2 }]

/** Lists of the same shape, whose numbers differ by no more than a share of themselves, or of 1. */
function expectNear(actual, expected, tolerance, path) {
  if (Array.isArray(expected)) {
    if (actual.length !== expected.length) expect(actual, path).toEqual(expected)
    expected.forEach((value, i) => expectNear(actual[i], value, tolerance, `${path}[${i}]`))
  } else if (!(Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected)))) {
    expect(actual, path).toBe(expected)
  }
}

export function expectRecorded({ name, job, digest }, result) {
  expectNear(digestOf(job, result), digest, 1e-8, `${name} (\`npm run cases\` records a change that is meant) `)
}

/** Holds a port's results for JOBS to the record, and number by number to the TypeScript's. */
export function expectPort(results, tolerance) {
  expect(results).toHaveLength(JOBS.length)
  JOBS.forEach((job, i) => expectNear(results[i], play(job), tolerance, `${CASES[i]?.name ?? 'known pairs'} `))
  CASES.forEach((recorded, i) => expectRecorded(recorded, results[i]))
}
