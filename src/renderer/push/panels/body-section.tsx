import { Copy, MousePointerClick, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import { IconButton, NumberField, Section, Select, useValue, type Option } from '../../ui/index.ts'
import { castOf, isFloor } from '../arena/cast.ts'
import { reshape } from '../arena/classes.ts'
import { SPEEDS } from '../arena/scenes.ts'
import { copySelected, placeBody, removeSelected, selectedBody, shapeBody, turnBody, turnOf } from '../state/bodies.ts'
import { useClassOptions } from './scene-section.tsx'
import { SizeCell } from './size-cell.tsx'
import { useArena } from './use-arena.ts'

const BEHAVIORS: Option<NonNullable<ScenarioBody['behavior']> | 'none'>[] = [
  { value: 'none', label: 'Stands' },
  { value: 'chase', label: 'Chases' },
  { value: 'charge', label: 'Charges' },
  { value: 'player', label: 'Is the player' },
]
const SHAPES = ['by class', 'sphere', 'capsule', 'box', 'hull'] as const
/** Beyond these, a body is selected by clicking it. */
const MOST_LISTED = 500

export function BodySection(): ReactNode {
  const options = useClassOptions()
  const arena = useArena()
  const { bodies } = useValue(arena.simulation).scenario
  const selected = useValue(arena.selected)
  const placing = useValue(arena.placing) !== undefined
  const [chosen, setChosen] = useState<string>()
  const className = options.find(({ value }) => value === chosen)?.value ?? castOf(arena.table.value).crate.name
  const body = bodies.find(({ id }) => id === selected)
  const listed = bodies.filter((each, index) => each.id === selected || (index < MOST_LISTED && !isFloor(each)))

  function choose(name: string): void {
    setChosen(name)
    if (placing) arena.placing.value = name
  }

  return (
    <Section title="Bodies">
      <div className="with-buttons">
        <Select
          label="New body"
          tip="The class of the bodies that you add."
          options={options}
          value={className}
          onChange={choose}
        />
        <IconButton
          icon={MousePointerClick}
          label="Place by clicking"
          tip="Each click in the arena adds one, and a drag draws a wall. Esc stops."
          pressed={placing}
          onClick={() => (arena.placing.value = placing ? undefined : className)}
        />
        <IconButton icon={Plus} label="Add in the middle" onClick={() => placeBody(arena, className, [0, 0, 0])} />
      </div>
      <div className="with-buttons">
        <Select
          label="Selected"
          tip="Click a body in the arena to select it, and drag it to move it."
          options={[{ value: '', label: 'Nothing' }, ...listed.map(({ id }) => ({ value: id, label: id }))]}
          value={body?.id ?? ''}
          onChange={(id) => (arena.selected.value = id || undefined)}
        />
        <IconButton
          icon={Copy}
          label="Copy body"
          shortcut="Mod+D"
          disabled={!body}
          onClick={() => copySelected(arena)}
        />
        <IconButton
          icon={Trash2}
          label="Remove body"
          shortcut="Delete"
          disabled={!body}
          onClick={() => removeSelected(arena)}
        />
      </div>
      {body && <BodyFields body={body} />}
    </Section>
  )
}

function BodyFields({ body }: { body: ScenarioBody }): ReactNode {
  const { id } = body
  const options = useClassOptions()
  const arena = useArena()
  const planar = useValue(() => arena.scenario.value.dimensions === 2)
  const own = useValue(() => selectedBody(arena)) ?? body
  const shape = useValue(arena.simulation).actors.find(({ start }) => start.id === id)?.body.shape
  return (
    <>
      <Select
        label="Class"
        tip="The row of the table that it plays by."
        options={
          options.some(({ value }) => value === body.class)
            ? options
            : [{ value: body.class, label: body.class }, ...options]
        }
        value={body.class}
        onChange={(name) => arena.editBody('Set class', id, { class: name })}
      />
      <Select
        label="Behaviour"
        tip="What it does while the scene plays."
        options={BEHAVIORS}
        value={body.behavior ?? 'none'}
        onChange={(choice) => {
          const behavior = choice === 'none' ? undefined : choice
          arena.editBody('Set behaviour', id, {
            behavior,
            speed: behavior && SPEEDS[behavior],
            velocity: undefined,
            charging: undefined,
          })
        }}
      />
      <PositionField id={id} axes={planar ? 'XY' : 'XYZ'} />
      <NumberField
        label="Turn"
        tip={`About the ${planar ? 'z' : 'y'} axis. Q and E turn it too.`}
        unit="°"
        step={5}
        value={Number(turnOf(arena, body).toFixed(3))}
        onChange={(degrees) => turnBody(arena, body, degrees)}
      />
      <Select
        label="Shape"
        tip="For this body alone. Changing a size makes the shape its own."
        options={SHAPES}
        value={own.shape?.type ?? 'by class'}
        onChange={(type) => shapeBody(arena, own, type === 'by class' ? undefined : reshape(shape!, type))}
      />
      <div className="field own-size">
        <span className="field-label">Size</span>
        <div className="field-control">
          <SizeCell name="this body" shape={shape} flat={planar} onChange={(next) => shapeBody(arena, own, next)} />
        </div>
      </div>
      <NumberField
        label="Own mass"
        tip="For this body alone. Empty: its class's."
        unit="kg"
        min={0.001}
        max={1e9}
        step={1}
        value={body.mass}
        placeholder="by class"
        onChange={(mass) => arena.editBody('Set own mass', id, { mass })}
        onClear={() => arena.editBody('Set own mass', id, { mass: undefined })}
      />
    </>
  )
}

function PositionField({ id, axes }: { id: string; axes: string }): ReactNode {
  const arena = useArena()
  useValue(arena.play.frame)
  const position = useValue(arena.simulation).actors.find(({ start }) => start.id === id)?.position
  if (!position) return null
  return (
    <div className="field position">
      <span className="field-label">Position</span>
      <div className="field-control">
        {[...axes].map((name, axis) => (
          <NumberField
            key={name}
            bare
            label={`Position ${name}`}
            tip="Of its centre."
            unit="m"
            min={-1e6}
            max={1e6}
            value={Number(position[axis].toFixed(3))}
            onChange={(value) => arena.editBody('Move body', id, { position: position.with(axis, value) as Vec3 })}
          />
        ))}
      </div>
    </div>
  )
}
