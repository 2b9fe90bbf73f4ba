import type { StonePreview } from '../blocks/stones.ts'
import type { Wall } from '../blocks/wall.ts'
import type { Impact, Settings } from '../formats/settings.ts'
import type { Bond } from '../geometry/bond-faces.ts'
import type { Moments } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import type { LookName } from '../looks/index.ts'
import type { MaterialName } from '../materials.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { Repair, Solid } from '../solid/solid.ts'

/** The parts that break and have one material and look, as one solid; or one kept part, brick or stone. */
export interface Body extends Moments {
  solid: Solid
  /** Absent for the prop's own material, so that changing it repeats no repair. */
  material?: MaterialName
  /** Absent unless its parts name their own. */
  look?: LookName
  /** The share of its volume that is the mortar about it. */
  mortar?: { material?: MaterialName; share: number }
}

/** A model made ready to break. It depends only on the `PropSettings`. */
export interface Prop {
  model: Model
  bodies: Body[]
  /** Whether the bodies are parts, bricks or stones, with weaker joints between them. */
  isJointed: boolean
  /** The side on which its brick bond lies, if it has one. */
  wall?: Wall
  /** What was found in its crack map, if it has one. */
  stonePreview?: StonePreview
  /** The parts that never break, by their index in the model's `partNames`, each with its solid for collisions. */
  statics: { part: number; solid: Solid }[]
  repairs: Repair[]
  warnings: string[]
}

export interface Fragment extends Moments {
  /** In scene space. */
  solid: Solid
  material: MaterialName
  look: LookName
  /** A unit vector, in a look that follows a grain. */
  grain?: Vec3
  /** In kg/m³. */
  density: number
  /** In kg. */
  mass: number
  anchored: boolean
  /** Its contact with static parts, in m². */
  support: number
  /** A flake off an edge or a crack, on top of the count. */
  chip?: boolean
}

export interface Fracture {
  /** With every look named. */
  settings: Settings
  /** The settings' impacts or, with none, one at the centre. */
  impacts: Impact[]
  fragments: Fragment[]
  bonds: Bond[]
  policyHash?: string
  warnings: string[]
  /** To be said of a version 1 project: what was wrong with its break then. */
  corrections: string[]
}

/** Told the name of each stage as it starts, and the share of the whole job that is done. */
export type Progress = (stage: string, done: number) => void
