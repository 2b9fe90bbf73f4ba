// Written by `npm run schemas` from src/core/formats.

export type Shape =
  | {
      type: 'sphere'
      /**
       * In metres. A circle in 2D.
       */
      radius: number
    }
  | {
      type: 'capsule'
      /**
       * In metres.
       */
      radius: number
      /**
       * The whole height, along local Y, in metres.
       */
      height: number
    }
  | {
      type: 'box'
      /**
       * Half its size along x, y and z.
       *
       * @minItems 3
       * @maxItems 3
       */
      halfExtents: [number, number, number]
    }
  | {
      type: 'hull'
      /**
       * A flat x, y, z list. The shape is the convex hull of these points.
       */
      points: number[]
    }

export interface MassTable {
  format: 'shardwright.masses'
  version: 1
  /**
   * Bodies push each other horizontally only.
   */
  lockVertical: boolean
  /**
   * How fast overlaps ease out, per second. With none, they go in one step.
   */
  rate?: number
  classes: MassClass[]
  /**
   * Rules that override the masses.
   */
  pairs?: PairRule[]
}
export interface MassClass {
  /**
   * What the game calls this kind of body.
   */
  name: string
  /**
   * In kg. Of two bodies, the lighter moves further.
   */
  mass: number
  /**
   * Never pushed, and nobody is pressed into or through it.
   */
  immovable?: boolean
  /**
   * For bodies that have no shape of their own.
   */
  shape?: Shape
  /**
   * Its colour in the arena.
   */
  color?: string
  /**
   * How fast it is eased out, per second. Default: the table's.
   */
  rate?: number
  /**
   * Its mass while it charges, in kg. Default: its mass.
   */
  chargingMass?: number
  /**
   * While it charges: 0 carries others along, 1 turns them aside, more throws harder. Default: 1.
   */
  sidewaysThrow?: number
  /**
   * How deep walking can press it into another, in metres. Default: a quarter of its least width.
   */
  maxDepth?: number
  /**
   * It goes on when a body in its way has nowhere to go.
   */
  crushes?: boolean
  /**
   * The part of its speed at which it steps round a body that it meets head on. Default: 0.
   */
  sidestep?: number
}
export interface PairRule {
  /**
   * A class.
   */
  a: string
  /**
   * Another class, or the same.
   */
  b: string
  /**
   * How much of an overlap a and b each take. 0 and 0 pass through.
   *
   * @minItems 2
   * @maxItems 2
   */
  shares: [number, number]
}
