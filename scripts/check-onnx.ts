// Checks the ONNX reader on other people's ML-Agents models, against outputs that ONNX Runtime recorded for them.
// Usage: check-onnx.ts FOLDER   The folder holds the models and reference-outputs.json.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import assert from 'node:assert/strict'
import { actionOf } from '../src/core/policy/network.ts'
import { readOnnx } from '../src/core/policy/onnx/read.ts'
import { isOnnx, readPolicy } from '../src/core/policy/policy-file.ts'
import { Runner } from '../src/core/policy/runner.ts'

interface Reference {
  file: string
  inputs: { obs_0: number[] }
  values: number[]
}

const read = (name: string): Buffer => readFileSync(join(process.argv[2], name))
const references = JSON.parse(read('reference-outputs.json').toString()) as Reference[]
assert.ok(references.length > 0)
for (const { file, inputs, values } of references) {
  const actions = new Runner(readOnnx(file, read(file)).network).forward(new Float32Array(inputs.obs_0)).map(actionOf)
  const error = Math.max(...values.map((value, k) => Math.abs(value - actions[k])))
  assert.ok(error < 1e-5, `${file} is off by ${error}`)
}

const models = readdirSync(process.argv[2]).filter(isOnnx)
for (const file of models) assert.throws(() => readPolicy(file, read(file)), /another task|has no output named/)
console.log(`${references.length} reference outputs match, and ${models.length} models for other tasks are refused`)
