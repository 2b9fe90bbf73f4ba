// Runs the built command, which `npm test` makes first.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readPolicy } from '../../src/core/policy/policy-file.ts'
import { policyHash } from '../../src/core/policy/policy.ts'

const folder = mkdtempSync(join(tmpdir(), 'shardwright-train-'))
afterAll(() => rmSync(folder, { recursive: true }))
writeFileSync(
  join(folder, 'quick.yaml'),
  'environment: {fragments: 8, steps: 6}\nhyperparameters: {buffer_size: 256, batch_size: 64}',
)

const command = (flags) => [
  resolve('dist/cli/shardwright.js'),
  'train',
  '--mesh',
  resolve('resources/samples/glass-pane.glb'),
  ...flags.split(' '),
]
const train = (flags) => spawnSync(process.execPath, command(flags), { cwd: folder, encoding: 'utf8' })
const bytesOf = (name) => readFileSync(join(folder, name))
const policyIn = (name) => readPolicy(name, bytesOf(name))

test('a run by updates writes the same bytes on any number of threads', () => {
  const [one, three] = [1, 3].map((threads) =>
    train(`--config quick.yaml --updates 3 --threads ${threads} --out ${threads}.json --json`),
  )
  expect(bytesOf('3.json')).toEqual(bytesOf('1.json'))
  expect(JSON.parse(one.stdout)).toMatchObject({ file: '1.json', updates: 3, hash: policyHash(policyIn('1.json')) })
  expect(three.stderr).toMatch(/100%/)
  expect(policyIn('1.json').training.command).toBe(
    'shardwright train --config quick.yaml --mesh glass-pane.glb --updates 3 --seed 1',
  )
})

test('with no updates, --from converts a policy to ONNX', () => {
  expect(train('--from wood --updates 0 --out wood.onnx').status).toBe(0)
  expect(policyHash(policyIn('wood.onnx'))).toBe(
    policyHash(readPolicy('wood.json', readFileSync('resources/policies/wood.policy.json'))),
  )
})

// Windows has no way to send a process Ctrl-C.
const signals = process.platform === 'win32' ? ['SIGKILL'] : ['SIGINT', 'SIGKILL']
test.each(signals)('%s leaves the latest checkpoint', async (signal) => {
  const out = `${signal}.json`
  const child = spawn(process.execPath, command(`--config quick.yaml --seconds 600 --out ${out}`), {
    cwd: folder,
    stdio: 'ignore',
  })
  try {
    await expect.poll(() => policyIn(out).training.updates, { timeout: 100_000 }).toBeGreaterThan(0)
  } finally {
    child.kill(signal)
  }
  const [code] = await once(child, 'exit')
  expect(code).toBe(signal === 'SIGINT' ? 130 : null)
  expect(policyIn(out).training.updates).toBeGreaterThanOrEqual(25)
})

test('bad input is refused before anything is overwritten', () => {
  writeFileSync(join(folder, 'earlier.json'), 'an earlier policy')
  writeFileSync(join(folder, 'bad.yaml'), 'reward: {size: lots}')
  expect(train('--config bad.yaml --out earlier.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.yaml: reward\.size/),
  })
  expect(train('--seconds 1 --updates 1 --out earlier.json').status).toBe(2)
  expect(train('--config quick.yaml --updates 0 --out quick.yaml')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is an input/),
  })
  expect(bytesOf('earlier.json').toString()).toBe('an earlier policy')
})
