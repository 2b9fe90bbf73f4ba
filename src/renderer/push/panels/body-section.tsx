import { MousePointerClick, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Euler, MathUtils, Quaternion } from 'three'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import { IconButton, NumberField, Section, Select, type Option } from '../../ui/index.ts'
import { placeBody, removeSelected } from '../arena/bodies.ts'
import { castOf } from '../arena/cast.ts'
import { SPEEDS } from '../arena/scenes.ts'
import { editBody, useArena } from '../arena/store.ts'
import { massTable } from '../table/document.ts'
import { useClassOptions } from './scene-section.tsx'

const BEHAVIORS: Option<NonNullable<ScenarioBody['behavior']> | 'none'>[] = [
  { value: 'none', label: 'Stands' },
  { value: 'chase', label: 'Chases' },
  { value: 'charge', label: 'Charges' },
  { value: 'player', label: 'Is the player' },
]
/** Beyond these, a body is selected by clicking it. */
const MOST_LISTED = 500

export function BodySection(): ReactNode {
  const options = useClassOptions()
  const bodies = useArena((arena) => arena.simulation.scenario.bodies)
  const selected = useArena((arena) => arena.selected)
  const placing = useArena((arena) => arena.placing !== undefined)
  const [chosen, setChosen] = useState<string>()
  const className = options.find(({ value }) => value === chosen)?.value ?? castOf(massTable.get()).crate.name
  const body = bodies.find(({ id }) => id === selected)
  const listed = bodies.filter(({ id }, index) => id === selected || (index < MOST_LISTED && id !== 'floor'))

  function choose(name: string): void {
    setChosen(name)
    if (placing) useArena.setState({ placing: name })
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
          tip="Each click in the arena adds one. Esc stops."
          pressed={placing}
          onClick={() => useArena.setState({ placing: placing ? undefined : className })}
        />
        <IconButton icon={Plus} label="Add in the middle" onClick={() => placeBody(className, [0, 0, 0])} />
      </div>
      <div className="with-buttons">
        <Select
          label="Selected"
          tip="Click a body in the arena to select it, and drag it to move it."
          options={[{ value: '', label: 'Nothing' }, ...listed.map(({ id }) => ({ value: id, label: id }))]}
          value={body?.id ?? ''}
          onChange={(id) => useArena.setState({ selected: id || undefined })}
        />
        <IconButton icon={Trash2} label="Remove body" shortcut="Delete" disabled={!body} onClick={removeSelected} />
      </div>
      {body && <BodyFields body={body} />}
    </Section>
  )
}

function BodyFields({ body }: { body: ScenarioBody }): ReactNode {
  const { id } = body
  const options = useClassOptions()
  const planar = useArena((arena) => arena.start.dimensions === 2)
  // The turn is about the axis that faces the designer, and comes last, so it leaves a lying fragment lying.
  const axis = planar ? 'z' : 'y'
  const angles = new Euler().setFromQuaternion(
    new Quaternion(...(body.rotation ?? [])).normalize(),
    planar ? 'ZXY' : 'YXZ',
  )
  function turn(degrees: number): void {
    const turned = Object.assign(angles.clone(), { [axis]: MathUtils.degToRad(degrees) })
    editBody(id, { rotation: new Quaternion().setFromEuler(turned).toArray() })
  }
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
        onChange={(name) => editBody(id, { class: name })}
      />
      <Select
        label="Behaviour"
        tip="What it does while the scene plays."
        options={BEHAVIORS}
        value={body.behavior ?? 'none'}
        onChange={(choice) => {
          const behavior = choice === 'none' ? undefined : choice
          editBody(id, { behavior, speed: behavior && SPEEDS[behavior], velocity: undefined, charging: undefined })
        }}
      />
      <PositionField id={id} axes={planar ? 'XY' : 'XYZ'} />
      <NumberField
        label="Turn"
        tip={`About the ${axis} axis.`}
        unit="°"
        step={5}
        value={Number(MathUtils.radToDeg(angles[axis]).toFixed(3))}
        onChange={turn}
      />
      <NumberField
        label="Own mass"
        tip="For this body alone. Empty: its class's."
        unit="kg"
        min={0.001}
        max={1e9}
        step={1}
        value={body.mass}
        placeholder="by class"
        onChange={(mass) => editBody(id, { mass })}
        onClear={() => editBody(id, { mass: undefined })}
      />
    </>
  )
}

function PositionField({ id, axes }: { id: string; axes: string }): ReactNode {
  const position = useArena().simulation.actors.find(({ start }) => start.id === id)?.position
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
            onChange={(value) => editBody(id, { position: position.with(axis, value) as Vec3 })}
          />
        ))}
      </div>
    </div>
  )
}
