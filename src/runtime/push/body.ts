import type { PushBody, PushBodyOptions } from './api.ts'
import { Convex } from './convex.ts'
import type { ClassRules } from './rules.ts'
import { separate } from './separate.ts'
import { Separation, Vector } from './vector.ts'

const scratch = new Separation()

export class Body extends Convex implements PushBody {
  readonly rules: ClassRules
  /** Rises from 1 in the order in which bodies are added. It settles ties, and nothing else. */
  readonly serial: number
  readonly mass: number
  /** Its least width. */
  readonly thickness: number
  /** Where the last step left it. */
  readonly settled = new Vector()
  readonly push = new Vector()
  charging = false
  grounded = false
  /** Its index in its broad phase's list. */
  slot = 0
  /** Its size: how often a millimetre must double to span its reach. */
  level = 0

  constructor(options: PushBodyOptions, rules: ClassRules, serial: number, planar: boolean) {
    const shape = options.shape ?? rules.shape
    if (!shape) throw new RangeError(`The class "${rules.name}" has no shape, so its bodies need one.`)
    super(shape, planar)
    this.rules = rules
    this.serial = serial
    this.mass = options.mass ?? rules.mass
    if (!(this.mass > 0 && this.mass < Infinity)) throw new RangeError('A mass must be finite and above 0.')
    if (options.rotation) this.rotate(...options.rotation)
    if (options.position) this.teleport(...options.position)
    separate(this, this, scratch)
    this.thickness = scratch.depth
    for (let size = 0.001; size < this.reach; size *= 2) this.level++
  }

  get class(): string {
    return this.rules.name
  }

  moveBy(x: number, y: number, z: number): void {
    this.moveTo(this.position.x + x, this.position.y + y, this.position.z + z)
  }

  moveTo(x: number, y: number, z: number): void {
    const depth = this.planar ? 0 : z
    if (!Number.isFinite(x + y + depth)) throw new RangeError('A position must be finite.')
    this.position.set(x, y, depth)
  }

  teleport(x: number, y: number, z: number): void {
    this.moveTo(x, y, z)
    this.settled.copy(this.position)
  }
}
