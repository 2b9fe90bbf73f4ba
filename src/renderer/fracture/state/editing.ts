import { signal } from '@preact/signals-core'
import type { ViewName } from '../drawing/view-modes.ts'
import type { ToolName } from './tools.ts'

/** How the designer is looking at the break and working on it. None of it is saved or undone. */
export class Editing {
  readonly tool = signal<ToolName>('impact')
  /** In metres. */
  readonly brushRadius = signal(0.25)
  readonly brushFalloff = signal(0.4)
  /** What a drag with the brick bond tool does. */
  readonly bondDrag = signal<'slide' | 'trace'>('slide')
  readonly view = signal<ViewName>('textured')
  /** How much farther from the centre each fragment is shown, as a share of its distance. */
  readonly explode = signal(0.1)
  readonly showsPaint = signal(true)
  readonly showsCracks = signal(true)
  /** The tab of the left panel. */
  readonly page = signal('Result')
  /** The selected ones, by index. */
  readonly fragment = signal<number | undefined>(undefined)
  readonly impact = signal<number | undefined>(undefined)
  /** Rises each time that the designer asks to have the view filled. */
  readonly framings = signal(0)

  resizeBrush(factor: number): void {
    this.brushRadius.value = Number((this.brushRadius.value * factor).toPrecision(3))
  }

  deselect(): void {
    this.fragment.value = this.impact.value = undefined
  }
}
