// The recorded cases, and how the TypeScript runtime plays them. The C# and the GDScript have drivers that do the same.
import { readdirSync, readFileSync } from 'node:fs'
import { nearestVariant, PushWorld, Structure } from '../../src/runtime/index.ts'

export const FOLDER = 'tests/cases/recorded'

/** The cases of one file share a job, and each changes some of its fields, or of its preset's. A null takes one out. */
export function jobOf(shared, changes) {
  const merged = (a, b) => Object.fromEntries(Object.entries({ ...a, ...b }).filter(([, value]) => value !== null))
  return merged(shared, { ...changes, preset: shared.preset ? merged(shared.preset, changes.preset) : null })
}

export function readCases() {
  return readdirSync(FOLDER).flatMap((file) => {
    const { shared, cases } = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))
    return cases.map(({ name, changes, digest }) => ({ name: `${file}: ${name}`, job: jobOf(shared, changes), digest }))
  })
}

/** Like all JSON, the result has no -0. */
export const play = (job) => JSON.parse(JSON.stringify(job.preset ? breakUp(job) : job.table ? push(job) : choose(job)))

/** For each call: its islands, the state that it leaves, and the stress in every seventh bond. */
function breakUp({ preset, calls }) {
  const structure = new Structure(preset)
  const states = []
  return calls.map((call) => {
    const islands = {
      hit: () => structure.hit(call, call.fragment),
      crash: () => structure.crash(call, call.fragment),
      remove: () => structure.remove(call.fragments),
      restore: () => structure.restore(states[call.state]),
      step: () => Array.from({ length: call.steps }, () => structure.step(1 / 60, call.gravity)).flat(),
    }[call.name]()
    states.push(structure.save())
    const { worn, health, loose, removed, rounds, waited, fingerprint } = states.at(-1)
    return [
      islands.map(({ fragments, velocity }) => [fragments, velocity]),
      [worn, health, loose, removed, rounds, waited, fingerprint],
      preset.bonds.flatMap((_, bond) => (bond % 7 ? [] : [Object.values(structure.stress(bond))])),
    ]
  })
}

const choose = ({ variants, calls }) => calls.map(({ point, roll }) => nearestVariant(variants, point, roll))

/** The penetration of each body with the next, then the positions after the last step. */
function push({ table, dimensions, topDown, dt, steps, bodies: starts }) {
  const world = new PushWorld(table, { dimensions, topDown })
  const bodies = starts.map((start) => world.add(start))
  const penetrations = bodies.slice(1).map((body, previous) => {
    const found = world.penetration(bodies[previous], body)
    return found ? [found.direction, found.distance] : []
  })
  for (let step = 0; step < steps; step++) {
    starts.forEach(({ velocity = [0, 0, 0], charging = false }, i) => {
      bodies[i].charging = charging
      bodies[i].moveBy(...velocity.map((part) => dt * part))
    })
    world.step(dt)
  }
  return [penetrations, bodies.map(({ position: { x, y, z } }) => [x, y, z])]
}

/** What a file keeps of a result: for each row, how many numbers it has, and a sum that tells their order. */
export function digestOf(job, result) {
  const rows = job.preset ? result.flat() : job.table ? [result[0], ...result[1]] : [result]
  return rows.flatMap((row) => {
    const numbers = row.flat(Infinity)
    return [numbers.length, numbers.reduce((sum, value, i) => sum + (1 + (i % 7)) * value, 0)]
  })
}
