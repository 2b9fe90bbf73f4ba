import type { ReactNode } from 'react'
import type { Settings } from '../../../core/formats/settings.ts'
import type { Model } from '../../../core/import/model.ts'
import { LOOK_NAMES } from '../../../core/looks/index.ts'
import { MATERIAL_NAMES } from '../../../core/materials.ts'
import { subtract } from '../../../core/math/vec3.ts'
import { sizeInWords } from '../../project/words.ts'
import {
  Button,
  Hint,
  NumberField,
  Readout,
  Section,
  Segmented,
  Select,
  Table,
  Toggle,
  useValue,
  type Column,
} from '../../ui/index.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { placeModel } from '../state/carry-over.ts'
import type { Workbench } from '../state/workbench.ts'
import { useSettings } from './bind.ts'

export function ModelPanel(): ReactNode {
  const bench = useWorkbench()
  const source = useValue(bench.breaker.source)
  const { scale, up, vertexColors = true } = useValue(() => bench.project.value.source)
  const [, bind] = useSettings()
  if (!source) return null
  const { model, bounds } = source
  return (
    <>
      <Section title="Mesh">
        <Readout label="File" tip={source.file.path}>
          {model.name}
        </Readout>
        <Readout label="Triangles" tip="In the file.">
          {(model.triangles.length / 3).toLocaleString('en-US')}
        </Readout>
        <Readout label="Size" tip="Width, height and depth, in metres.">
          {sizeInWords(subtract(bounds.high, bounds.low))}
        </Readout>
        <NumberField
          label="Scale"
          tip="Multiplies the size: 0.01 for a file in centimetres, 0.001 for millimetres, 0.0254 for inches."
          unit="×"
          min={0.000001}
          max={1000000}
          step={Number((scale / 50).toPrecision(1))}
          value={scale}
          onChange={(scale) => placeModel(bench, 'Scale', { scale })}
        />
        <Segmented
          label="Up axis"
          tip="The axis that points up in the file."
          value={up}
          options={['y', 'z']}
          onChange={(up) => placeModel(bench, 'Up axis', { up })}
        />
        <NumberField
          {...bind('thickness', 'Thickness', 'optional')}
          tip="Given to single sheets, which have none. Leave it empty to have it fitted to their size."
          unit="m"
          min={0.00001}
          step={0.001}
          placeholder="Fitted"
        />
        {(model.colors || !vertexColors) && (
          <Toggle
            label="Vertex colours"
            tip="They tint the prop. Turn them off if they are masks for a shader."
            value={vertexColors}
            onChange={(isOn) =>
              bench.project.edit('Vertex colours', (draft) => (draft.source.vertexColors = isOn ? undefined : false))
            }
          />
        )}
      </Section>
      <Parts model={model} />
      <ImportReport model={model} />
    </>
  )
}

type Part = Settings['parts'][number]

function editPart(bench: Workbench, label: string, part: Part): void {
  bench.editSettings(label, (settings) => {
    const others = settings.parts.filter(({ name }) => name !== part.name)
    settings.parts = part.breaks && !part.material && !part.look ? others : [...others, part]
  })
}

const partColumns = (bench: Workbench): Column<Part>[] => [
  { title: 'Part', cell: ({ name }) => <span title={name}>{name}</span>, sortBy: ({ name }) => name },
  {
    title: 'Breaks',
    width: 48,
    cell: (part) => (
      <Toggle
        bare
        label={`${part.name} breaks`}
        tip="A part that does not break is exported static."
        value={part.breaks}
        onChange={(breaks) => editPart(bench, 'Part breaks', { ...part, breaks })}
      />
    ),
  },
  {
    title: 'Material',
    width: 74,
    cell: (part) => (
      <Select
        bare
        label={`Material of ${part.name}`}
        tip="Its own material, or the prop's."
        disabled={!part.breaks}
        value={part.material ?? ''}
        options={[{ value: '' as const, label: "Prop's" }, ...MATERIAL_NAMES]}
        onChange={(material) => editPart(bench, 'Part material', { ...part, material: material || undefined })}
      />
    ),
  },
  {
    title: 'Look',
    width: 74,
    cell: (part) => (
      <Select
        bare
        label={`Look of ${part.name}`}
        tip="Auto is the look chosen for the prop or, if that is its material's own, the look of this part's material."
        disabled={!part.breaks}
        value={part.look ?? ''}
        options={[{ value: '' as const, label: 'Auto' }, ...LOOK_NAMES]}
        onChange={(look) => editPart(bench, 'Part look', { ...part, look: look || undefined })}
      />
    ),
  },
]

function Parts({ model }: { model: Model }): ReactNode {
  const bench = useWorkbench()
  const listed = useValue(() => bench.settings.parts)
  const rows = model.partNames.map((name) => listed.find((part) => part.name === name) ?? { name, breaks: true })
  return (
    <Section title="Parts">
      <div className="parts">
        <Table label="Parts" rows={rows} columns={partColumns(bench)} maxHeight={208} />
      </div>
    </Section>
  )
}

function ImportReport({ model }: { model: Model }): ReactNode {
  const { breaker, editing } = useWorkbench()
  const repairs = useValue(breaker.prop)?.repairs ?? []
  return (
    <Section title="Import report">
      {model.warnings.map((warning) => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      {repairs.length === 0 && <Hint>The mesh is a clean solid. Nothing needed repair.</Hint>}
      {repairs.length > 0 && (
        <>
          <ul className="report">
            {repairs.map(({ message }, i) => (
              <li key={i}>{message}</li>
            ))}
          </ul>
          <Button shortcut="7" onClick={() => (editing.view.value = 'repairs')}>
            Show repaired holes
          </Button>
        </>
      )}
    </Section>
  )
}
