// The tools and view modes, for the buttons, the menus and the shortcuts alike.
import {
  Anchor,
  AlignJustify,
  Crosshair,
  Eraser,
  Grid2x2,
  Grip,
  LayoutDashboard,
  LayoutGrid,
  MousePointer2,
  Shield,
  Sun,
  type LucideIcon,
} from 'lucide-react'
import { BRUSHES, type Brush } from '../../core/formats/settings.ts'
import type { Option } from '../ui/index.ts'
import { BRUSH_INFO } from './brushes.ts'
import type { Rival, Tool, ViewMode } from './editing.ts'

const BRUSH_ICONS: Record<Brush, LucideIcon> = {
  uniform: LayoutGrid,
  radial: Sun,
  normal: LayoutDashboard,
  finer: Grip,
  coarser: Grid2x2,
  grain: AlignJustify,
  whole: Shield,
  anchor: Anchor,
  erase: Eraser,
}

export const TOOLS: Option<Tool>[] = [
  {
    value: 'select',
    label: 'Select',
    tip: 'Click a fragment to find it in the table.',
    icon: MousePointer2,
    shortcut: 'V',
  },
  {
    value: 'impact',
    label: 'Impact',
    tip: 'Click the model to add an impact, or drag to lay several.',
    icon: Crosshair,
    shortcut: 'I',
  },
  ...BRUSHES.map((value) => {
    const { label, tip, shortcut } = BRUSH_INFO[value]
    return { value, label: value === 'erase' ? label : `${label} brush`, tip, shortcut, icon: BRUSH_ICONS[value] }
  }),
]

export const VIEWS: Option<ViewMode>[] = [
  { value: 'textured', label: 'Textured' },
  { value: 'fragments', label: 'Colour per fragment' },
  { value: 'size', label: 'Size' },
  { value: 'target', label: 'Distance from target' },
  { value: 'colliders', label: 'Colliders' },
  { value: 'bonds', label: 'Bonds' },
  { value: 'repairs', label: 'Repaired holes' },
]

export const RIVALS: Option<Rival>[] = [
  { value: 'none', label: 'No comparison' },
  { value: 'voronoi', label: 'Beside random Voronoi' },
  { value: 'planes', label: 'Beside random planes' },
]
