import { create } from 'zustand'
import type { Brush } from '../../core/formats/settings.ts'

export type Tool = 'select' | 'impact' | Brush
export type ViewMode = 'textured' | 'fragments' | 'size' | 'target' | 'colliders' | 'bonds' | 'repairs'
export type Rival = 'none' | 'voronoi' | 'planes'

/** How the designer is looking at the break and working on it. None of it is saved or undone. */
export interface Editing {
  tool: Tool
  /** In metres. */
  brushRadius: number
  brushFalloff: number
  view: ViewMode
  /** How much farther from the centre each fragment is shown, as a share of its distance. */
  explode: number
  showsPaint: boolean
  showsCracks: boolean
  /** The method shown beside the break. */
  rival: Rival
  /** The tab of the left panel. */
  page: string
  fragment?: number
  impact?: number
}

export const useEditing = create<Editing>(() => ({
  tool: 'impact',
  brushRadius: 0.25,
  brushFalloff: 0.4,
  view: 'textured',
  explode: 0.1,
  showsPaint: true,
  showsCracks: true,
  rival: 'none',
  page: 'Result',
}))

export function isBrush(tool: Tool): tool is Brush {
  return tool !== 'select' && tool !== 'impact'
}
