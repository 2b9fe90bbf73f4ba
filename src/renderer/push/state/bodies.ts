// Adding, removing and changing the bodies of the scene.
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import { DEFAULT_SPEED } from '../../../core/push/actor.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import { castOf, standing } from '../arena/cast.ts'
import { around, SPEEDS } from '../arena/scenes.ts'
import type { Arena } from './arena.ts'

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
  const { behavior, speed } = crew
  const joining = freeIds(arena, behavior === 'charge' ? 'charger' : 'chaser', count - crew.count).map((id, index) => ({
    ...standing(id, entry, ...around(present + index, start.dimensions === 2)),
    behavior,
    speed,
  }))
  arena.editBodies('Set count', (bodies) => [...bodies.filter(({ id }) => !leaving.has(id)), ...joining])
}

/** In 3D it stands on the floor at the point. In 2D it is put at the point itself, unless that is in the floor. */
export function placeBody(arena: Arena, className: string, [x, y, z]: Vec3): void {
  const entry = arena.table.value.classes.find(({ name }) => name === className)
  if (!entry) return
  const body = standing(freeIds(arena, className, 1)[0], entry, x, z)
  body.position[1] = Math.max(body.position[1], y)
  arena.editBodies('Add body', (bodies) => [...bodies, body])
  arena.selected.value = body.id
}

export function removeSelected(arena: Arena): void {
  const selected = arena.selected.value
  arena.selected.value = undefined
  arena.editBodies('Remove body', (bodies) => bodies.filter(({ id }) => id !== selected))
}

function freeIds(arena: Arena, stem: string, count: number): string[] {
  const taken = new Set(arena.scenario.value.bodies.map(({ id }) => id))
  const ids: string[] = []
  for (let number = 1; ids.length < count; number++) if (!taken.has(`${stem} ${number}`)) ids.push(`${stem} ${number}`)
  return ids
}
