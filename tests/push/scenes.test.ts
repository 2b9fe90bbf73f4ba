// The arena's ready scenes show what their hints say, with push-apart and with solid collision.
import { expect, test } from 'vitest'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { Simulation } from '../../src/core/push/simulation.ts'
import { castOf, designersTable, scenarioOf as withTable } from '../../src/renderer/push/arena/cast.ts'
import { bodiesOf, SCENES } from '../../src/renderer/push/arena/scenes.ts'
import { apart, scenarioOf } from './helpers.ts'

function stage(name, { table = DEFAULT_TABLE, view = '3d', collision = 'push' } = {}) {
  const bodies = bodiesOf(name, castOf(table), view)
  const manner = { dimensions: view === '3d' ? 3 : 2, topDown: view === 'top', collision }
  return scenarioOf(withTable({ ...manner, gravity: 20, steps: 0, bodies }, table))
}

/** Each leg is a number of seconds, and the player's velocity meanwhile. */
function play(name, collision, ...legs) {
  const simulation = new Simulation(stage(name, { collision }))
  for (const [seconds, velocity = [0, 0, 0]] of legs) {
    simulation.player.walk(velocity)
    for (let step = 0; step < 60 * seconds; step++) simulation.step()
  }
  return Object.fromEntries(simulation.actors.map(({ start, position }) => [start.id, position]))
}

test('the player wades out of the swarm, and is walled in by a solid one', () => {
  const escape = (collision) => play('swarm', collision, [6], [2, [5, 0, 0]]).player[0]
  expect(escape('push')).toBeGreaterThan(4)
  expect(escape('solid')).toBeLessThan(1)
})

test('the player slides off a head, and stands on a solid one', () => {
  expect(play('head', 'push', [1.5]).player[1]).toBeCloseTo(0.9, 5)
  expect(play('head', 'solid', [1.5]).player[1]).toBeCloseTo(2.1, 5)
})

test('the boss pins the player in the corner, and stops there', () => {
  const { player, boss } = play('boss', 'push', [12])
  expect(apart(player, [-3.5, 0.9, -2.5])).toBeLessThan(0.01)
  expect(Math.hypot(boss[0] - player[0], boss[2] - player[2])).toBeCloseTo(1.3, 2)
})

test('the charger ploughs through the crowd, and is stopped by a solid one', () => {
  expect(play('charge', 'push', [2.7]).charger[0]).toBeGreaterThan(5)
  expect(play('charge', 'solid', [2.7]).charger[0]).toBeLessThan(0)
})

test('the crowd flows through the doorway, and a solid one jams', () => {
  const through = (collision) =>
    Object.entries(play('doorway', collision, [14])).filter(([id, [, , z]]) => id.startsWith('enemy') && z < -1).length
  // Chasers walk straight, so the last may stay at the wall once the player is shoved out of line with the door.
  expect(through('push')).toBeGreaterThan(26)
  expect(through('solid')).toBeLessThan(15)
})

test('the crate gives way slowly, and a solid one not at all', () => {
  const moved = (collision) => play('crate', collision, [1, [5, 0, 0]])['crate 1'][0] + 1
  expect(moved('push')).toBeGreaterThan(0.4)
  expect(moved('push')).toBeLessThan(1)
  expect(moved('solid')).toBe(0)
})

test("every scene is a valid scenario in every view, even with another game's table, which it gives back unchanged", () => {
  const table = { format: 'shardwright.masses', version: 1, lockVertical: true, classes: [{ name: '기사', mass: 3 }] }
  for (const name of Object.keys(SCENES)) {
    for (const view of ['3d', 'side', 'top']) {
      const scenario = stage(name, { table, view })
      expect(new Simulation(scenario).player?.body.class).toBe(name === 'empty' ? undefined : '기사')
      expect(designersTable(scenario.table)).toEqual(table)
    }
  }
})
