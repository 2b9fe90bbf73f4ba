import { useEffect, useReducer } from 'react'
import type { Stage } from './stage.ts'

/** Renders the component again after each frame, for an overlay that follows the camera. */
export function useEachFrame(stage: Stage): void {
  const [, follow] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    stage.addEventListener('drawn', follow)
    return () => stage.removeEventListener('drawn', follow)
  }, [stage])
}
