import type { Signal } from '@preact/signals-core'
import type { Animation } from '../../../core/formats/animation.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import { useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { editAnimation } from '../state/animation.ts'

interface Bound<Value> {
  label: string
  value: Value
  onChange(value: Value): void
  /** Only for a setting that may be left out. */
  onClear?(): void
}

type Binder<Group> = <Key extends keyof Group>(key: Key, label: string, canClear?: 'optional') => Bound<Group[Key]>

/** Gives a function that makes a control's props for any field of the settings, or of a group within them. */
export function useSettings<Group = Settings>(
  groupOf: (settings: Settings) => Group = (settings) => settings as Group,
): [Group, Binder<Group>] {
  const bench = useWorkbench()
  const group = useValue(() => groupOf(bench.settings))
  const bind: Binder<Group> = (key, label, canClear) => ({
    label,
    value: group[key],
    onChange: (value) => bench.editSettings(label, (settings) => (groupOf(settings)[key] = value)),
    onClear: canClear && (() => bench.editSettings(label, (settings) => delete groupOf(settings)[key])),
  })
  return [group, bind]
}

/** The same for `settings.animation`, which a project has only while something in it is set. */
export function useAnimation(): [Animation, Binder<Animation>] {
  const bench = useWorkbench()
  const animation = useValue(() => bench.settings.animation) ?? {}
  const bind: Binder<Animation> = (key, label) => ({
    label,
    value: animation[key],
    onChange: (value) => editAnimation(bench, label, (draft) => (draft[key] = value)),
    onClear: () => editAnimation(bench, label, (draft) => delete draft[key]),
  })
  return [animation, bind]
}

/** A control's `value` and `onChange`, for something that is not part of the project. */
export function useBound<Value>(signal: Signal<Value>): Pick<Bound<Value>, 'value' | 'onChange'> {
  return { value: useValue(signal), onChange: (value) => void (signal.value = value) }
}
