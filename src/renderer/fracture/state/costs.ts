import { computed, signal } from '@preact/signals-core'
import type { Cost } from '../../../core/export/cost.ts'
import type { Fracture } from '../../../core/pipeline/types.ts'
import type { Editor } from '../../editor/editor.ts'
import { innerImagesOf } from '../../project/links.ts'
import { latestOnly } from '../../shell/latest.ts'

/** What the break would cost a game. Only an export in memory can tell, so it is worked out while it is looked at. */
export class Costs {
  readonly isWanted = signal(false)
  private readonly measured = signal<{ fracture: Fracture; cost: Cost } | undefined>(undefined)

  readonly cost = computed(() => {
    const measured = this.measured.value
    return measured?.fracture === this.editor.breaker.fracture.value ? measured?.cost : undefined
  })

  constructor(private readonly editor: Editor) {
    const request = latestOnly(
      () => this.measure().catch(editor.report),
      () => editor.lanes.cost.stop(),
    )
    editor.watch(
      () => this.isWanted.value && !this.cost.value && editor.breaker.fracture.value,
      (fracture) => fracture && request(),
    )
  }

  private async measure(): Promise<void> {
    const { breaker, project, lanes } = this.editor
    const [prop, fracture] = [breaker.prop.value, breaker.fracture.value]
    if (!fracture) return
    const { fragments, ...rest } = fracture
    const cost = await lanes.cost.run('Measuring', { prop, fragments }, (jobs) =>
      jobs.cost(project.place.name, rest, innerImagesOf(project.files)),
    )
    this.measured.value = { fracture, cost }
  }
}
