import { CircleCheck, CircleDashed, FolderOutput, Layers, TriangleAlert, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Baking } from '../../../core/export/variants.ts'
import { project } from '../../document/index.ts'
import { Button, ButtonRow, Dialog, Hint, IconButton, NumberField, showDialog, Toggle } from '../../ui/index.ts'
import { exportProject, useExportState } from '../exporting.ts'
import { useFracture } from '../store.ts'

const STATES = {
  none: { Icon: CircleDashed, text: 'Not exported yet' },
  current: { Icon: CircleCheck, text: 'Export is up to date' },
  outdated: { Icon: TriangleAlert, text: 'Export is out of date' },
}

export function ExportPanel(): ReactNode {
  const state = useExportState()
  const folder = project.use(({ exportFolder }) => exportFolder)
  const disabled = useFracture(({ source }) => !source)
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
          tip={`Writes the preset and its two models${folder ? ` to ${folder}` : ''}.`}
          shortcut="Mod+E"
          disabled={disabled}
          onClick={() => exportProject()}
        >
          Export
        </Button>
        <IconButton
          icon={FolderOutput}
          label="Export to…"
          tip="Asks for another folder."
          shortcut="Mod+Shift+E"
          disabled={disabled}
          onClick={() => exportProject({ elsewhere: true })}
        />
        <IconButton
          icon={Layers}
          label="Bake variants…"
          tip="Exports a break for each impact or seed."
          disabled={disabled}
          onClick={bakeVariants}
        />
      </ButtonRow>
    </div>
  )
}

export async function bakeVariants(): Promise<void> {
  const baking = await showDialog<Baking>((close) => <BakeDialog close={close} />)
  if (baking) await exportProject({ baking })
}

function BakeDialog({ close }: { close(baking?: Baking): void }): ReactNode {
  const impacts = project.get().settings.impacts.length
  const [perImpact, setPerImpact] = useState(impacts > 1)
  const [seeds, setSeeds] = useState(impacts > 1 ? 1 : 3)
  const count = (perImpact ? impacts : 1) * seeds
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button primary submit>
        Bake {count} {count === 1 ? 'variant' : 'variants'}
      </Button>
    </>
  )
  return (
    <Dialog
      title="Bake variants"
      footer={footer}
      onClose={close}
      onSubmit={() => close({ perImpact, seeds: seeds > 1 ? seeds : undefined })}
    >
      <Hint>
        A game loads them all, and plays the one whose impact is nearest the hit. They share one intact model.
      </Hint>
      <Toggle
        label="One per impact"
        tip="Breaks the prop once for each impact, struck alone."
        disabled={impacts === 0}
        value={perImpact}
        onChange={setPerImpact}
      />
      <NumberField
        label="Seeds"
        tip="How many different breaks to make of each."
        integer
        min={1}
        max={100}
        value={seeds}
        onChange={setSeeds}
      />
    </Dialog>
  )
}
