// The components and the prefab builder, played on a stand-in for Unity. Each scene is a method of Player.cs.
import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Matrix4, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { boxPreset, stage } from '../physics/props.ts'
import { compile, sourcesIn } from './mono.ts'

const standIn = readdirSync('tests/unity/stand-in').map((name) => `tests/unity/stand-in/${name}`)
const libraries = [compile('Logic.dll', sourcesIn('Logic')), compile('Unity.dll', standIn, [], ['-warn:0'])]
for (const name of ['Runtime', 'Editor']) libraries.push(compile(`${name}.dll`, sourcesIn(name), libraries))
const player = compile('Player.exe', ['tests/unity/Player.cs'], libraries)

const presets = {
  wall: await boxPreset([2.4, 1.6, 0.2], { fragments: 80, levels: 3, anchor: 'base', physics: { debrisLifetime: 1 } }),
  pane: await boxPreset([1.2, 1.5, 0.006], { fragments: 40, material: 'glass', anchor: 'base' }),
  tile: await boxPreset([0.3, 0.3, 0.05], { fragments: 12, material: 'ceramic' }),
}
for (const [name, preset] of Object.entries(presets))
  writeFileSync(join(dirname(player), `${name}.json`), JSON.stringify(preset))

const play = (scene) => JSON.parse(execFileSync('mono', [player, scene, dirname(player)], { encoding: 'utf8' }))
const near = (value) => expect.closeTo(value, 2)
const mirrored = ({ x, y, z }) => [-x, y, z].map(near)

test('a hit on a turned and stretched prop gives the bodies and events that the three.js player gives', () => {
  const placement = new Matrix4()
    .makeRotationY(Math.PI / 6)
    .scale(new Vector3(2, 1, 1.5))
    .setPosition(5, 9, 2)
  const { prop, loose } = stage(presets.wall, placement)
  const events = []
  prop.addEventListener('break', (event) => events.push(event))
  const count = prop.hit({
    point: new Vector3(0.3, 1.2, 0.1).applyMatrix4(placement),
    direction: [0, 0, -1],
    strength: 0.4,
  })
  const bodies = loose()
  for (const body of bodies) body.recomputeMassPropertiesFromColliders()
  const uprightInertia = (body) => {
    const axis = new Vector3(0, 1, 0).applyQuaternion(new Quaternion().copy(body.principalInertiaLocalFrame()).invert())
    return axis.clone().multiply(body.principalInertia()).dot(axis)
  }
  expect(events.some(({ fragments }) => fragments.length > 3)).toBe(true)
  expect(play('Hit')).toEqual({
    count,
    fragments: events.map(({ fragments }) => fragments),
    masses: events.map(({ mass }) => near(mass)),
    points: events.map(({ point }) => mirrored(new Vector3(...point))),
    centres: bodies.map((body) => mirrored(body.translation())),
    velocities: bodies.map((body) => mirrored(body.linvel())),
    uprightInertias: bodies.map((body) => near(uprightInertia(body))),
    hull: [true, 7],
  })
})

test('an undercut wall falls, lands, raises dust and fades, and is then restored and mended', () => {
  const { standing, drawn, landings, particles, restoredWithin, mendedWithin, left } = play('Life')
  const [whole, fallen, faded, restored, mended] = drawn
  expect(standing[1]).toBeLessThan(standing[0] / 2)
  expect(landings).toBeGreaterThan(3)
  expect(particles).toBeGreaterThan(landings)
  expect([whole, fallen, restored, mended]).toEqual([1, standing[0], standing[0], 1])
  expect(faded).toBeLessThan(fallen)
  expect([restoredWithin, mendedWithin]).toEqual([near(0), 0])
  expect(left).toEqual([0, 1, 0])
})

test('a dynamic prop stays whole when set down, and when dropped its pieces keep its velocity and spin', () => {
  const { broken, speeds, spins, ...rest } = play('Drop')
  expect(broken).toEqual([false, true])
  expect(speeds.length).toBeGreaterThan(3)
  for (const speed of speeds) expect(Math.abs(speed - 3)).toBeLessThan(2)
  expect(spins).toEqual(spins.map(() => near(5)))
  expect(rest).toEqual({ keepsHeaviest: true, gone: true, mended: [1, false] })
})

test('with contact damage a heavy ball breaks a pane and pays for it, and a light one does nothing', () => {
  const { light, heavy } = play('Throw')
  expect(light).toEqual([false, 1])
  expect(heavy).toEqual([true, expect.toSatisfy((speed) => speed > 8 && speed < 11.9)])
})

test('bad numbers change nothing, and a budget limits the debris, which goes with its prop', () => {
  expect(play('Budget')).toEqual({ refusals: [4, false], islands: 12, solid: 5, drawn: 5, left: 0 })
})

test("a rebuilt prefab follows the export, and keeps the user's scripts, references, children, layers and tags", () => {
  const seen = play('Rebuild')
  for (const name of ['tile', 'wall']) {
    const { fragments } = presets[name]
    const first = mirrored(new Vector3(...fragments[0].centerOfMass))
    expect(seen[name]).toEqual([fragments.length, fragments.length + 1, first, [9], 'Cover', 'Cover', true])
  }
})
