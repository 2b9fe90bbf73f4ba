import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { standing, type Cast } from './cast.ts'
import { halfSizeOf, WALL_SHAPE } from './classes.ts'
import { around, widthOf } from './ring.ts'
import { rubbleOf } from './rubble.ts'
import { FLOOR_BODY, seenFromAbove, withFloor, type View } from './views.ts'

export const SPEEDS = { player: 5, chase: 2.5, charge: 9 }

interface Stagehand {
  cast: Cast
  /** From the side, a scene is laid out along x. */
  planar: boolean
  preset: Preset | undefined
}

interface Scene {
  title: string
  /** What to try, and what to look for. */
  hint: string
  build(hand: Stagehand): ScenarioBody[]
}

export const SCENES = {
  empty: {
    title: 'Empty',
    hint: 'Press the pointer beside New body, then click here to place one. Drag to draw a wall.',
    build: () => [],
  },
  swarm: {
    title: 'Swarm',
    hint: 'Wade through the crowd. With solid collision, it walls you in.',
    build: (hand) => [
      player(hand, 0, 0),
      ...times(hand.planar ? 8 : 30, (index) =>
        moving('chase', enemy(hand, index, ...around(index, hand.cast.enemy, hand.planar))),
      ),
    ],
  },
  head: {
    title: 'Jump on a head',
    hint: 'Land on an enemy and you slide off. With solid collision, you stand on it.',
    build(hand) {
      const below = enemy(hand, 0, 0, 0)
      const above = player(hand, 0, 0)
      above.position[1] += 2 * below.position[1] + 0.8
      const far = 2.3 + widthOf(hand.cast.enemy)
      return [above, below, enemy(hand, 1, far, 0), enemy(hand, 2, -far, 0)]
    },
  },
  boss: {
    title: 'Boss corners the player',
    hint: 'The boss stops when you have nowhere to go. Under Walking, let it crush you.',
    build(hand) {
      const [near, far] = [widthOf(hand.cast.player) / 2, widthOf(hand.cast.boss) / 2]
      const thickness = wallSizeOf(hand)[2]
      return [
        player(hand, near - 2.9, near - 1.9),
        { ...moving('chase', standing('boss', hand.cast.boss, far + near + 1.5, far + near + 0.5)), speed: 2 },
        wall(hand, 'west wall', -3.9 - thickness, 0.1 - thickness, 'z', 3 + thickness),
        ...(hand.planar ? [] : [wall(hand, 'north wall', -0.4, -2.9 - thickness, 'x', 3.5)]),
      ]
    },
  },
  charge: {
    title: 'Charge',
    hint: 'The charger ploughs through and throws others aside. Try its charging mass and sideways throw.',
    build(hand) {
      const pitch = widthOf(hand.cast.enemy) + 0.2
      return [
        player(hand, 2 * pitch + 2.2, 0),
        moving('charge', standing('charger', hand.cast.enemy, -4 * pitch - 2.4, 0)),
        ...times(hand.planar ? 4 : 16, (index) =>
          enemy(hand, index, pitch * ((index % 4) - 3) + 0.2, pitch * ((index >> 2) - 1.5) + 0.15),
        ),
      ]
    },
  },
  doorway: {
    title: 'Doorway',
    hint: 'The crowd flows through the gap. With solid collision, it jams.',
    build(hand) {
      const width = widthOf(hand.cast.enemy)
      const pitch = width + 0.15
      if (hand.planar) {
        const queue = times(7, (index) => moving('chase', enemy(hand, index, -2 - pitch * index, 0)))
        const lintel = wall(hand, 'lintel', 0, 0, 'x', 0.6)
        lintel.position[1] += 2 * queue[0].position[1] + 0.8
        return [player(hand, 4.5, 0), lintel, ...queue]
      }
      const crowd = times(30, (index) =>
        enemy(hand, index, pitch * ((index % 6) - 2.5), 0.15 + pitch * (1 + Math.floor(index / 6))),
      )
      const half = 3.5 * pitch
      return [
        player(hand, 0, -6),
        wall(hand, 'west wall', -0.8 * width - half, -1, 'x', half),
        wall(hand, 'east wall', 0.8 * width + half, -1, 'x', half),
        ...crowd.map((body) => moving('chase', body)),
      ]
    },
  },
  crate: {
    title: 'Push a crate',
    hint: 'A pair rule keeps you outside the crate while it gives way slowly. Change it under Pair shares.',
    build(hand) {
      const width = widthOf(hand.cast.crate)
      return [
        player(hand, -2.1 - width / 2 - widthOf(hand.cast.player) / 2, 0),
        standing('crate 1', hand.cast.crate, -1, 0),
        standing('crate 2', hand.cast.crate, 1 + width, 0.3),
        wall(hand, 'wall', 3 + 2 * width, 0, 'z', 2.5),
      ]
    },
  },
  rubble: {
    title: 'Walk through the rubble',
    hint: 'The fragments of the current fracture, with their real hulls and masses.',
    build: (hand) => [player(hand, -3, 0), ...(hand.preset ? rubbleOf(hand.preset, hand.planar, -1.5) : [])],
  },
} satisfies Record<string, Scene>

export type SceneName = keyof typeof SCENES

export const SCENE_OPTIONS = Object.entries(SCENES).map(([name, { title }]) => ({
  value: name as SceneName,
  label: title,
}))

export function bodiesOf(name: SceneName, cast: Cast, view: View, preset?: Preset): ScenarioBody[] {
  const bodies = SCENES[name].build({ cast, planar: view === 'side', preset })
  return view === 'top' ? seenFromAbove(bodies) : withFloor([...bodies, FLOOR_BODY])
}

function times(count: number, make: (index: number) => ScenarioBody): ScenarioBody[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

function moving(behavior: keyof typeof SPEEDS, body: ScenarioBody): ScenarioBody {
  return { ...body, behavior, speed: SPEEDS[behavior] }
}

function player({ cast }: Stagehand, x: number, z: number): ScenarioBody {
  return moving('player', standing('player', cast.player, x, z))
}

function enemy({ cast }: Stagehand, index: number, x: number, z: number): ScenarioBody {
  return standing(`enemy ${index + 1}`, cast.enemy, x, z)
}

const wallSizeOf = ({ cast }: Stagehand): Vec3 => halfSizeOf(cast.wall.shape ?? WALL_SHAPE)

/** As high and as thick as its class. */
function wall(hand: Stagehand, id: string, x: number, z: number, along: 'x' | 'z', halfLength: number): ScenarioBody {
  const [, height, thickness] = wallSizeOf(hand)
  const halfExtents: Vec3 = along === 'x' ? [halfLength, height, thickness] : [thickness, height, halfLength]
  return { id, class: hand.cast.wall.name, position: [x, height, z], shape: { type: 'box', halfExtents } }
}
