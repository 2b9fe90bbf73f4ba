import { Camera, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { project } from '../../document/index.ts'
import { askText, Button, Hint, IconButton, Section } from '../../ui/index.ts'
import { useEditing } from '../editing.ts'

export async function keepSnapshot(): Promise<void> {
  const { pattern, fragments, seed } = project.get().settings
  const value = `${fragments} ${pattern}, seed ${seed}`
  const name = await askText({ title: 'Keep a snapshot', label: 'Name', value, confirm: 'Keep' })
  if (!name) return
  project.edit('Keep snapshot', (draft) => draft.snapshots.push({ name, settings: project.get().settings }))
  useEditing.setState({ page: 'Result' })
}

export function Snapshots(): ReactNode {
  const { snapshots, settings } = project.use((whole) => whole)
  const current = snapshots.length > 0 && JSON.stringify(settings)
  return (
    <Section
      title="Snapshots"
      actions={<IconButton icon={Camera} label="Keep a snapshot" shortcut="S" onClick={keepSnapshot} />}
    >
      {snapshots.length === 0 && <Hint>Keep a break that is worth returning to. It is saved with the project.</Hint>}
      {snapshots.map((snapshot, i) => (
        <div key={i} className="file-choice snapshot">
          <Button
            tip={`Returns to ${snapshot.settings.fragments} ${snapshot.settings.pattern} fragments with seed ${snapshot.settings.seed}, and their impacts and paint.`}
            pressed={JSON.stringify(snapshot.settings) === current}
            onClick={() => project.edit('Restore snapshot', (draft) => (draft.settings = snapshot.settings))}
          >
            {snapshot.name}
          </Button>
          <IconButton
            icon={Trash2}
            label={`Delete snapshot ${snapshot.name}`}
            onClick={() => project.edit('Delete snapshot', (draft) => draft.snapshots.splice(i, 1))}
          />
        </div>
      ))}
    </Section>
  )
}
