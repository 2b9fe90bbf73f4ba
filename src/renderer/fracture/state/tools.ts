import {
  Anchor,
  AlignJustify,
  BrickWall,
  Crosshair,
  Eraser,
  Grid2x2,
  Grip,
  LayoutDashboard,
  LayoutGrid,
  MousePointer2,
  Shield,
  Sun,
  Zap,
  type LucideIcon,
} from 'lucide-react'
import { Vector3 } from 'three'
import { BRUSHES, type Brush } from '../../../core/formats/settings.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { tidy, type Spot } from '../../work/picker.ts'
import { drawCrack } from './draw-crack.ts'
import { addImpact, placeOn } from './impacts.ts'
import { dragBond } from './joints.ts'
import type { Workbench } from './workbench.ts'

/** Told each spot of the model that the pointer passes over while it is held down, starting with the first. */
export type Drag = (at: Spot) => void

export interface Tool {
  label: string
  tip: string
  icon: LucideIcon
  shortcut: string
  /** The colour of a ring that shows the brush's reach under the pointer. */
  ring?: string
  /** On a press on the unbroken model, which is `size` metres across. All that the drag edits is one undo step. */
  press?(bench: Workbench, size: number): Drag
  /** Whether a drag may begin beside the model, as a line from edge to edge does. */
  startsAnywhere?: boolean
  /** On a click, with the fragment under it. */
  click?(bench: Workbench, fragment: number | undefined): void
}

/** Between dabs, as a share of the brush's radius. */
const DAB_SPACING = 0.3
/** Between the impacts of one drag, as a share of the model's size. */
const IMPACT_SPACING = 0.12

const BRUSH_ICONS: Record<Brush, LucideIcon> = {
  uniform: LayoutGrid,
  radial: Sun,
  normal: LayoutDashboard,
  finer: Grip,
  coarser: Grid2x2,
  grain: AlignJustify,
  whole: Shield,
  anchor: Anchor,
  crack: Zap,
  erase: Eraser,
}

/** The crack brush leads, since it alone shows at first. */
const BRUSH_ORDER: Brush[] = ['crack', ...BRUSHES.filter((brush) => brush !== 'crack')]

export type ToolName = 'select' | 'impact' | 'bond' | Brush

/** An entry here is on the tool rail, in the menu and on its key. */
export const TOOLS: Record<ToolName, Tool> = {
  select: {
    label: 'Select',
    tip: 'Click a fragment to find it in the table.',
    icon: MousePointer2,
    shortcut: 'V',
    click({ editing }, fragment) {
      editing.deselect()
      editing.fragment.value = fragment
      if (fragment !== undefined) editing.page.value = 'Fragments'
    },
  },
  impact: {
    label: 'Impact',
    tip: 'Click the prop to add an impact, or drag to lay several.',
    icon: Crosshair,
    shortcut: 'I',
    press: (bench, size) => spaced(IMPACT_SPACING * size, (at) => addImpact(bench, placeOn(at, size))),
  },
  ...(Object.fromEntries(BRUSH_ORDER.map((brush) => [brush, brushTool(brush)])) as Record<Brush, Tool>),
  bond: {
    label: 'Brick bond',
    tip: 'Drag across one brick, corner to corner, to lay a bond. Then drag to slide it into line.',
    icon: BrickWall,
    shortcut: 'B',
    press: dragBond,
  },
}

export const TOOL_OPTIONS = Object.entries(TOOLS).map(([name, tool]) => ({ value: name as ToolName, ...tool }))

export function isBrush(tool: ToolName): tool is Brush {
  return (BRUSHES as readonly string[]).includes(tool)
}

function brushTool(brush: Brush): Tool {
  const { label, tip, shortcut, color } = BRUSH_INFO[brush]
  return {
    label: brush === 'erase' ? label : `${label} brush`,
    tip,
    shortcut,
    icon: BRUSH_ICONS[brush],
    ...(brush === 'crack'
      ? { press: drawCrack, startsAnywhere: true }
      : { ring: color, press: (bench, size) => paintStroke(bench, brush, size) }),
  }
}

function paintStroke(bench: Workbench, brush: Brush, size: number): Drag {
  const [radius, falloff] = [bench.editing.brushRadius.value, bench.editing.brushFalloff.value]
  const points: number[] = []
  const course = new Vector3()
  let index: number | undefined
  return spaced(DAB_SPACING * radius, ({ point }) => {
    // Going back and forth adds up to one grain.
    const step = point.clone().sub(new Vector3().fromArray(points.length > 0 ? points.slice(-3) : point.toArray()))
    course.addScaledVector(step, step.dot(course) < 0 ? -1 : 1)
    const grain = brush === 'grain' && course.lengthSq() > 0 && { direction: tidy(course.clone().normalize()) }
    points.push(...tidy(point, size))
    bench.editSettings(brush === 'erase' ? 'Erase' : 'Paint', ({ strokes }) => {
      if (brush === 'erase' && strokes.length === 0) return
      index = Math.min(index ?? Infinity, strokes.length)
      strokes[index] = { brush, points: [...points], radius, falloff, ...grain }
    })
  })
}

function spaced(gap: number, drag: Drag): Drag {
  let last: Vector3 | undefined
  return (at) => {
    if (last && last.distanceTo(at.point) < gap) return
    last = at.point
    drag(at)
  }
}
