import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { MassClass, MassTable } from '../../../runtime/formats/masses.ts'
import { Button, ColorField, IconButton, NumberField, Select, Table, TextField, Toggle } from '../../ui/index.ts'
import type { Column } from '../../ui/index.ts'
import { colorOf, PLAIN_SHAPE, reshape } from './classes.ts'
import { massTable } from './document.ts'
import { addClass, removeClass, renameClass, setClassField } from './edits.ts'
import { Sheet } from './sheet.tsx'
import { SizeCell } from './size-cell.tsx'

const SHAPES = ['none', 'sphere', 'capsule', 'box', 'hull'] as const

export function ClassSheet(): ReactNode {
  const table = massTable.use((whole) => whole)
  return (
    <Sheet minWidth={900}>
      <Table label="Classes" rows={table.classes} columns={columnsOf(table)} />
      <footer>
        <Button icon={Plus} tip="Add a row to the table." onClick={addClass}>
          Add class
        </Button>
      </footer>
    </Sheet>
  )
}

type Heading = Omit<Column<MassClass>, 'cell'> & { tip: string }
interface CellProps {
  bare: true
  label: string
  tip: string
  unit?: string
}

/** A column whose controls are named after it and their row. */
function column(
  heading: Heading,
  cell: (props: CellProps, entry: MassClass, index: number) => ReactNode,
): Column<MassClass> {
  const { title, tip, unit } = heading
  return {
    ...heading,
    cell: (entry, index) => cell({ bare: true, label: `${title} of ${entry.name}`, tip, unit }, entry, index),
  }
}

function numberColumn(
  heading: Heading,
  key: 'mass' | 'rate' | 'chargingMass' | 'sidewaysThrow',
  range: { min: number; max: number; step: number },
  fallback?: (entry: MassClass) => number | string,
): Column<MassClass> {
  const label = `Set ${heading.title.toLowerCase()}`
  return column({ ...heading, numeric: true }, (props, entry, index) => (
    <NumberField
      {...props}
      {...range}
      disabled={entry.immovable}
      value={entry[key]}
      placeholder={fallback?.(entry)}
      onChange={(value) => setClassField(label, index, key, value)}
      onClear={fallback && (() => setClassField(label, index, key, undefined))}
    />
  ))
}

function columnsOf({ classes, rate }: MassTable): Column<MassClass>[] {
  const masses = { min: 0.001, max: 1e9, step: 1 }
  return [
    column({ title: 'Colour', tip: 'Its colour in the arena.', width: 60 }, (props, entry, index) => (
      <ColorField
        {...props}
        value={colorOf(entry, index)}
        onChange={(color) => setClassField('Set colour', index, 'color', color)}
      />
    )),
    column({ title: 'Name', tip: 'What the game calls this kind of body.' }, (props, { name }, index) => (
      <TextField {...props} value={name} onChange={(typed) => renameClass(index, typed)} />
    )),
    column(
      { title: 'Shape', tip: 'For bodies that have no shape of their own.', width: 92 },
      (props, { shape }, index) => (
        <Select
          {...props}
          options={SHAPES}
          value={shape?.type ?? 'none'}
          onChange={(type) =>
            setClassField(
              'Set shape',
              index,
              'shape',
              type === 'none' ? undefined : reshape(shape ?? PLAIN_SHAPE, type),
            )
          }
        />
      ),
    ),
    column(
      { title: 'Size', unit: 'm', tip: 'Radius and height, or width, height and depth.', width: 180 },
      (_, entry, index) => (
        <SizeCell {...entry} onChange={(shape) => setClassField('Set size', index, 'shape', shape)} />
      ),
    ),
    numberColumn(
      { title: 'Mass', unit: 'kg', tip: 'Of two bodies, the lighter moves further.', width: 78 },
      'mass',
      masses,
    ),
    column(
      { title: 'Immovable', tip: 'Never pushed, and nobody is pressed through it.', width: 82 },
      (props, entry, index) => (
        <Toggle
          {...props}
          value={entry.immovable ?? false}
          onChange={(on) => setClassField('Set immovable', index, 'immovable', on || undefined)}
        />
      ),
    ),
    numberColumn(
      { title: 'Easing rate', unit: '1/s', tip: "How fast it is eased out. Empty: the table's rate.", width: 102 },
      'rate',
      { min: 0.01, max: 1000, step: 1 },
      () => rate ?? 'at once',
    ),
    numberColumn(
      { title: 'Charging mass', unit: 'kg', tip: 'Its mass while it charges. Empty: its own mass.', width: 122 },
      'chargingMass',
      masses,
      ({ mass }) => mass,
    ),
    numberColumn(
      {
        title: 'Sideways throw',
        tip: 'In a charge, 0 carries others along, 1 turns them aside, and more throws harder.',
        width: 110,
      },
      'sidewaysThrow',
      { min: 0, max: 10, step: 0.1 },
      () => 1,
    ),
    {
      title: 'Remove',
      width: 30,
      cell: ({ name }, index) => (
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          disabled={classes.length === 1}
          onClick={() => removeClass(index)}
        />
      ),
    },
  ]
}
