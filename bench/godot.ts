// The Godot add-on's hits and crowds, beside the TypeScript runtime on the same input. GODOT names the program.
// A hit's and a step's times are the least of their runs, which other work on the machine disturbs least.
import { readFileSync } from 'node:fs'
import { exportOf } from '../scripts/godot/exports.ts'
import { runInGodot, type Files } from '../scripts/godot/project.ts'
import { DEFAULT_TABLE } from '../src/core/push/default-table.ts'
import { PushWorld, Structure, type LocalHit } from '../src/runtime/index.ts'
import { printTable, warmTime } from './support/measure.ts'

const FRAGMENTS = [50, 200, 500]
const CHARACTERS = [50, 100, 200]
const HIT: LocalHit = { point: [-0.3, 1, 0.11], direction: [0, 0, -1], strength: 1 }
const [STEPS, SPEED] = [90, 2.5]

/** A sunflower of characters that just touch. They are packed as a crowd by the second half of the steps. */
const startsOf = (count: number): [number, number, number][] =>
  Array.from({ length: count }, (_, i) => {
    const radius = 0.4 * Math.sqrt(i + 0.5)
    return [radius * Math.cos(2.4 * i), 0, radius * Math.sin(2.4 * i)]
  })
const packed = (times: number[]): number => Math.min(...times.slice(STEPS / 2))

function stepTimes(count: number): number[] {
  const world = new PushWorld(DEFAULT_TABLE)
  const bodies = startsOf(count).map((position) => world.add({ class: 'small enemy', position }))
  return Array.from({ length: STEPS }, () => {
    for (const body of bodies) {
      const { x, z } = body.position
      const share = SPEED / 60 / Math.hypot(x, z)
      body.moveBy(-share * x, 0, -share * z)
    }
    const start = performance.now()
    world.step(1 / 60)
    return performance.now() - start
  })
}

const wall = { name: 'wall.glb', bytes: readFileSync('resources/samples/brick-wall.glb') }
const files: Files = { 'game.masses.json': JSON.stringify(DEFAULT_TABLE) }
for (const fragments of FRAGMENTS) {
  const settings = { fragments, method: 'voronoi', look: 'plain', material: 'brick', anchor: 'base' } as const
  Object.assign(files, await exportOf(`wall-${fragments}`, wall, { ...settings, impacts: [HIT] }))
}
const presets = FRAGMENTS.map((count) => `res://wall-${count}.fracture.json`)
files['plan.json'] = JSON.stringify({ presets, hit: HIT, crowds: CHARACTERS.map(startsOf), steps: STEPS, speed: SPEED })
const { results, errors } = runInGodot('bench/godot/measure.gd', files)
if (errors.length > 0) throw new Error(errors.join('\n'))
const times = results as Record<string, number[]>[]

printTable(
  'A hit in Godot',
  FRAGMENTS.map((count, i) => {
    const preset = JSON.parse(files[`wall-${count}.fracture.json`] as string)
    const building = warmTime(() => new Structure(preset), 300)
    const peer = warmTime(() => new Structure(preset).hit(HIT), 300) - building
    const { load, bonds, hit, ticks } = times[i]
    return {
      Fragments: count,
      'Chunks freed': new Structure(preset).hit(HIT).length,
      'Loading, ms': load[0],
      '`hit`, ms': Math.min(...hit),
      'Its bonds alone, ms': Math.min(...bonds),
      'Times TypeScript': Math.min(...bonds) / peer,
      'Mean tick for 2 s, ms': ticks.reduce((sum, time) => sum + time) / ticks.length,
      'Worst tick, ms': Math.max(...ticks),
    }
  }),
)
printTable(
  'A crowd in Godot',
  CHARACTERS.map((count, i) => {
    const { solver, world, walk } = times[FRAGMENTS.length + i]
    const peer = Math.min(...Array.from({ length: 8 }, () => packed(stepTimes(count))))
    return {
      Characters: count,
      'Step, ms': packed(world),
      'Times their `move_and_slide`': packed(world) / packed(walk),
      'Its solver alone, ms': packed(solver),
      'Times TypeScript': packed(solver) / peer,
    }
  }),
)
