// Adding, removing and changing single bodies of the scene.
import { Euler, MathUtils, Quaternion } from 'three'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import { add, scale, subtract, type Vec3 } from '../../../core/math/vec3.ts'
import type { Shape } from '../../../runtime/formats/masses.ts'
import { castOf, standing } from '../arena/cast.ts'
import { halfSizeOf, PLAIN_SHAPE, WALL_SHAPE } from '../arena/classes.ts'
import { boxOf } from '../arena/overlaps.ts'
import { SPEEDS } from '../arena/scenes.ts'
import type { Arena } from './arena.ts'

/** In 3D it stands on the floor at the point. In 2D it is put at the point itself, unless that is in the floor. */
export function placeBody(arena: Arena, className: string, [x, y, z]: Vec3): void {
  const table = arena.table.value
  const entry = table.classes.find(({ name }) => name === className)
  if (!entry) return
  const body = standing(freeIds(arena, className, 1)[0], entry, x, z)
  body.position[1] = arena.view === 'top' ? y : Math.max(body.position[1], y)
  // The first of the player's class is the one that the keys steer.
  const isPlayer = entry === castOf(table).player && !arena.simulation.value.player
  addBody(arena, 'Add body', isPlayer ? { ...body, behavior: 'player', speed: SPEEDS.player } : body)
}

/** A wall between two points, as high and as thick as its class. */
export function wallBetween(arena: Arena, className: string, from: Vec3, to: Vec3): ScenarioBody {
  const entry = arena.table.value.classes.find(({ name }) => name === className)
  const [, height, thickness] = halfSizeOf(entry?.shape ?? WALL_SHAPE)
  const planar = arena.view !== '3d'
  const [x, y, z] = subtract(to, from)
  const half = Math.max(Math.hypot(x, planar ? y : z) / 2, thickness)
  const position = scale(add(from, to), 0.5)
  const angle = Math.atan2(planar ? y : -z, x) / 2
  return {
    id: freeIds(arena, className, 1)[0],
    class: className,
    position: planar ? position : [position[0], height, position[2]],
    rotation: planar ? [0, 0, Math.sin(angle), Math.cos(angle)] : [0, Math.sin(angle), 0, Math.cos(angle)],
    shape: { type: 'box', halfExtents: planar ? [half, thickness, height] : [half, height, thickness] },
  }
}

export function addBody(arena: Arena, label: string, body: ScenarioBody): void {
  arena.editBodies(label, (bodies) => [...bodies, body])
  arena.selected.value = body.id
}

/** The copy stands to the right of where the selected body is now. */
export function copySelected(arena: Arena): void {
  const actor = arena.simulation.value.actors.find(({ start }) => start.id === arena.selected.value)
  const body = selectedBody(arena)
  if (!actor || !body) return
  const { min, max } = boxOf(actor.body)
  const { behavior, speed, ...still } = body
  addBody(arena, 'Copy body', {
    ...(behavior === 'player' ? still : { ...still, behavior, speed }),
    id: freeIds(arena, body.id.replace(/ \d+$/, ''), 1)[0],
    position: add(actor.position, [max.x - min.x, 0, 0]),
  })
}

/** In degrees, about the axis that faces the designer. It comes last, so a turn leaves a lying fragment lying. */
export function turnOf(arena: Arena, body: ScenarioBody): number {
  return MathUtils.radToDeg(anglesOf(arena, body)[arena.view === '3d' ? 'y' : 'z'])
}

export function turnBody(arena: Arena, body: ScenarioBody, degrees: number): void {
  const angles = anglesOf(arena, body)
  angles[arena.view === '3d' ? 'y' : 'z'] = MathUtils.degToRad(degrees)
  arena.editBody('Turn body', body.id, { rotation: new Quaternion().setFromEuler(angles).toArray() })
}

function anglesOf({ view }: Arena, { rotation }: ScenarioBody): Euler {
  return new Euler().setFromQuaternion(new Quaternion(...(rotation ?? [])).normalize(), view === '3d' ? 'YXZ' : 'ZXY')
}

/** Gives a body a shape of its own or, with none, its class's again. Its underside stays where it is. */
export function shapeBody(arena: Arena, body: ScenarioBody, shape: Shape | undefined): void {
  const usual = arena.table.value.classes.find(({ name }) => name === body.class)?.shape ?? PLAIN_SHAPE
  const rise = arena.view === 'top' ? 0 : halfSizeOf(shape ?? usual)[1] - halfSizeOf(body.shape ?? usual)[1]
  const resized = { ...body, shape, position: add(body.position, [0, rise, 0]) }
  arena.editBodies('Size body', (bodies) => bodies.map((other) => (other.id === body.id ? resized : other)))
}

export function selectedBody({ scenario, selected }: Arena): ScenarioBody | undefined {
  return scenario.value.bodies.find(({ id }) => id === selected.value)
}

export function removeSelected(arena: Arena): void {
  const selected = arena.selected.value
  arena.selected.value = undefined
  arena.editBodies('Remove body', (bodies) => bodies.filter(({ id }) => id !== selected))
}

export function freeIds(arena: Arena, stem: string, count: number): string[] {
  const taken = new Set(arena.scenario.value.bodies.map(({ id }) => id))
  const ids: string[] = []
  for (let number = 1; ids.length < count; number++) if (!taken.has(`${stem} ${number}`)) ids.push(`${stem} ${number}`)
  return ids
}
