import { create } from 'zustand'
import type { Scores } from '../../core/formats/policy.ts'
import type { Recipe } from '../../core/formats/recipe.ts'
import type { Policy } from '../../core/policy/policy.ts'
import type { Picture } from '../../core/training/actor.ts'
import type { Subject } from '../../core/training/practice.ts'
import type { Report } from '../../core/training/trainer.ts'

/** How the next run is to go. The recipe says what it is to learn. */
export interface Plan {
  from: 'project' | 'trained' | 'scratch'
  on: 'paint' | 'mesh' | 'shapes'
  limit: 'seconds' | 'updates'
  seconds: number
  updates: number
  seed: number
}

export const usePlan = create<Plan>(() => ({
  from: 'project',
  on: 'paint',
  limit: 'seconds',
  seconds: 60,
  updates: 200,
  seed: 1,
}))

export type Phase = 'idle' | 'running' | 'paused' | 'stopping' | 'finished' | 'stopped'
export type Update = Omit<Report, 'pictures'>

export interface Training {
  phase: Phase
  /** What the latest run was started with. With no subjects, it practises on generated shapes. */
  setup?: { recipe: Recipe; subjects: Subject[]; seed: number }
  /** The test scores of the policy that it started from. */
  first?: Scores
  updates: Update[]
  /** Of the latest update. */
  pictures: Picture[]
  /** The policy in `policyFile`. */
  trained?: Policy
  view: 'practice' | 'comparison'
}

export const useTraining = create<Training>(() => ({ phase: 'idle', updates: [], pictures: [], view: 'practice' }))

export const isUnderWay = ({ phase }: Pick<Training, 'phase'>): boolean =>
  phase === 'running' || phase === 'paused' || phase === 'stopping'
