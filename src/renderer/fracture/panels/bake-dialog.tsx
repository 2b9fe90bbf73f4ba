import { useState, type ReactNode } from 'react'
import type { Baking } from '../../../core/export/variants.ts'
import { Button, Dialog, Hint, NumberField, Toggle } from '../../ui/index.ts'
import type { Workbench } from '../state/workbench.ts'

export async function bakeVariants({ editor, exporter, settings }: Workbench): Promise<void> {
  const baking = await editor.dialogs.show<Baking>((close) => (
    <BakeDialog impacts={settings.impacts.length} close={close} />
  ))
  if (baking) await exporter.export({ baking })
}

function BakeDialog({ impacts, close }: { impacts: number; close(baking?: Baking): void }): ReactNode {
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
