import type { Cost } from '../../core/export/cost.ts'
import type { InnerMapName } from '../../core/export/inner-maps.ts'
import type { Project } from '../../core/formats/project.ts'
import type { Impact } from '../../core/formats/settings.ts'

/** One input and all that is to be done with it. Plain data, for another process. */
export interface Job {
  /** The mesh or project, as the user named it. */
  input: string
  /** Its paths are ready to open, except the pictures', which the preset records as they were written. */
  project: Project
  /** The PNG or JPEG of each inner map. */
  innerPaths: Partial<Record<InnerMapName, string>>
  /** An exported preset, which holds the inner maps that its settings name. */
  borrowedPreset?: string
  /** Where `settings.crackMap.file` leads. */
  crackPicture?: string
  /** Whether the settings were saved by release 1, so that what is now corrected must be said. */
  isUpgraded: boolean
  /** Whether a flag or a file chose the material, which then brings its look. */
  hasMaterial: boolean
  /** Whether a flag named the pattern. */
  hasPattern: boolean
  /** Given to every impact, also to the default one at the centre. */
  everyImpact: Partial<Omit<Impact, 'point'>>
  csv: boolean
  folder: string
  /** How many levels that is below `--out`. */
  depth: number
  name: string
  /** Inputs that an export could otherwise replace. */
  keep: string[]
  /** What `--settings` names. An export may rewrite it, but does not remove it. */
  settingsFile?: string
  warnings: string[]
}

export interface Done {
  input: string
  files: string[]
  /** Of each of those. */
  sizes: number[]
  /** What was left of its earlier export. */
  removed: string[]
  /** One for each variant. */
  presets: ({ file: string; fragments: number; bonds: number; mass: number } & Cost)[]
  repairs: string[]
  warnings: string[]
}

export interface Failed {
  input: string
  error: string
}

export type Outcome = Done | Failed
