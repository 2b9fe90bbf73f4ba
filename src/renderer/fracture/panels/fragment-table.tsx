import { Anchor, FileSpreadsheet } from 'lucide-react'
import type { ReactNode } from 'react'
import { fragmentName } from '../../../core/export/preset.ts'
import type { Fragment } from '../../../core/pipeline/types.ts'
import { massInWords, volumeInWords } from '../../project/words.ts'
import { Button, Table, useValue, type Column } from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'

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
  const { breaker, editing, exporter } = useWorkbench()
  const fragments = useValue(breaker.fracture)?.fragments
  const selected = useValue(editing.fragment)
  return (
    <div className="fragment-table">
      <Table
        label="Fragments"
        rows={fragments ?? []}
        columns={COLUMNS}
        selected={selected}
        onSelect={(fragment) => (editing.fragment.value = fragment)}
      />
      <Button
        icon={FileSpreadsheet}
        tip="For a spreadsheet, or an Unreal DataTable."
        disabled={!fragments}
        onClick={() => exporter.saveTable()}
      >
        Save as CSV…
      </Button>
    </div>
  )
}
