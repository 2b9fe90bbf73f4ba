import { useEditor } from '../../frame/index.ts'
import { Arena } from '../state/arena.ts'

export function useArena(): Arena {
  return useEditor().get(Arena)
}
