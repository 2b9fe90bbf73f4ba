import { BrainCircuit } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../editor/workspace.ts'
import { trainCommands } from './commands.ts'
import { Training } from './state/training.ts'

export const trainWorkspace: Workspace<Training> = {
  id: 'train',
  title: 'Train',
  icon: BrainCircuit,
  State: Training,
  commands: trainCommands,
  View: lazy(async () => ({ default: (await import('./train-view.tsx')).TrainView })),
}
