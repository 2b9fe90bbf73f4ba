import { create } from 'zustand'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import { Simulation } from '../../../core/push/simulation.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { PLAIN_SHAPE } from '../table/classes.ts'
import { massTable } from '../table/document.ts'
import { castOf, scenarioOf, type Setup } from './cast.ts'
import { bodiesOf, type SceneName } from './scenes.ts'

interface ArenaState {
  /** A ready scene, or the name of the file that was opened. */
  scene: SceneName | { file: string }
  /** Changes when another scene is put up, and not when one is edited. */
  opening: number
  /** What Restart goes back to. Edits change this and the simulation alike. */
  start: Setup
  simulation: Simulation
  /** Changes whenever bodies have moved. */
  frame: number
  steps: number
  seconds: number
  /** How far others have pushed the player, in metres. */
  shoved: number
  playing: boolean
  showsOverlaps: boolean
  /** A body's id. */
  selected?: string
  /** The class that a click places. */
  placing?: string
  /** The fracture that the rubble is of. */
  preset?: Preset
}

const UNPLAYED = { steps: 0, seconds: 0, shoved: 0 }
/** Twice the earth's, as is usual for game characters. */
const GRAVITY = 20

export const useArena = create<ArenaState>(() => {
  const start = readySetup('swarm', { dimensions: 3, dt: 1 / 60, collision: 'push' })
  const simulation = simulate(start)
  return { scene: 'swarm', opening: 0, start, simulation, frame: 0, ...UNPLAYED, playing: false, showsOverlaps: true }
})

function simulate(setup: Setup): Simulation {
  return new Simulation(scenarioOf(setup, massTable.get()))
}

function readySetup(
  name: SceneName,
  { dimensions, dt, collision }: Pick<Setup, 'dimensions' | 'dt' | 'collision'>,
  preset?: Preset,
): Setup {
  const bodies = bodiesOf(name, { cast: castOf(massTable.get()), planar: dimensions === 2, preset })
  return { format: 'shardwright.scenario', version: 1, dimensions, dt, steps: 0, gravity: GRAVITY, collision, bodies }
}

export function putUp(scene: ArenaState['scene'], start: Setup): void {
  useArena.setState(({ opening }) => ({
    scene,
    opening: opening + 1,
    start,
    simulation: simulate(start),
    selected: undefined,
    ...UNPLAYED,
  }))
}

export function chooseScene(name: SceneName, dimensions = useArena.getState().start.dimensions): void {
  const { start, preset } = useArena.getState()
  putUp(name, readySetup(name, { ...start, dimensions }, preset))
}

export function restart(): void {
  useArena.setState(({ start }) => ({ simulation: simulate(start), ...UNPLAYED }))
}

/** Makes a change both to the scene as it is now and to its start. */
export function editScene(change: (setup: Setup) => Setup): void {
  useArena.setState(({ start, simulation }) => {
    const now = new Map(simulation.snapshot().bodies.map((body) => [body.id, body]))
    const current = (body: ScenarioBody): ScenarioBody => {
      const live = now.get(body.id) ?? body
      // A shape that only stood in for the class's must not outlast its need.
      return live.shape === PLAIN_SHAPE ? { ...live, shape: undefined } : live
    }
    return { start: change(start), simulation: simulate(change({ ...start, bodies: start.bodies.map(current) })) }
  })
}

export function editBodies(change: (bodies: ScenarioBody[]) => ScenarioBody[]): void {
  editScene((setup) => ({ ...setup, bodies: change(setup.bodies) }))
}

export function editBody(id: string, changes: Partial<ScenarioBody>): void {
  editBodies((bodies) => bodies.map((body) => (body.id === id ? { ...body, ...changes } : body)))
}

function followTable(table: MassTable, previous: MassTable): void {
  const { scene } = useArena.getState()
  const { past, future } = massTable.useHistory.getState()
  // Another table was opened, so the parts are cast again.
  if (past.length + future.length === 0 && typeof scene === 'string') return chooseScene(scene)
  const names = new Set(table.classes.map(({ name }) => name))
  const sameRows = table.classes.length === previous.classes.length
  const renamed = new Map(
    previous.classes.flatMap(({ name }, index) =>
      sameRows && !names.has(name) ? [[name, table.classes[index].name]] : [],
    ),
  )
  editBodies((bodies) => bodies.map((body) => ({ ...body, class: renamed.get(body.class) ?? body.class })))
}

massTable.subscribe(followTable)
