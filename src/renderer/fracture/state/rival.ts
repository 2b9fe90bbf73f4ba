import { computed, signal } from '@preact/signals-core'
import type { Prop } from '../../../core/pipeline/types.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Broken } from '../../project/breaker.ts'
import { latestOnly } from '../../shell/latest.ts'

export const RIVALS = [
  { value: 'none', label: 'No comparison' },
  { value: 'voronoi', label: 'Beside random Voronoi' },
  { value: 'planes', label: 'Beside random planes' },
] as const

/** The same settings cut by another method, to show beside the break. */
export class Rival {
  readonly method = signal<(typeof RIVALS)[number]['value']>('none')
  private readonly made = signal<{ prop: Prop; broken: Broken } | undefined>(undefined)

  /** The last one stands until the next is cut. */
  readonly broken = computed(() => {
    const made = this.made.value
    return this.method.value !== 'none' && made?.prop === this.editor.breaker.prop.value ? made?.broken : undefined
  })

  constructor(private readonly editor: Editor) {
    const picture = computed(() => editor.breaker.broken.value?.picture)
    const recut = latestOnly(
      () => this.cut().catch(editor.report),
      () => editor.lanes.rival.stop(),
    )
    editor.watch(() => [this.method.value, picture.value], recut)
  }

  private async cut(): Promise<void> {
    const { breaker, lanes } = this.editor
    const [method, fracture, prop] = [this.method.value, breaker.fracture.value, breaker.prop.value]
    if (!fracture || !prop || method === 'none') return void (this.made.value = undefined)
    const needs = { prop, policy: breaker.policy.value }
    const broken = await lanes.rival.run('Comparing', needs, (jobs) => jobs.break({ ...fracture.settings, method }))
    this.made.value = { prop, broken }
  }
}
