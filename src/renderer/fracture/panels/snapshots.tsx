import { Camera, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, Hint, IconButton, Section, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { isCurrent, keepSnapshot, restoreSnapshot } from '../state/snapshots.ts'

export function Snapshots(): ReactNode {
  const bench = useWorkbench()
  const { project } = bench
  const snapshots = useValue(() => project.value.snapshots)
  const pressed = useValue(() => snapshots.map((snapshot) => isCurrent(bench, snapshot)))
  return (
    <Section
      title="Snapshots"
      collapsed={snapshots.length === 0}
      actions={<IconButton icon={Camera} label="Keep a snapshot" shortcut="S" onClick={() => keepSnapshot(bench)} />}
    >
      {snapshots.length === 0 && <Hint>Keep a break that is worth returning to. It is saved with the project.</Hint>}
      {snapshots.map((snapshot, i) => (
        <div key={i} className="file-choice snapshot">
          <Button
            tip={`Returns to ${snapshot.settings.fragments} ${snapshot.settings.pattern} fragments with seed ${snapshot.settings.seed}, and their impacts, paint and policy.`}
            pressed={pressed[i]}
            onClick={() => restoreSnapshot(bench, snapshot)}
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
