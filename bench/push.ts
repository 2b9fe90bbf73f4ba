// Push-apart against Rapier, on the same dense crowd of capsules that presses towards its middle.
import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { getHeapSpaceStatistics } from 'node:v8'
import { seededRandom } from '../src/core/math/random.ts'
import { DEFAULT_TABLE } from '../src/core/push/default-table.ts'
import { PushWorld, type Shape } from '../src/runtime/index.ts'
import { median, printTable } from './support/measure.ts'

const DT = 1 / 60
const RADIUS = 0.4
const HEIGHT = 1.8
/** Closer than the capsules are wide, so each overlaps about four others. */
const SPACING = 0.7
const SPEED = 0.3
const CAPSULE: Shape = { type: 'capsule', radius: RADIUS, height: HEIGHT }

interface Walker {
  x: number
  z: number
  vx: number
  vz: number
}

/** `walk` is the game's own work, and is not timed. */
interface Contender {
  walk: () => void
  step: () => void
}

/** In shuffled order, as a game's bodies are after a while. */
function crowdOf(count: number): Walker[] {
  const random = seededRandom(count)
  const side = Math.ceil(Math.sqrt(count))
  const crowd = Array.from({ length: count }, (_, index) => {
    const x = ((index % side) - side / 2 + 0.3 * random()) * SPACING
    const z = (Math.floor(index / side) - side / 2 + 0.3 * random()) * SPACING
    const scale = -SPEED / Math.hypot(x, z)
    return { x, z, vx: x * scale, vz: z * scale, order: random() }
  })
  return crowd.sort((a, b) => a.order - b.order)
}

function ours(crowd: Walker[], mixed = false): Contender {
  const world = new PushWorld(DEFAULT_TABLE)
  const hull: Shape = { type: 'hull', points: [-0.5, -0.9, 0, 0.5, -0.9, -0.4, 0.3, -0.9, 0.5, 0, 0.9, 0] }
  const shapes: Shape[] = mixed ? [CAPSULE, hull, { type: 'box', halfExtents: [0.3, 0.9, 0.3] }] : [CAPSULE]
  const bodies = crowd.map(({ x, z }, index) => {
    const body = world.add({ class: 'small enemy', shape: shapes[index % shapes.length], position: [x, 0.9, z] })
    if (mixed && index % 2 === 0) body.rotate(0.1, 0.3, 0, 1)
    body.charging = mixed && index % 10 === 0
    return body
  })
  if (mixed) world.add({ class: 'wall', shape: { type: 'box', halfExtents: [99, 1, 99] }, position: [0, -1, 0] })
  return {
    walk: () => bodies.forEach((body, index) => body.moveBy(crowd[index].vx * DT, 0, crowd[index].vz * DT)),
    step: () => world.step(DT),
  }
}

/** Upright dynamic capsules that can't leave the plane, with no gravity and no friction. */
function rapier(crowd: Walker[]): Contender {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  world.timestep = DT
  const bodies = crowd.map(({ x, z }) => {
    const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, 0.9, z)
    const body = world.createRigidBody(description.lockRotations().enabledTranslations(true, false, true))
    world.createCollider(RAPIER.ColliderDesc.capsule(HEIGHT / 2 - RADIUS, RADIUS).setFriction(0), body)
    return body
  })
  return {
    walk: () => bodies.forEach((body, i) => body.setLinvel({ x: crowd[i].vx, y: 0, z: crowd[i].vz }, true)),
    step: () => world.step(),
  }
}

/** The median processor time, in milliseconds, of 30 steps after the first 10. */
function timeStep({ walk, step }: Contender): number {
  const times = Array.from({ length: 40 }, () => {
    walk()
    const start = process.cpuUsage()
    step()
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  })
  return median(times.slice(10))
}

/** The median growth of the young heap over a step, less that over an empty call. */
function bytesPerStep({ walk, step }: Contender): number {
  const used = (): number => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size
  const growth = (work: () => void): number => {
    const samples = Array.from({ length: 400 }, () => {
      walk()
      const before = used()
      work()
      return used() - before
    })
    return median(samples.slice(300))
  }
  return growth(step) - growth(() => {})
}

await RAPIER.init()
for (let round = 0; round < 5; round++) timeStep(ours(crowdOf(1000)))

const COUNTS = [100, 1000, 10_000, 100_000]
const times = COUNTS.map((count) => timeStep(ours(crowdOf(count))))
printTable(
  'Push-apart: one step of a dense crowd',
  COUNTS.map((count, index) => {
    // Rapier takes seconds a step on the largest.
    const peer = count <= 10_000 ? timeStep(rapier(crowdOf(count))) : undefined
    return {
      Capsules: count,
      'Push-apart, ms': times[index],
      'Rapier, ms': peer ?? '',
      'Times faster': peer ? peer / times[index] : '',
      'Time against a tenth as many': index > 0 ? times[index] / times[index - 1] : '',
    }
  }),
)
printTable('Push-apart: allocation in a step, once warm', [
  { Crowd: '1,000 capsules', Bytes: bytesPerStep(ours(crowdOf(1000))) },
  { Crowd: '100 turned capsules, boxes and hulls on a floor', Bytes: bytesPerStep(ours(crowdOf(100), true)) },
])
