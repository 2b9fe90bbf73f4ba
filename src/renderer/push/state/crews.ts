import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import { DEFAULT_SPEED } from '../../../core/push/actor.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import { castOf, standing } from '../arena/cast.ts'
import { around } from '../arena/ring.ts'
import { SPEEDS } from '../arena/scenes.ts'
import { seenFromAbove, withFloor } from '../arena/views.ts'
import type { Arena } from './arena.ts'
import { freeIds } from './bodies.ts'

export const LARGEST_CREW = 10_000

/** The bodies that have one behaviour and one class. */
export interface Crew {
  behavior: NonNullable<ScenarioBody['behavior']>
  class: string
  speed: number
  count: number
}

const isIn = (crew: Crew, body: ScenarioBody): boolean => body.behavior === crew.behavior && body.class === crew.class

/** Small chasers and chargers are listed even where there are none, so that some can be added. */
export function crewsOf(bodies: ScenarioBody[], table: MassTable): Crew[] {
  const enemy = castOf(table).enemy.name
  const crews: Crew[] = (['chase', 'charge'] as const).map((behavior) => ({
    behavior,
    class: enemy,
    speed: SPEEDS[behavior],
    count: 0,
  }))
  for (const body of bodies) {
    const { behavior, speed = DEFAULT_SPEED } = body
    if (!behavior) continue
    const crew = crews.find((other) => isIn(other, body))
    if (crew) Object.assign(crew, { speed, count: crew.count + 1 })
    else crews.push({ behavior, class: body.class, speed, count: 1 })
  }
  const order = Object.keys(SPEEDS)
  return crews.sort((a, b) => order.indexOf(a.behavior) - order.indexOf(b.behavior))
}

export function editCrew(arena: Arena, crew: Crew, changes: Partial<ScenarioBody>): void {
  arena.editBodies('Change bodies', (bodies) =>
    bodies.map((body) => (isIn(crew, body) ? { ...body, ...changes } : body)),
  )
}

export function resizeCrew(arena: Arena, crew: Crew, count: number): void {
  const start = arena.scenario.value
  const entry = arena.table.value.classes.find(({ name }) => name === crew.class)!
  const leaving = new Set(
    start.bodies
      .filter((body) => isIn(crew, body))
      .map(({ id }) => id)
      .slice(count),
  )
  const present = start.bodies.filter(({ behavior }) => behavior).length
  const { view } = arena
  const { behavior, speed } = crew
  const joining = freeIds(arena, behavior === 'charge' ? 'charger' : 'chaser', count - crew.count).map((id, index) => ({
    ...standing(id, entry, ...around(present + index, entry, view === 'side')),
    behavior,
    speed,
  }))
  const placed = view === 'top' ? seenFromAbove(joining) : joining
  arena.editBodies('Set count', (bodies) => withFloor([...bodies.filter(({ id }) => !leaving.has(id)), ...placed]))
  if (joining.length > start.bodies.length) arena.framings.value++
}
