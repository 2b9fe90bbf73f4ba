import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { Matrix4, Object3D, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { DebrisBudget, Dust, PropSimulation } from '../../src/three/index.ts'
import { anchored, gridWall } from './grid-wall.ts'
import { boxPreset, stage, weigh, where } from './props.ts'

const pane = await boxPreset([1.2, 1.5, 0.006], { fragments: 40, material: 'glass', anchor: 'base' })
const pillar = await boxPreset([0.5, 3, 0.5], { fragments: 60, levels: 3, anchor: 'base' })
const tile = await boxPreset([0.3, 0.3, 0.05], { fragments: 12, material: 'ceramic' })
const raised = (height) => new Matrix4().makeTranslation(0, height, 0)

function throwAtPane(mass, speed, contactDamage) {
  const { world, prop, play } = stage(pane, undefined, { contactDamage })
  const flight = RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.9, 0.5).setLinvel(0, 0, -speed)
  const ball = world.createRigidBody(flight.setGravityScale(0).setCcdEnabled(true))
  world.createCollider(RAPIER.ColliderDesc.ball(0.12).setMass(mass), ball)
  play(0.6)
  return { speed: -ball.linvel().z, isWorn: prop.save().structure.worn.length > 0 }
}

test('with contact damage a heavy ball goes through a pane and pays for it, and a light one does nothing', () => {
  const { speed } = throwAtPane(50, 12, true)
  expect(speed).toBeGreaterThan(8)
  expect(speed).toBeLessThan(12)
  for (const harmless of [throwAtPane(0.1, 1, true), throwAtPane(50, 12, false)]) {
    expect(harmless.isWorn).toBe(false)
    expect(harmless.speed).toBeLessThan(0.1)
  }
})

test('a ray does not slip between the small shards of a whole pane', async () => {
  const shards = await boxPreset([0.3, 0.3, 0.006], { fragments: 60, material: 'glass' })
  for (const dynamic of [false, true]) {
    const { world, play } = stage(shards, undefined, { dynamic })
    play(1 / 60)
    const misses = Array.from({ length: 500 }, (_, i) => {
      const origin = { x: 0.26 * ((0.7549 * i) % 1) - 0.13, y: 0.02 + 0.26 * ((0.5698 * i) % 1), z: 1 }
      return world.castRay(new RAPIER.Ray(origin, { x: 0, y: 0, z: -1 }), 2, true)
    }).filter((met) => !met)
    expect(misses.length).toBeLessThan(5)
  }
})

test('a dynamic prop that is set down, thrown or caught stays whole', () => {
  const { prop, play, placeOf } = stage(tile, raised(0.05), { dynamic: true, contactDamage: true })
  play(0.5)
  prop.body.setLinvel({ x: 9, y: 9, z: 0 }, true)
  play(0.2)
  prop.body.setLinvel({ x: 0, y: 0, z: 0 }, true)
  play(0.1)
  expect(placeOf(0).x).toBeGreaterThan(1.5)
  expect(prop.save().structure.worn).toEqual([])
})

test('one that is dropped breaks as it lands, and its pieces keep its velocity and spin', () => {
  const { prop, play, loose } = stage(tile, raised(4), { dynamic: true })
  const events = []
  for (const type of ['land', 'break']) prop.addEventListener(type, (event) => events.push({ ...event }))
  prop.body.setLinvel({ x: 3, y: 0, z: 0 }, true)
  prop.body.setAngvel({ x: 0, y: 5, z: 0 }, true)
  for (let step = 0; step < 90 && !prop.broken; step++) play(1 / 60)
  expect(loose().length).toBeGreaterThan(3)
  for (const body of loose()) {
    expect(Math.abs(body.linvel().x - 3)).toBeLessThan(1.5)
    expect(body.angvel().y).toBeCloseTo(4.6, 0)
  }
  const [landing, ...breaks] = events
  expect(landing).toMatchObject({ type: 'land', material: 'ceramic', size: expect.closeTo(Math.cbrt(0.0045), 3) })
  expect(landing.point[1]).toBeCloseTo(0, 0)
  expect(landing.speed).toBeGreaterThan(8)
  expect(breaks.flatMap(({ fragments }) => fragments)).toHaveLength(12)
})

test('a pillar that is notched falls by itself, and lands in pieces', () => {
  const { prop, play, loose, placeOf } = stage(pillar)
  prop.remove(where(pillar, (x, y) => y > 0.3 && y < 0.9 && x > -0.12))
  play(4)
  const all = where(pillar, () => true)
  expect(Math.max(...where(pillar, (_, y) => y > 1.5).map((i) => placeOf(i).y))).toBeLessThan(1)
  expect(Math.max(...loose().map((body) => body.mass()))).toBeLessThan(0.4 * weigh(pillar, all))
})

test('a fragment that lodges in its crater does not shield the prop', () => {
  const { world, prop, play } = stage(gridWall(5, 5, { foot: anchored, explosionForce: 0 }))
  const ray = new RAPIER.Ray({ x: 0.625, y: 0.625, z: 1 }, { x: 0, y: 0, z: -1 })
  const standing = [1, 2, 3].map(() => {
    play(0.3)
    prop.hit({ point: ray.pointAt(world.castRay(ray, 2, true).timeOfImpact), direction: ray.dir, strength: 0.4 })
    return prop.standing.length
  })
  expect(standing).toEqual([24, 23, 22])
})

test('a late joiner sees the rubble where it is, and none that has faded', () => {
  const preset = { ...pillar, debrisLifetime: 0.2 }
  const [host, joiner] = [stage(preset), stage(preset)]
  host.prop.hit({ point: [0.25, 2.9, 0], direction: [-1, 0, 0], strength: 0.1 })
  host.play(2)
  host.prop.hit({ point: [0.25, 2, 0], direction: [-1, 0, 0], strength: 0.1 })
  host.play(0.3)
  joiner.prop.restore(JSON.parse(JSON.stringify(host.prop.save())))
  expect(joiner.world.colliders.len()).toBe(host.world.colliders.len())
  for (const index of preset.fragments.keys()) {
    expect(joiner.matrixOf(index).determinant()).toBeCloseTo(host.matrixOf(index).determinant(), 3)
    if (host.prop.stateOf(index)) expect(joiner.placeOf(index).distanceTo(host.placeOf(index))).toBeLessThan(1e-4)
  }
})

test('one budget holds the debris of several props, and keeps what is near the viewer', () => {
  const viewer = new Object3D()
  viewer.position.z = -3
  const budget = new DebrisBudget(12, viewer)
  const { world, prop: near, play, loose } = stage(tile, undefined, { budget })
  const far = new PropSimulation(tile, { rapier: RAPIER, world, budget }, new Matrix4().makeTranslation(0, 0, 40))
  near.hit({ point: [0, 0.15, 0], strength: 2 })
  far.hit({ point: [0, 0.15, 40], strength: 2 })
  expect([budget.count, loose().length]).toEqual([12, 12])
  expect(loose().every((body) => body.translation().z < 1)).toBe(true)
  far.update(0.5)
  play(0.1)
  expect([far.gone, near.gone]).toEqual([true, false])
  near.dispose()
  expect(budget.count).toBe(0)
})

test('dust starts at its event, glass raises only grit, and the oldest gives way', () => {
  const dust = new Dust({ capacity: 50 })
  const { birth, powder } = dust.geometry.attributes
  const each = (read) => Array.from({ length: dust.geometry.instanceCount }, (_, i) => read(i))
  dust.emit({ point: [5, 1, 0], material: 'glass', size: 0.2, speed: 3 })
  expect(
    Math.max(...each((i) => new Vector3().fromBufferAttribute(birth, i).distanceTo({ x: 5, y: 1, z: 0 }))),
  ).toBeLessThan(0.2)
  expect(new Set(each((i) => powder.getW(i)))).toEqual(new Set([1]))
  dust.update(1)
  for (let i = 0; i < 10; i++) dust.emit({ point: [0, 0, 0], material: 'brick', size: 0.2, speed: 3 })
  expect(each((i) => birth.getW(i))).toEqual(Array(50).fill(1))
  expect(Math.min(...each((i) => powder.getW(i)))).toBeLessThan(1)
})
