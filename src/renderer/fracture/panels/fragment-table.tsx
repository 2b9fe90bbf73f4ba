import { Anchor, FileSpreadsheet } from 'lucide-react'
import { join } from 'pathe'
import type { ReactNode } from 'react'
import { fragmentName } from '../../../core/export/preset.ts'
import { fragmentsCsv } from '../../../core/export/tables.ts'
import type { Fragment } from '../../../core/pipeline/types.ts'
import { projectFile, workFolder } from '../../document/index.ts'
import { host } from '../../host/host.ts'
import { Button, notify, Table, type Column } from '../../ui/index.ts'
import { useEditing } from '../editing.ts'
import { useFracture } from '../store.ts'
import { massInWords, volumeInWords } from '../words.ts'
import { presetFor } from '../work/follow.ts'
import { LANES } from '../work/job-lane.ts'

const COLUMNS: Column<Fragment>[] = [
  {
    title: 'No.',
    tip: `As in its node's name, such as ${fragmentName(7)}.`,
    width: 64,
    cell: ({ anchored }, i) => (
      <span className="key">
        {i}
        {anchored && <Anchor role="img" aria-label="anchored" />}
      </span>
    ),
    sortBy: (_, i) => i,
  },
  { title: 'Mass', numeric: true, cell: ({ mass }) => massInWords(mass), sortBy: ({ mass }) => mass },
  { title: 'Volume', numeric: true, cell: ({ volume }) => volumeInWords(volume), sortBy: ({ volume }) => volume },
]

export function FragmentTable(): ReactNode {
  const fragments = useFracture(({ fracture }) => fracture?.fragments)
  const selected = useEditing(({ fragment }) => fragment)
  return (
    <div className="fragment-table">
      <Table
        label="Fragments"
        rows={fragments ?? []}
        columns={COLUMNS}
        selected={selected}
        onSelect={(fragment) => useEditing.setState({ fragment })}
      />
      <Button
        icon={FileSpreadsheet}
        tip="For a spreadsheet, or an Unreal DataTable."
        disabled={!fragments}
        onClick={saveTable}
      >
        Save as CSV…
      </Button>
    </div>
  )
}

export async function saveTable(): Promise<void> {
  const { name } = projectFile.useState.getState()
  const filters = [{ name: 'CSV', extensions: ['csv'] }]
  const path = await host.chooseSave({
    title: 'Save the fragment table',
    filters,
    defaultPath: join(workFolder(), `${name}.fragments.csv`),
  })
  const { prop, fracture } = useFracture.getState()
  if (path === undefined || !fracture) return
  const { preset } = await presetFor(LANES.export, prop!, fracture)
  await host.write([{ path, bytes: fragmentsCsv(preset) }])
  notify.info(`Saved ${preset.fragments.length} rows to ${path}.`)
}
