import { CircleCheck, CircleDashed, FolderOutput, Settings2, TriangleAlert, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonRow, IconButton, useValue } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'

const STATES = {
  none: { Icon: CircleDashed, text: 'Not exported yet' },
  current: { Icon: CircleCheck, text: 'Export is up to date' },
  outdated: { Icon: TriangleAlert, text: 'Export is out of date' },
}

export function ExportPanel(): ReactNode {
  const { editor, project, breaker, exporter } = useWorkbench()
  const state = useValue(exporter.state)
  const folder = useValue(() => project.value.exportFolder)
  const disabled = useValue(() => !breaker.source.value)
  const { Icon, text } = STATES[state]
  return (
    <div className="export-panel">
      <p className={state} role="status">
        <Icon aria-hidden />
        {text}
      </p>
      <ButtonRow>
        <Button
          primary
          icon={Upload}
          tip={`Writes the preset and its two GLBs${folder ? ` to ${folder}` : ''}.`}
          shortcut="Mod+E"
          disabled={disabled}
          onClick={() => exporter.export()}
        >
          Export
        </Button>
        <IconButton
          icon={FolderOutput}
          label="Export to…"
          tip="Asks for another folder."
          shortcut="Mod+Shift+E"
          disabled={disabled}
          onClick={() => exporter.export({ elsewhere: true })}
        />
        <IconButton
          icon={Settings2}
          label="Export options…"
          tip="Variants, shared textures and Unreal."
          disabled={disabled}
          onClick={() => editor.run('Export options…')}
        />
      </ButtonRow>
    </div>
  )
}
