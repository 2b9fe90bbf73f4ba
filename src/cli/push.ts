import type { Command } from 'commander'
import { parseFile } from '../core/formats/parse.ts'
import { scenarioSchema } from '../core/formats/scenario.ts'
import type { Vec3 } from '../core/math/vec3.ts'
import { runScenario, type ScenarioResult } from '../core/push/simulation.ts'
import { readInput } from '../node/read-files.ts'
import { printable } from './output.ts'

export function define(command: Command): void {
  command.argument('<scenario>', 'a JSON file with a mass table and bodies, as the arena saves it')
  command.action(async (path: string, options: { json?: boolean }) => {
    const scenario = parseFile(path, scenarioSchema, await readInput(path))
    const result = runScenario(path, scenario)
    const lines = options.json ? asJson(result) : describe(result, scenario.steps)
    for (const batch of inBatches(lines)) await new Promise((written) => process.stdout.write(batch, written))
  })
}

function* asJson(result: ScenarioResult): Iterable<string> {
  yield '{'
  for (const field of ['contacts', 'bodies'] as const) {
    const list = result[field]
    yield `  "${field}": [`
    for (let i = 0; i < list.length; i++) yield `    ${JSON.stringify(list[i])}${i + 1 < list.length ? ',' : ''}`
    yield field === 'contacts' ? '  ],' : '  ]'
  }
  yield '}'
}

function* describe({ contacts, bodies }: ScenarioResult, steps: number): Iterable<string> {
  const round = (value: number): number => Number(value.toFixed(4))
  const vector = (parts: Vec3): string => parts.map(round).join(', ')
  yield `Overlaps at the start: ${contacts.length}`
  for (const { a, b, direction, distance } of contacts) {
    yield printable(`  ${b} in ${a}: ${round(distance)} m along ${vector(direction)}`)
  }
  yield `Positions after ${steps} ${steps === 1 ? 'step' : 'steps'}:`
  for (const { id, position } of bodies) yield printable(`  ${id}: ${vector(position)}`)
}

/** Millions of lines are too many for one string, and for one write each. */
function* inBatches(lines: Iterable<string>): Iterable<string> {
  let batch = ''
  for (const line of lines) {
    batch += `${line}\n`
    if (batch.length < 65_536) continue
    yield batch
    batch = ''
  }
  yield batch
}
