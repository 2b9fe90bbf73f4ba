import { BrainCircuit } from 'lucide-react'
import { lazy } from 'react'
import type { Workspace } from '../app/index.ts'
import { isRecipe, policyFile, recipeFile } from './documents.ts'

export const trainWorkspace: Workspace = {
  id: 'train',
  title: 'Train',
  icon: BrainCircuit,
  View: lazy(async () => ({ default: (await import('./train-view.tsx')).TrainView })),
  file: recipeFile,
  otherFiles: [policyFile],
  openers: [
    {
      format: policyFile.format,
      extensions: ['onnx'],
      open: async (path) => (await import('./policies.ts')).openPolicy(path),
    },
    {
      extensions: ['yaml', 'yml'],
      accepts: isRecipe,
      open: async (path) => (await import('./recipes.ts')).openRecipe(path),
    },
  ],
}
