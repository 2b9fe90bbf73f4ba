import { FolderOpen, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonRow, NumberField, Section, Select, useValue } from '../../ui/index.ts'
import { crewsOf, editCrew, LARGEST_CREW, resizeCrew, type Crew } from '../state/crews.ts'
import { chooseScenario } from '../state/files.ts'
import { useArena } from './use-arena.ts'

const TITLES = { player: 'Player', chase: 'Chasers', charge: 'Chargers' }

export function useClassOptions(): { value: string; label: string }[] {
  const { table } = useArena()
  return useValue(() => table.value.classes).map(({ name }) => ({ value: name, label: name }))
}

export function SceneSection(): ReactNode {
  const arena = useArena()
  const { editor, scenario, table } = arena
  const { gravity, topDown } = useValue(() => scenario.value)
  const crews = useValue(() => crewsOf(arena.simulation.value.scenario.bodies, table.value))
  return (
    <Section title="Scene">
      <div className="crews">
        <span />
        <span>Class</span>
        <span>Count</span>
        <span>Speed</span>
        {crews.map((crew, index) => {
          const title = TITLES[crew.behavior]
          const isFirst = crews[index - 1]?.behavior !== crew.behavior
          return <CrewRow key={index} crew={crew} title={title} name={isFirst ? title : `${title} (${crew.class})`} />
        })}
      </div>
      <NumberField
        label="Gravity"
        tip="For the arena only. From above, nothing falls."
        unit="m/s²"
        min={0}
        max={200}
        step={1}
        disabled={topDown}
        value={gravity}
        onChange={(value) => scenario.edit('Set gravity', (setup) => (setup.gravity = value))}
      />
      <ButtonRow>
        <Button
          icon={Save}
          tip="The scene as it starts, with a copy of the table. shardwright push plays it too."
          onClick={() => editor.saveEach([scenario])}
        >
          Save scenario
        </Button>
        <Button icon={FolderOpen} tip="Play a saved scenario." onClick={() => chooseScenario(arena)}>
          Open
        </Button>
      </ButtonRow>
    </Section>
  )
}

function CrewRow({ crew, title, name }: { crew: Crew; title: string; name: string }): ReactNode {
  const options = useClassOptions()
  const arena = useArena()
  const isEmpty = crew.count === 0
  return (
    <>
      <span>{title}</span>
      <Select
        bare
        label={`${name}: class`}
        tip="The row of the table that they play by."
        options={options}
        disabled={isEmpty}
        value={crew.class}
        onChange={(chosen) => editCrew(arena, crew, { class: chosen })}
      />
      <NumberField
        bare
        integer
        label={`${name}: count`}
        tip="How many there are."
        min={0}
        max={LARGEST_CREW}
        disabled={crew.behavior === 'player'}
        value={crew.count}
        onChange={(count) => resizeCrew(arena, crew, count)}
      />
      <NumberField
        bare
        label={`${name}: speed`}
        tip="How fast they go."
        unit="m/s"
        min={0}
        max={100}
        step={0.5}
        disabled={isEmpty}
        value={crew.speed}
        onChange={(speed) => editCrew(arena, crew, { speed })}
      />
    </>
  )
}
