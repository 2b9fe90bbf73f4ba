// A scene is in 3D, in 2D from the side, or in 2D from above, and can be turned from one into another.
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { MassTable, Shape } from '../../../runtime/formats/masses.ts'
import { fromAbove } from '../../../runtime/push/top-down.ts'
import { FLOOR, isFloor, type Setup } from './cast.ts'
import { halfSizeOf, PLAIN_SHAPE } from './classes.ts'
import { regrouped } from './ring.ts'

export type View = '3d' | 'side' | 'top'

export const VIEWS: { value: View; label: string; tip: string }[] = [
  { value: '3d', label: '3D', tip: 'Bodies stand on a floor.' },
  { value: 'side', label: 'Side', tip: '2D, as in a platformer: y is up, and bodies fall.' },
  { value: 'top', label: 'Top-down', tip: '2D from above: y is north, and there is no floor and no vertical lock.' },
]

export function viewOf({ dimensions, topDown }: Pick<Setup, 'dimensions' | 'topDown'>): View {
  return dimensions === 3 ? '3d' : topDown ? 'top' : 'side'
}

/** The same scene in another view. From above, its floor plan is kept. */
export function inView(setup: Setup, view: View, table: MassTable): Setup {
  const { topDown = false, ...rest } = setup
  const before = viewOf(setup)
  if (view === before) return setup
  const upright = topDown ? [...setup.bodies.map((body) => stoodUp(body, table)), FLOOR_BODY] : setup.bodies
  const isRegrouped = view === 'side' || before === 'side'
  const bodies = withFloor(isRegrouped ? upright.map((body) => regrouped(body, table, view === 'side')) : upright)
  if (view === 'top') return { ...rest, dimensions: 2, topDown: true, bodies: seenFromAbove(bodies) }
  return { ...rest, dimensions: view === '3d' ? 3 : 2, bodies }
}

export const FLOOR_BODY: ScenarioBody = {
  id: 'floor',
  class: FLOOR.name,
  position: [0, -5, 0],
  shape: { type: 'box', halfExtents: [500, 5, 500] },
}

/** Widens the floor, if there is one, to lie under every body. */
export function withFloor(bodies: ScenarioBody[]): ScenarioBody[] {
  const furthest = bodies.reduce((most, { position: [x, , z] }) => Math.max(most, Math.abs(x), Math.abs(z)), 0)
  return bodies.map((body) => {
    if (!isFloor(body) || body.shape?.type !== 'box' || body.shape.halfExtents[0] > furthest + 50) return body
    const half = Math.ceil(furthest + 500)
    return { ...body, shape: { type: 'box', halfExtents: [half, body.shape.halfExtents[1], half] } }
  })
}

/** Turns bodies so that up lies along z, which 2D ignores but keeps for the way back. */
export function seenFromAbove(bodies: ScenarioBody[]): ScenarioBody[] {
  return bodies.filter((body) => !isFloor(body)).map((body) => turned(body, 1, fromAbove))
}

function stoodUp(flat: ScenarioBody, { classes }: MassTable): ScenarioBody {
  // Three quarter turns undo one.
  const body = turned(flat, -1, (shape) => fromAbove(fromAbove(fromAbove(shape))))
  if (body.shape?.type === 'box' && body.shape.halfExtents[1] === 0) body.shape.halfExtents[1] = 1
  // One that was placed from above has no height yet.
  body.position[1] ||= halfSizeOf(
    body.shape ?? classes.find(({ name }) => name === body.class)?.shape ?? PLAIN_SHAPE,
  )[1]
  return body
}

/** By a quarter turn about x, one way or the other. */
function turned(body: ScenarioBody, sign: 1 | -1, turnShape: (shape: Shape) => Shape): ScenarioBody {
  const turn = <List extends number[]>([x, y, z, ...w]: List): List => [x, 0 - sign * z, sign * y + 0, ...w] as List
  const { position, velocity, rotation, shape } = body
  return {
    ...body,
    position: turn(position),
    ...(velocity && { velocity: turn(velocity) }),
    ...(rotation && { rotation: turn(rotation) }),
    ...(shape && { shape: turnShape(shape) }),
  }
}
