import { Download, FolderOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonRow, NumberField, Section, Select } from '../../ui/index.ts'
import { crewsOf, editCrew, resizeCrew, type Crew } from '../arena/bodies.ts'
import { editScene, useArena } from '../arena/store.ts'
import { chooseScenario, saveScenario } from '../files.ts'
import { massTable } from '../table/document.ts'

const TITLES = { player: 'Player', chase: 'Chasers', charge: 'Chargers' }
const LARGEST_CREW = 2000

export function useClassOptions(): { value: string; label: string }[] {
  return massTable.use((table) => table.classes).map(({ name }) => ({ value: name, label: name }))
}

export function SceneSection(): ReactNode {
  const gravity = useArena((arena) => arena.start.gravity)
  const bodies = useArena((arena) => arena.simulation.scenario.bodies)
  const crews = crewsOf(
    bodies,
    massTable.use((table) => table),
  )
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
        tip="For the arena only. With none, a 2D scene is seen from above."
        unit="m/s²"
        min={0}
        max={200}
        step={1}
        value={gravity}
        onChange={(value) => editScene((setup) => ({ ...setup, gravity: value }))}
      />
      <ButtonRow>
        <Button
          icon={Download}
          tip="The scene as it is now, with the table, for shardwright push."
          onClick={saveScenario}
        >
          Save scenario
        </Button>
        <Button icon={FolderOpen} tip="Play a saved scenario." onClick={chooseScenario}>
          Open
        </Button>
      </ButtonRow>
    </Section>
  )
}

function CrewRow({ crew, title, name }: { crew: Crew; title: string; name: string }): ReactNode {
  const options = useClassOptions()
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
        onChange={(chosen) => editCrew(crew, { class: chosen })}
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
        onChange={(count) => resizeCrew(crew, count)}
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
        onChange={(speed) => editCrew(crew, { speed })}
      />
    </>
  )
}
