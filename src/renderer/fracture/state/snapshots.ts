import type { Project } from '../../../core/formats/project.ts'
import { isEqual } from '../../document/share-unchanged.ts'
import type { Workbench } from './workbench.ts'

type Snapshot = Project['snapshots'][number]

/** Asks for its name. It records the policy too, as that decides the break as much as the settings do. */
export async function keepSnapshot({ editor, project, breaker, editing, settings }: Workbench): Promise<void> {
  const value = `${settings.fragments} ${settings.pattern}, seed ${settings.seed}`
  const name = await editor.dialogs.askText({ title: 'Keep a snapshot', label: 'Name', value, confirm: 'Keep' })
  if (!name) return
  const hash = breaker.status.value.kind === 'current' ? breaker.policyHash.value : undefined
  const policy = { ...project.value.policy, hash }
  project.edit('Keep snapshot', ({ snapshots }) => snapshots.push({ name, settings, policy }))
  editing.page.value = 'Result'
}

export function restoreSnapshot({ editor, project }: Workbench, { name, settings, policy }: Snapshot): void {
  project.edit('Restore snapshot', (draft) => Object.assign(draft, { settings }, policy && { policy }))
  if (policy || settings.method !== 'policy') return
  editor.notices.warn(`"${name}" does not record its policy. If it was kept with another, this break differs.`)
}

/** Whether the viewport shows the very break that the snapshot was kept of, as far as the snapshot tells. */
export function isCurrent({ project, breaker }: Workbench, { settings, policy }: Snapshot): boolean {
  const now = project.value
  if (!isEqual(now.settings, settings)) return false
  if (!policy || settings.method !== 'policy') return true
  const isSameChoice = policy.file === now.policy.file && policy.bundled === now.policy.bundled
  return isSameChoice && (policy.hash === undefined || policy.hash === breaker.policyHash.value)
}
