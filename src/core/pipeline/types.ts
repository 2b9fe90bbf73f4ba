import type { Bond } from '../../runtime/formats/preset.ts'
import type { Impact, Settings } from '../formats/settings.ts'
import type { Moments } from '../geometry/moments.ts'
import type { Model } from '../import/model.ts'
import type { MaterialName } from '../materials.ts'
import type { Repair, Solid } from '../solid/solid.ts'

/** The parts that break and have one material, as one solid. */
export interface Body extends Moments {
  solid: Solid
  /** Absent for the prop's own material, so that changing it repeats no repair. */
  material?: MaterialName
}

/** A model made ready to break. It depends only on the settings `parts` and `thickness`. */
export interface Prop {
  model: Model
  bodies: Body[]
  /** The parts that never break, by their index in the model's `partNames`, each with its solid for collisions. */
  statics: { part: number; solid: Solid }[]
  repairs: Repair[]
}

export interface Fragment extends Moments {
  /** In scene space. */
  solid: Solid
  material: MaterialName
  /** In kg/m³. */
  density: number
  /** In kg. */
  mass: number
  anchored: boolean
  /** Its contact with static parts, in m². */
  support: number
}

export interface Fracture {
  settings: Settings
  /** The settings' impacts or, with none, one at the centre. */
  impacts: Impact[]
  fragments: Fragment[]
  bonds: Bond[]
  policyHash?: string
  warnings: string[]
}

/** Told the name of each stage as it starts, and the share of the whole job that is done. */
export type Progress = (stage: string, done: number) => void
