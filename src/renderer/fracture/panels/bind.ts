import type { Settings } from '../../../core/formats/settings.ts'
import { project } from '../../document/index.ts'
import { editSettings } from '../edits.ts'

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
  const group = project.use(({ settings }) => groupOf(settings))
  const bind: Binder<Group> = (key, label, canClear) => ({
    label,
    value: group[key],
    onChange: (value) => editSettings(label, (settings) => (groupOf(settings)[key] = value)),
    onClear: canClear && (() => editSettings(label, (settings) => delete groupOf(settings)[key])),
  })
  return [group, bind]
}
