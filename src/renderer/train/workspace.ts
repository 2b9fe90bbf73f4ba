import { BrainCircuit } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'

export const trainWorkspace: Workspace = {
  id: 'train',
  title: 'Train',
  icon: BrainCircuit,
  View: lazy(async () => ({ default: (await import('./train-view.tsx')).TrainView })),
}
