import type { Mesh } from '../geometry/mesh.ts'
import type { Moments } from '../geometry/moments.ts'
import type { PrincipalAxis } from '../geometry/principal-axes.ts'
import type { Pattern } from '../materials.ts'
import type { Random } from '../math/random.ts'
import type { Vec3 } from '../math/vec3.ts'

/** How cracks run. The policy has already said where fragments are small, and which way they point. */
export interface Look<Name extends string = string> {
  label: string
  /** One line, for choosing it. */
  tip: string
  controls: Record<Name, Control>
  /** Whether its cracks heed the grain of a part. */
  hasGrain?: boolean
  /** From 0 to 1: how uneven it makes a crack that the designer drew. */
  waver?: number
  /** Above 1, it makes the pattern's small fragments smaller and its large ones larger. */
  contrast?(controls: Record<Name, number>, pattern: Pattern): number
  /** Changes the proportions that the policy is asked for. */
  shape?(controls: Record<Name, number>, shape: Proportions): Proportions
  /** With none, the policy's cells are cut flat. */
  cracks?: Cracks<Record<Name, number>>
}

export interface Cracks<Controls> {
  /** Where the next crack runs through a chunk. It is asked again if that one misses. */
  course(chunk: Chunk, controls: Controls, random: Random): Course
  /** How rough a crack is: one of its own, or one that crosses a thin place or skirts paint. */
  relief(chunk: Chunk, course: Course, controls: Controls, random: Random): Relief
}

/** A recipe's `shape`. */
export interface Proportions {
  radial_elongation: number
  grain_elongation: number
  grain: 'none' | 'longest' | 'shortest'
}

/** A slider from 0 to 1. */
export interface Control {
  label: string
  tip: string
  /** Its default. */
  value: number
}

/** A piece that is still to be broken. */
export interface Chunk extends Moments {
  /** Its `sources` are those of a `Solid`. */
  piece: Mesh & { sources: Int32Array }
  /** As the course that made it handed them on. */
  sizes?: number[]
  /** The fragments that it is to give: two or more. */
  count: number
  /** How many cracks it took to make it. */
  generation: number
  /** Longest first. */
  axes: PrincipalAxis[]
  beads: Bead[]
  /** The policy's cells that have most of it: at least one, and at most `count`. */
  cells: Cell[]
  wanted: Wanted
}

/** A small share of a chunk's volume. */
export interface Bead {
  at: Vec3
  volume: number
  /** How much of a fragment it stands for. */
  weight: number
  cell: Cell
}

/** A fragment as the policy planned it: a cell of a power diagram. */
export interface Cell extends Moments {
  site: Vec3
  /** The site's weight, in m². */
  power: number
  /** Its typical width seen from its broad side, in metres. */
  size: number
  /** Across its thinnest way: of length 1 in a sheet, and 0 in a block. */
  facing: Vec3
  /** A unit vector: as painted, or else the long axis of its part. */
  grain: Vec3
}

/** What the pattern and the paint ask for in the middle of a chunk. */
export interface Wanted {
  /** Whether fragments are to be of one size. */
  isEven: boolean
  /** Whether they are to point at the impact. */
  isRadial: boolean
  /** Fragments are `stretch` times as long along this unit vector as across it. */
  axis: Vec3
  stretch: number
  impact: Vec3
  /** At right angles to the surface at the impact. */
  pole: Vec3
  /** The whole solid's root mean square radius, in metres. */
  reach: number
  /** The size of the whole solid's median fragment, in metres. */
  typical: number
}

/** The way that a crack takes through a chunk. */
export interface Course {
  normal: Vec3
  /** The share of the chunk's fragments that lies behind it, or a point that it passes through. */
  place: number | Vec3
  /** How many fragments to make of what lies behind it, if not that share. */
  behind?: number
  /** For a look that plans its fragments' relative sizes: those to come behind it, and in front. */
  sizes?: [behind: number[], front: number[]]
  /** How far it leaves the plane, in metres along the normal. */
  stray?(spot: Spot): number
}

export interface Relief extends Roughness {
  /** The way that a spot's `u` runs, as near as the plane allows. The crack's triangles are as many times longer that way as this is long. */
  along?: Vec3
  /** Finer detail on top, only along the line where the crack comes out of the prop. */
  fringe?: Roughness
}

export interface Roughness {
  /** Between the crack's points, in metres. */
  spacing(spot: Spot): number
  /** In metres along the normal. */
  height(spot: Spot): number
}

/** A place on a crack's plane. */
export interface Spot {
  at: Vec3
  /** In metres. */
  u: number
  v: number
  /** The size of the fragments here, in metres. It grows away from the solid. */
  size: number
  /** Between that and the typical size. Detail that goes by it is spent on large fragments, where it shows. */
  scale: number
  /** The nearest. */
  cell: Cell
}
