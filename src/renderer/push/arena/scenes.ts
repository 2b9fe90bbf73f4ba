import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Vec3 } from '../../../core/math/vec3.ts'
import type { Preset } from '../../../runtime/formats/preset.ts'
import { FLOOR, standing, type Cast } from './cast.ts'
import { GOLDEN_ANGLE, rubbleOf } from './rubble.ts'

export const SPEEDS = { player: 5, chase: 2.5, charge: 9 }

interface Stagehand {
  cast: Cast
  /** 2D is seen from the side, so its scenes are laid out along x. */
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
  swarm: {
    title: 'Swarm',
    hint: 'Wade through the crowd. With solid collision, it walls you in.',
    build: (hand) => [
      player(hand, 0, 0),
      ...times(hand.planar ? 8 : 30, (index) => moving('chase', enemy(hand, index, ...around(index, hand.planar)))),
    ],
  },
  head: {
    title: 'Jump on a head',
    hint: 'Land on an enemy and you slide off. With solid collision, you stand on it.',
    build(hand) {
      const below = enemy(hand, 0, 0, 0)
      const above = player(hand, 0, 0)
      above.position[1] += 2 * below.position[1] + 0.8
      return [above, below, enemy(hand, 1, 3, 0), enemy(hand, 2, -3, 0)]
    },
  },
  boss: {
    title: 'Boss corners the player',
    hint: 'The boss never presses you through the walls, and you can still slip out.',
    build: (hand) => [
      player(hand, -2.5, -1.5),
      { ...moving('chase', standing('boss', hand.cast.boss, 3, 2)), speed: 2 },
      wall(hand, 'west wall', [-4, 1.25, 0], [0.1, 1.25, 3.1]),
      ...(hand.planar ? [] : [wall(hand, 'north wall', [-0.4, 1.25, -3], [3.5, 1.25, 0.1])]),
    ],
  },
  charge: {
    title: 'Charge',
    hint: 'The charger ploughs through and throws others aside. Try its charging mass and sideways throw.',
    build: (hand) => [
      player(hand, 4, 0),
      moving('charge', standing('charger', hand.cast.enemy, -6, 0)),
      ...times(hand.planar ? 4 : 16, (index) => enemy(hand, index, 0.9 * (index % 4) - 2.5, 0.9 * (index >> 2) - 1.2)),
    ],
  },
  doorway: {
    title: 'Doorway',
    hint: 'The crowd flows through the gap. With solid collision, it jams.',
    build(hand) {
      if (hand.planar) {
        const queue = times(7, (index) => moving('chase', enemy(hand, index, -2 - 0.8 * index, 0)))
        return [player(hand, 4.5, 0), wall(hand, 'lintel', [0, 3, 0], [0.6, 1, 1]), ...queue]
      }
      const crowd = times(30, (index) => enemy(hand, index, 0.85 * (index % 6) - 2.1, 1 + 0.85 * Math.floor(index / 6)))
      return [
        player(hand, 0, -6),
        wall(hand, 'west wall', [-3.55, 0.7, -1], [3, 0.7, 0.15]),
        wall(hand, 'east wall', [3.55, 0.7, -1], [3, 0.7, 0.15]),
        ...crowd.map((body) => moving('chase', body)),
      ]
    },
  },
  crate: {
    title: 'Push a crate',
    hint: 'A pair rule keeps you outside the crate while it gives way slowly. Change it under Pair shares.',
    build: (hand) => [
      player(hand, -3, 0),
      standing('crate 1', hand.cast.crate, -1, 0),
      standing('crate 2', hand.cast.crate, 2, 0.3),
      wall(hand, 'wall', [5, 1, 0], [0.15, 1, 2.5]),
    ],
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

export function bodiesOf(name: SceneName, hand: Stagehand): ScenarioBody[] {
  const floor: ScenarioBody = {
    id: 'floor',
    class: FLOOR.name,
    position: [0, -5, 0],
    shape: { type: 'box', halfExtents: [500, 5, 500] },
  }
  return [...SCENES[name].build(hand), floor]
}

/** Place number `index` of a crowd that surrounds the origin at a distance, as x and z. */
export function around(index: number, planar: boolean): [x: number, z: number] {
  if (planar) return [(index % 2 === 0 ? 1 : -1) * (3 + 0.45 * index), 0]
  const distance = Math.sqrt(9 + 0.5 * index)
  return [distance * Math.cos(index * GOLDEN_ANGLE), distance * Math.sin(index * GOLDEN_ANGLE)]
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

function wall({ cast }: Stagehand, id: string, position: Vec3, halfExtents: Vec3): ScenarioBody {
  return { id, class: cast.wall.name, position, shape: { type: 'box', halfExtents } }
}
