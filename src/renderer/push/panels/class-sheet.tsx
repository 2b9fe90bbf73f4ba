import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { MassClass, MassTable } from '../../../runtime/formats/masses.ts'
import {
  Button,
  ColorField,
  IconButton,
  NumberField,
  Select,
  Table,
  TextField,
  Toggle,
  useValue,
  type Column,
} from '../../ui/index.ts'
import { colorOf, halfSizeOf, PLAIN_SHAPE, reshape } from '../arena/classes.ts'
import type { Arena } from '../state/arena.ts'
import { addClass, removeClass, renameClass, setClassField } from '../state/table-edits.ts'
import { Sheet } from './sheet.tsx'
import { SizeCell } from './size-cell.tsx'
import { useArena } from './use-arena.ts'

const SHAPES = ['none', 'sphere', 'capsule', 'box', 'hull'] as const
const MASSES = { min: 0.001, max: 1e9, step: 1 }

export function ClassSheet(): ReactNode {
  const arena = useArena()
  const table = useValue(() => arena.table.value)
  return (
    <Sheet minWidth={720}>
      <Table label="Classes" rows={table.classes} columns={columnsOf(arena, table)} />
      <footer>
        <Button icon={Plus} tip="Add a row to the table." onClick={() => addClass(arena)}>
          Add class
        </Button>
      </footer>
    </Sheet>
  )
}

/** What each class does to the bodies that it walks or charges into. */
export function WalkingSheet(): ReactNode {
  const arena = useArena()
  const classes = useValue(() => arena.table.value.classes)
  return (
    <Sheet minWidth={720}>
      <Table label="Walking" rows={classes} columns={walkingColumnsOf(arena)} />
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
  arena: Arena,
  heading: Heading,
  key: 'mass' | 'rate' | 'maxDepth' | 'sidestep' | 'chargingMass' | 'sidewaysThrow',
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
      onChange={(value) => setClassField(arena, label, index, key, value)}
      onClear={fallback && (() => setClassField(arena, label, index, key, undefined))}
    />
  ))
}

function columnsOf(arena: Arena, { classes, rate }: MassTable): Column<MassClass>[] {
  return [
    column({ title: 'Colour', tip: 'Its colour in the arena.', width: 60 }, (props, entry, index) => (
      <ColorField
        {...props}
        value={colorOf(entry, index)}
        onChange={(color) => setClassField(arena, 'Set colour', index, 'color', color)}
      />
    )),
    column({ title: 'Name', tip: 'What the game calls this kind of body.' }, (props, { name }, index) => (
      <TextField {...props} value={name} onChange={(typed) => renameClass(arena, index, typed)} />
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
              arena,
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
        <SizeCell {...entry} onChange={(shape) => setClassField(arena, 'Set size', index, 'shape', shape)} />
      ),
    ),
    numberColumn(
      arena,
      { title: 'Mass', unit: 'kg', tip: 'Of two bodies, the lighter moves further.', width: 78 },
      'mass',
      MASSES,
    ),
    column(
      { title: 'Immovable', tip: 'Never pushed, and nobody is pressed through it.', width: 82 },
      (props, entry, index) => (
        <Toggle
          {...props}
          value={entry.immovable ?? false}
          onChange={(on) => setClassField(arena, 'Set immovable', index, 'immovable', on || undefined)}
        />
      ),
    ),
    numberColumn(
      arena,
      { title: 'Easing rate', unit: '1/s', tip: "How fast it is eased out. Empty: the table's rate.", width: 102 },
      'rate',
      { min: 0.01, max: 1000, step: 1 },
      () => rate ?? 'at once',
    ),
    {
      title: 'Remove',
      width: 30,
      cell: ({ name }, index) => (
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          disabled={classes.length === 1}
          onClick={() => void removeClass(arena, index)}
        />
      ),
    },
  ]
}

function walkingColumnsOf(arena: Arena): Column<MassClass>[] {
  return [
    { title: 'Name', cell: ({ name }) => name },
    numberColumn(
      arena,
      {
        title: 'Max depth',
        unit: 'm',
        tip: 'How deep walking can press it into another. Empty: a quarter of its least width.',
        width: 110,
      },
      'maxDepth',
      { min: 0.001, max: 1000, step: 0.01 },
      ({ shape }) => (shape && shape.type !== 'hull' ? Math.min(...halfSizeOf(shape)) / 2 : 'by shape'),
    ),
    numberColumn(
      arena,
      {
        title: 'Sidestep',
        tip: 'The part of its speed at which it steps round a body that it meets head on.',
        width: 90,
      },
      'sidestep',
      { min: 0, max: 1, step: 0.1 },
      () => 0,
    ),
    column(
      { title: 'Crushes', tip: 'It goes on when a body in its way has nowhere to go.', width: 72 },
      (props, entry, index) => (
        <Toggle
          {...props}
          value={entry.crushes ?? false}
          onChange={(on) => setClassField(arena, 'Set crushes', index, 'crushes', on || undefined)}
        />
      ),
    ),
    numberColumn(
      arena,
      { title: 'Charging mass', unit: 'kg', tip: 'Its mass while it charges. Empty: its own mass.', width: 122 },
      'chargingMass',
      MASSES,
      ({ mass }) => mass,
    ),
    numberColumn(
      arena,
      {
        title: 'Sideways throw',
        tip: 'In a charge, 0 carries others along, 1 turns them aside, and more throws harder.',
        width: 110,
      },
      'sidewaysThrow',
      { min: 0, max: 10, step: 0.1 },
      () => 1,
    ),
  ]
}
