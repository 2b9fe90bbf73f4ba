import { LOOKS, type LookName } from '../../../core/looks/index.ts'
import { lookOf } from '../../../core/pipeline/chosen-looks.ts'
import type { Workbench } from './workbench.ts'

/** The prop's own look first, then any others that its parts have. */
export function looksInUse({ settings, breaker }: Workbench): LookName[] {
  const parts = [{}, ...settings.parts.filter(({ breaks }) => breaks)]
  return [...new Set(parts.map((part) => lookOf(part, settings, breaker.policy.value)))]
}

/** The look that the prop would have anyway is left unnamed, so that parts of other materials keep their own. */
export function chooseLook(bench: Workbench, look: LookName): void {
  bench.editSettings('Look', (settings) => {
    delete settings.look
    if (lookOf({}, settings, bench.breaker.policy.value) !== look) settings.look = look
  })
}

export function setControl(bench: Workbench, look: LookName, control: string, value: number): void {
  bench.editSettings(LOOKS[look].controls[control].label, (settings) => {
    settings.looks = { ...settings.looks, [look]: { ...settings.looks?.[look], [control]: value } }
  })
}
