import { useEditor } from '../../frame/index.ts'
import { Workbench } from '../state/workbench.ts'

export function useWorkbench(): Workbench {
  return useEditor().get(Workbench)
}
