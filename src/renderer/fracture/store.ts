import { useEffect } from 'react'
import { create } from 'zustand'
import type { Model } from '../../core/import/model.ts'
import type { Fracture, Prop } from '../../core/pipeline/types.ts'
import type { Policy } from '../../core/policy/policy.ts'
import type { Preset } from '../../runtime/formats/preset.ts'
import type { Batch } from './work/batch.ts'
import type { Picture, PropPicture } from './work/pictures.ts'
import type { Source } from './work/source.ts'

/** What the workers have made of the project. The fields from `source` to `picture` always belong together. */
export interface FractureState {
  source?: Source
  model?: Model
  prop?: Prop
  propPicture?: PropPicture
  policy?: Policy
  fracture?: Fracture
  picture?: Picture
  /** With its colliders as `hulls`. Both are made only while something uses `usePreset`. */
  preset?: Preset
  hulls?: Batch[]
  presetUsers: number
  /** The same break by the method that it is compared with. */
  rival?: { fracture: Fracture; picture: Picture }
  /** What each worker is doing, if anything. */
  tasks: Partial<Record<TaskName, Task>>
  /** Whether the project has changed since the break that is shown. */
  isBehind: boolean
  /** Whether the viewport is still decoding the model's textures. */
  isDecoding?: boolean
  /** Why the fragments do not follow the settings. */
  problem?: string
}

export type TaskName = 'import' | 'break' | 'rival' | 'colliders' | 'export'

export interface Task {
  stage: string
  /** From 0 to 1, where it is known. */
  done?: number
}

export const useFracture = create<FractureState>(() => ({ presetUsers: 0, tasks: {}, isBehind: true }))

export function setTask(name: TaskName, task: Task | undefined): void {
  useFracture.setState(({ tasks }) => ({ tasks: { ...tasks, [name]: task } }))
}

/** The preset of the present fracture, once its colliders are ready. They are computed only while `wanted`. */
export function usePreset(wanted = true): Preset | undefined {
  useEffect(() => {
    if (!wanted) return
    const count = (change: number): void =>
      useFracture.setState(({ presetUsers }) => ({ presetUsers: presetUsers + change }))
    count(1)
    return () => count(-1)
  }, [wanted])
  return useFracture(({ preset }) => preset)
}
