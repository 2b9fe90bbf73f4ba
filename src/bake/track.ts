import type { Geometry } from '../core/gltf/meshes.ts'
import { length, pointAt } from '../core/math/vec3.ts'
import { angleBetween, areSame, facing, poseBetween, type Pose } from './pose.ts'

export interface Key extends Pose {
  frame: number
}

/** How far a swinging corner may dip between the moments at which it is looked at, in metres. */
const UNSEEN_DIP = 0.0005

/** Where one piece is in each frame in which it moves, and when it is there at all. */
export class Track {
  readonly keys: Key[] = []
  /** The frames at which it appears and vanishes, in turn. */
  readonly switches: number[] = []
  /** From its origin to its farthest vertex, in metres. */
  readonly reach: number = 0
  /** Tracks of one chunk have the same number. */
  chunk = 0
  private readonly points: Float32Array[]
  /** Its last pose as the physics gave it, unless it was lifted more than that pose needs. */
  private simulated?: Pose

  constructor(primitives: Geometry[]) {
    this.points = primitives.map(({ positions }) => positions)
    for (const points of this.points) {
      for (let i = 0; i < points.length / 3; i++) this.reach = Math.max(this.reach, length(pointAt(points, i)))
    }
  }

  /** Takes the next frame's pose, and tells whether it has moved there. */
  add(frame: number, pose: Pose | undefined): boolean {
    const { keys, switches, simulated } = this
    if ((switches.length % 2 === 1) !== (pose !== undefined)) switches.push(frame)
    if (!pose || (simulated && areSame(simulated.place, pose.place) && areSame(simulated.turn, pose.turn))) return false
    this.simulated = pose
    const last = keys.at(-1)
    if (last && last.frame < frame - 1) keys.push({ ...last, frame: frame - 1 })
    keys.push({ frame, place: pose.place, turn: last ? facing(pose.turn, last.turn) : pose.turn })
    return true
  }

  /** How far its last key must rise for no vertex to be below the floor there. */
  liftAtKey(floor: number): number {
    return this.depthAt(this.keys.at(-1)!, floor)
  }

  /** How far its last move must rise for none to dip below on the way. */
  liftOnTheWay(floor: number): number {
    const [from, to = from] = this.keys.slice(-2)
    const steps = Math.ceil(angleBetween(from.turn, to.turn) * Math.sqrt(this.reach / (8 * UNSEEN_DIP)))
    let lift = 0
    for (let step = 1; step < steps; step++) {
      const depth = this.depthAt(poseBetween(from, to, step / steps), floor)
      lift = Math.max(lift, this.isSettingOff ? (depth * steps) / step : depth)
    }
    return lift
  }

  raiseKey(lift: number): void {
    raise(this.keys.at(-1)!, lift)
  }

  raiseMove(lift: number): void {
    if (lift === 0) return
    this.raiseKey(lift)
    if (!this.isSettingOff) raise(this.keys.at(-2)!, lift)
    // It must come down again, even if the physics has stopped here.
    this.simulated = undefined
  }

  /** Whether its last move starts from rest, which must stay as it is. */
  private get isSettingOff(): boolean {
    const { keys } = this
    return keys.length === 2 || keys.at(-2)!.place === keys.at(-3)!.place
  }

  private depthAt({ place, turn: [x, y, z, w] }: Pose, floor: number): number {
    if (place[1] - this.reach > floor) return 0
    const [a, b, c] = [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)]
    let lowest = Infinity
    for (const points of this.points) {
      for (let i = 0; i < points.length; i += 3) {
        lowest = Math.min(lowest, a * points[i] + b * points[i + 1] + c * points[i + 2])
      }
    }
    return Math.max(0, floor - place[1] - lowest)
  }
}

function raise(key: Key, lift: number): void {
  const [x, y, z] = key.place
  key.place = [x, y + lift, z]
}

/**
 * Lifts the last move of these tracks out of the floor, each chunk as one. Physics knows only hulls, which are smaller
 * than what is drawn, and lets even those sink in a hard landing.
 */
export function keepAbove(floor: number, moved: Track[]): void {
  const chunks = new Map<number, Track[]>()
  for (const track of moved) {
    if (!chunks.has(track.chunk)) chunks.set(track.chunk, [])
    chunks.get(track.chunk)!.push(track)
  }
  for (const chunk of chunks.values()) {
    const atKey = Math.max(...chunk.map((track) => track.liftAtKey(floor)))
    for (const track of chunk) track.raiseKey(atKey)
    const onTheWay = Math.max(...chunk.map((track) => track.liftOnTheWay(floor)))
    for (const track of chunk) track.raiseMove(onTheWay)
  }
}
