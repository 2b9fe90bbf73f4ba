import type { Command } from 'commander'
import { parseFile } from '../core/formats/parse.ts'
import { scenarioSchema } from '../core/formats/scenario.ts'
import type { Vec3 } from '../core/math/vec3.ts'
import { runScenario, type ScenarioResult } from '../core/push/simulation.ts'
import { readInput } from '../node/read-files.ts'
import { printJson, printText } from './output.ts'

export function define(command: Command): void {
  command.argument('<scenario>', 'a JSON file with a mass table and bodies, as the arena saves it')
  command.action(async (path: string, options: { json?: boolean }) => {
    const scenario = parseFile(path, scenarioSchema, await readInput(path))
    const result = runScenario(path, scenario)
    if (options.json) printJson(result)
    else printText(describe(result, scenario.steps))
  })
}

function describe({ contacts, bodies }: ScenarioResult, steps: number): string {
  const round = (value: number): number => Number(value.toFixed(4))
  const vector = (parts: Vec3): string => parts.map(round).join(', ')
  return [
    `Overlaps at the start: ${contacts.length}`,
    ...contacts.map(
      ({ a, b, direction, distance }) => `  ${b} in ${a}: ${round(distance)} m along ${vector(direction)}`,
    ),
    `Positions after ${steps} ${steps === 1 ? 'step' : 'steps'}:`,
    ...bodies.map(({ id, position }) => `  ${id}: ${vector(position)}`),
  ].join('\n')
}
