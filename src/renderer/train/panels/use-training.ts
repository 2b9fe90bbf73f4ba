import { useEditor } from '../../frame/index.ts'
import { Training } from '../state/training.ts'

export function useTraining(): Training {
  return useEditor().get(Training)
}
