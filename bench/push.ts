// Push-apart against Rapier, on the same crowd of chasers that all run at its middle.
import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { getHeapSpaceStatistics } from 'node:v8'
import { seededRandom } from '../src/core/math/random.ts'
import { DEFAULT_TABLE } from '../src/core/push/default-table.ts'
import { PushWorld, type Shape } from '../src/runtime/index.ts'
import { median, printTable } from './support/measure.ts'

const DT = 1 / 60
const RADIUS = 0.35
const HEIGHT = 1.2
const SPEED = 3
const CAPSULE: Shape = { type: 'capsule', radius: RADIUS, height: HEIGHT }
/** Of discs that just touch, each taking this much of the plane. */
const packedRadius = (count: number): number => RADIUS * Math.sqrt(count / 0.9069)

interface Place {
  x: number
  z: number
}

/** `walk` is the game's own work, and is not timed. */
interface Contender {
  walk: () => void
  step: () => void
  places: () => Place[]
}

/** A disc about as dense as a held crowd, in shuffled order, as a game's bodies are after a while. */
function crowdOf(count: number): Place[] {
  const random = seededRandom(count)
  const crowd = Array.from({ length: count }, (_, index) => {
    const distance = 0.82 * packedRadius(index + 0.5)
    const angle = index * Math.PI * (3 - Math.sqrt(5))
    return { x: distance * Math.cos(angle), z: distance * Math.sin(angle), order: random() }
  })
  return crowd.sort((a, b) => a.order - b.order)
}

function velocityAt({ x, z }: Place): { x: number; y: number; z: number } {
  const scale = -SPEED / Math.hypot(x, z)
  return { x: x * scale, y: 0, z: z * scale }
}

/** With `mixed`, every stage of a step has work: turned shapes, chargers, a floor, a boss and a moving wall. */
function ours(crowd: Place[], mixed = false): Contender {
  const world = new PushWorld(DEFAULT_TABLE)
  const hull: Shape = { type: 'hull', points: [-0.5, -0.6, 0, 0.5, -0.6, -0.4, 0.3, -0.6, 0.5, 0, 0.6, 0] }
  const shapes: Shape[] = mixed ? [CAPSULE, hull, { type: 'box', halfExtents: [0.3, 0.6, 0.3] }] : [CAPSULE]
  const bodies = crowd.map(({ x, z }, index) => {
    const name = mixed && index < 2 ? ['boss', 'wall'][index] : 'small enemy'
    const body = world.add({ class: name, shape: shapes[index % shapes.length], position: [x, 0.6, z] })
    if (mixed && index % 2 === 0) body.rotate(0.1, 0.3, 0, 1)
    body.charging = mixed && index % 10 === 9
    return body
  })
  if (mixed) world.add({ class: 'wall', shape: { type: 'box', halfExtents: [99, 1, 99] }, position: [0, -1, 0] })
  return {
    walk() {
      for (const body of bodies) {
        const { x, z } = velocityAt(body.position)
        body.moveBy(x * DT, 0, z * DT)
      }
    },
    step: () => world.step(DT),
    places: () => bodies.map(({ position }) => position),
  }
}

/** Upright dynamic capsules that can't leave the plane, with no gravity and no friction. */
function rapier(crowd: Place[]): Contender {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  world.timestep = DT
  const bodies = crowd.map(({ x, z }) => {
    const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, 0.6, z)
    const body = world.createRigidBody(description.lockRotations().enabledTranslations(true, false, true))
    world.createCollider(RAPIER.ColliderDesc.capsule(HEIGHT / 2 - RADIUS, RADIUS).setFriction(0), body)
    return body
  })
  return {
    walk: () => bodies.forEach((body) => body.setLinvel(velocityAt(body.translation()), true)),
    step: () => world.step(),
    places: () => bodies.map((body) => body.translation()),
  }
}

/** The median processor time, in milliseconds, of the last 30 of 120 steps, and the state that they leave. */
function measure({ walk, step, places }: Contender): { ms: number; deepest: number; radius: number } {
  const times = Array.from({ length: 120 }, () => {
    walk()
    const start = process.cpuUsage()
    step()
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  })
  const crowd = places()
  const gauge = new PushWorld(DEFAULT_TABLE)
  for (const { x, z } of crowd) gauge.add({ class: 'small enemy', position: [x, 0, z] })
  const deepest = gauge.contacts().reduce((most, { distance }) => Math.max(most, distance), 0)
  // Of the even disc that has the same spread, so that no straggler decides it.
  const radius = Math.sqrt((2 * crowd.reduce((sum, { x, z }) => sum + x * x + z * z, 0)) / crowd.length)
  return { ms: median(times.slice(-30)), deepest, radius: radius / packedRadius(crowd.length) }
}

/** The median growth of the young heap over a step, less that over an empty call. */
function bytesPerStep({ walk, step }: Contender): number {
  const used = (): number => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size
  const growth = (work: () => void): number => {
    const samples = Array.from({ length: 2000 }, () => {
      walk()
      const before = used()
      work()
      return used() - before
    })
    return median(samples.slice(-100))
  }
  return growth(step) - growth(() => {})
}

await RAPIER.init()
for (let round = 0; round < 5; round++) for (const contender of [ours, rapier]) measure(contender(crowdOf(300)))

const COUNTS = [100, 1000, 10_000, 100_000]
const results = COUNTS.map((count) => measure(ours(crowdOf(count))))
printTable(
  'Push-apart: one step of a crowd of chasers',
  COUNTS.map((count, index) => {
    const own = results[index]
    // Rapier takes seconds a step on the largest.
    const peer = count <= 10_000 ? measure(rapier(crowdOf(count))) : undefined
    return {
      Chasers: count,
      'Push-apart, ms': own.ms,
      'Deepest, m': own.deepest,
      'Radius, of packed': own.radius,
      'Rapier, ms': peer?.ms ?? '',
      'Its deepest, m': peer?.deepest ?? '',
      'Its radius': peer?.radius ?? '',
      'Times faster': peer ? peer.ms / own.ms : '',
      'Time against a tenth as many': index > 0 ? own.ms / results[index - 1].ms : '',
    }
  }),
)
printTable('Push-apart: allocation in a step, once warm', [
  { Crowd: '1,000 chasers', Bytes: bytesPerStep(ours(crowdOf(1000))) },
  {
    Crowd: '100 turned shapes on a floor, with a boss and a moving wall',
    Bytes: bytesPerStep(ours(crowdOf(100), true)),
  },
])
