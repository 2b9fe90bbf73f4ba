import { useState, type ReactNode } from 'react'
import type { ExportOptions } from '../../../core/formats/export-options.ts'
import { MAX_SEEDS } from '../../../core/limits.ts'
import { Button, Dialog, Hint, NumberField, Toggle } from '../../ui/index.ts'
import type { Workbench } from '../state/workbench.ts'

export async function exportWithOptions({ editor, project, exporter, settings }: Workbench): Promise<void> {
  const options = await editor.dialogs.show<ExportOptions>((close) => (
    <ExportDialog impacts={settings.impacts.length} initial={project.value.exportOptions ?? {}} close={close} />
  ))
  if (options) await exporter.export({ options })
}

interface DialogProps {
  impacts: number
  initial: ExportOptions
  close(options?: ExportOptions): void
}

function ExportDialog({ impacts, initial, close }: DialogProps): ReactNode {
  const [options, setOptions] = useState(initial)
  const { perImpact, seeds = 1 } = options
  const flag = (key: Exclude<keyof ExportOptions, 'seeds'>): { value: boolean; onChange(on: boolean): void } => ({
    value: options[key] ?? false,
    onChange: (on) => setOptions({ ...options, [key]: on || undefined }),
  })
  const count = (perImpact ? Math.max(1, impacts) : 1) * seeds
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button primary submit>
        {count > 1 ? `Export ${count} variants` : 'Export'}
      </Button>
    </>
  )
  return (
    <Dialog title="Export options" footer={footer} onClose={close} onSubmit={() => close(options)}>
      <Hint>Variants are several breaks of one prop. A game plays the one whose impact is nearest the hit.</Hint>
      <Toggle label="One per impact" tip="A variant for each impact, struck alone." {...flag('perImpact')} />
      <NumberField
        label="Seeds"
        tip="How many different variants to make of each."
        integer
        min={1}
        max={MAX_SEEDS}
        value={seeds}
        onChange={(next) => setOptions({ ...options, seeds: next > 1 ? next : undefined })}
      />
      <Toggle
        label="Share textures"
        tip="Writes the maps of broken faces once, as files that all props in the folder use."
        {...flag('shareTextures')}
      />
      <Toggle label="For Unreal" tip="Also writes meshes with UCX_ colliders, and their table." {...flag('unreal')} />
      <Hint>The project keeps these options for every later export.</Hint>
    </Dialog>
  )
}
