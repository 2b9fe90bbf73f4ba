import type { Brush } from '../../core/formats/settings.ts'

export interface BrushInfo {
  label: string
  tip: string
  /** Of its paint and its cursor. */
  color: string
  shortcut: string
}

export const BRUSH_INFO: Record<Brush, BrushInfo> = {
  uniform: { label: 'Uniform', tip: 'Fragments of one size and a compact shape.', color: '#4c9fff', shortcut: 'U' },
  radial: { label: 'Radial', tip: 'Long wedges that point at the impact.', color: '#ff5d73', shortcut: 'D' },
  normal: {
    label: 'Normal',
    tip: 'An ordinary break: small fragments at the impact, larger ones away from it.',
    color: '#46d18c',
    shortcut: 'N',
  },
  finer: { label: 'Finer', tip: 'Smaller fragments here, out of the same count.', color: '#ffd84d', shortcut: 'J' },
  coarser: { label: 'Coarser', tip: 'Larger fragments here, out of the same count.', color: '#b283ff', shortcut: 'K' },
  grain: { label: 'Grain', tip: 'Long fragments that run the way you drag.', color: '#bdf04a', shortcut: 'G' },
  whole: { label: 'Keep whole', tip: 'What you paint stays one fragment.', color: '#45e0e6', shortcut: 'W' },
  anchor: { label: 'Anchor', tip: 'What you paint stays standing.', color: '#f06be0', shortcut: 'A' },
  crack: {
    label: 'Crack',
    tip: 'A crack runs where you draw. A loop cuts out a hole.',
    color: '#ff9a3c',
    shortcut: 'C',
  },
  erase: { label: 'Eraser', tip: 'Takes away paint of every kind.', color: '#ffffff', shortcut: 'E' },
}
