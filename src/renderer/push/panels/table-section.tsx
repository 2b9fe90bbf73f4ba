import { FileInput, FileJson, Sheet } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonRow, IconButton, Section, Slider, Toggle, useValue } from '../../ui/index.ts'
import { exportCsv } from '../state/files.ts'
import { useArena } from './use-arena.ts'

export function TableSection(): ReactNode {
  const arena = useArena()
  const { lockVertical, rate } = useValue(() => arena.table.value)
  return (
    <Section title="Mass table">
      <Slider
        label="Easing rate"
        tip="How fast overlaps ease out. Empty: each goes in one step."
        unit="1/s"
        min={0.5}
        softMax={60}
        max={1000}
        step={0.5}
        value={rate}
        placeholder="at once"
        onChange={(value) => arena.table.edit('Set easing rate', (table) => (table.rate = value))}
        onClear={() => arena.table.edit('Set easing rate', (table) => delete table.rate)}
      />
      <Toggle
        label="Lock vertical"
        tip="Bodies push each other horizontally only, so nobody hovers or stands on a head. A top-down world ignores it."
        value={lockVertical}
        onChange={(on) => arena.table.edit('Set vertical lock', (table) => (table.lockVertical = on))}
      />
      <ButtonRow>
        <Button
          icon={FileJson}
          tip="The saved table is the file that the game reads."
          shortcut="Mod+S"
          onClick={() => arena.editor.saveEach([arena.table])}
        >
          Save JSON
        </Button>
        <Button icon={Sheet} tip="For an Unreal DataTable, or a spreadsheet." onClick={() => exportCsv(arena)}>
          Export CSV
        </Button>
        <IconButton
          icon={FileInput}
          label="Import CSV"
          tip="Take the table back from a spreadsheet."
          onClick={() => arena.editor.run('Import mass table from CSV…')}
        />
      </ButtonRow>
    </Section>
  )
}
