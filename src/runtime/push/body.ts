import type { Point, PushBody, PushBodyOptions } from './api.ts'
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
  /** How deep walking can press it into another body. */
  readonly maxDepth: number
  /** Where the last step left it. */
  readonly settled = new Vector()
  readonly push = new Vector()
  charging = false
  grounded = false
  /** For the length of a step: it is immovable, and it moves or crushes. */
  sweeping = false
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
    const { position } = options
    if (position && 'x' in position) this.teleport(position)
    else if (position) this.teleport(...position)
    separate(this, this, scratch)
    this.thickness = scratch.depth
    this.maxDepth = rules.maxDepth ?? this.thickness / 4
    for (let size = 0.001; size < this.reach; size *= 2) this.level++
  }

  get class(): string {
    return this.rules.name
  }

  moveBy(x: number | Point, y?: number, z?: number): void {
    if (typeof x === 'object') return this.moveBy(x.x, x.y, x.z)
    this.moveTo(this.position.x + x, this.position.y + y!, this.position.z + z!)
  }

  moveTo(x: number | Point, y?: number, z?: number): void {
    if (typeof x === 'object') return this.moveTo(x.x, x.y, x.z)
    const depth = this.planar ? 0 : z!
    if (!Number.isFinite(x + y! + depth)) throw new RangeError('A position must be finite.')
    this.position.set(x, y!, depth)
  }

  teleport(x: number | Point, y?: number, z?: number): void {
    this.moveTo(x, y, z)
    this.settled.copy(this.position)
  }
}
