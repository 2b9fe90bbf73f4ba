import OTHER_RAPIER from '@dimforge/rapier3d-compat'
import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { Euler, Matrix3, Matrix4, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { massOf } from '../../src/three/mass.ts'
import { anchored, gridWall } from './grid-wall.ts'
import { stage } from './props.ts'

await OTHER_RAPIER.init()

test.each([
  ['deterministic', RAPIER],
  ['standard', OTHER_RAPIER],
])('in the %s build, one body stands until a blow knocks a piece out, which flies, lands and sleeps', (_, rapier) => {
  const { world, prop, placeOf, play, loose } = stage(gridWall(5, 5, { foot: anchored }), undefined, { rapier })
  play(0.5)
  expect([world.bodies.len(), prop.broken]).toEqual([1, false])
  const above = placeOf(17)
  expect(prop.hit({ point: placeOf(12), direction: [0, 0, -1], strength: 0.45 })).toBe(1)
  play(5)
  expect(prop.broken).toBe(true)
  expect(placeOf(17)).toEqual(above)
  expect(placeOf(12).z).toBeLessThan(-0.25)
  expect(placeOf(12).y).toBeCloseTo(0.125, 1)
  expect(loose()[0].isSleeping()).toBe(true)
  expect(prop.update(1 / 60)).toBe(false)
})

test('an island is one body with the mass and inertia of its whole shape', () => {
  const { prop, placeOf, play, loose } = stage(gridWall(1, 6, { foot: anchored }))
  prop.hit({ point: placeOf(1), direction: [0, 0, 1], strength: 0.2 })
  play(1 / 60)
  const column = loose().find((body) => body.numColliders() === 4)
  expect(column.mass()).toBeCloseTo(62.5, 3)
  const moments = Object.values(column.principalInertia()).sort((a, b) => a - b)
  expect(moments[0]).toBeCloseTo((62.5 * 2 * 0.0625) / 12, 3)
  expect(moments[2]).toBeCloseTo((62.5 * (1 + 0.0625)) / 12, 3)
})

const TURN = new Quaternion().setFromEuler(new Euler(0.3, 1.1, -0.7))

test('mass and inertia follow a turned, stretched and mirrored placement', () => {
  const placement = new Matrix4().compose(new Vector3(1, 2, 3), TURN, new Vector3(-1, 2, 3))
  const { mass, inertia, frame } = massOf(gridWall(2, 2, { side: 1 }).fragments, placement)
  const tensorOf = (moments, turn) => {
    const axes = new Matrix3().setFromMatrix4(new Matrix4().makeRotationFromQuaternion(turn))
    const diagonal = new Matrix3(moments[0], 0, 0, 0, moments[1], 0, 0, 0, moments[2])
    return axes.clone().multiply(diagonal).multiply(axes.transpose()).elements
  }
  // A box of 2 by 4 by 3 m.
  expect(mass).toBeCloseTo(24000)
  const expected = tensorOf([2000 * (16 + 9), 2000 * (4 + 9), 2000 * (4 + 16)], TURN)
  tensorOf(inertia.toArray(), frame).forEach((value, i) => expect(value).toBeCloseTo(expected[i], 2))
})

test('a placed prop collides and breaks where it is seen, and throws along the blow', () => {
  const placement = new Matrix4().compose(new Vector3(4, 9, -2), TURN, new Vector3(-2, 1, 0.5))
  const { world, prop, placeOf, matrixOf, play, loose } = stage(gridWall(5, 5, { foot: anchored }), placement)
  play(1 / 60)
  const target = new Vector3(0.875, 0.625, 0).applyMatrix4(placement)
  const direction = new Vector3(0, 0, 1).applyQuaternion(TURN)
  const ray = new RAPIER.Ray(target.clone().addScaledVector(direction, -1), direction)
  const met = world.castRay(ray, 5, true)
  expect(prop.owns(met.collider)).toBe(true)
  expect(met.timeOfImpact).toBeCloseTo(1 - 0.062, 2)

  const before = matrixOf(13)
  prop.hit({ point: target, direction, strength: 0.45 })
  prop.update(0)
  matrixOf(13).elements.forEach((value, i) => expect(value).toBeCloseTo(before.elements[i], 5))
  expect(placeOf(13).distanceTo(target)).toBeLessThan(1e-5)
  expect(direction.dot(loose()[0].linvel())).toBeCloseTo(3 * 0.45 ** 0.25, 1)
})

test('debris shrinks away and leaves the world, and a reset brings the prop back', () => {
  const { world, prop, matrixOf, play } = stage(gridWall(3, 3, { debrisLifetime: 1 }))
  const whole = prop.matrices.slice()
  prop.hit({ point: [0.4, 0.4, 0], strength: 2 })
  play(0.9)
  expect(matrixOf(4).determinant()).toBeCloseTo(1)
  play(2)
  expect([matrixOf(4).determinant() + 0, prop.gone, world.colliders.len()]).toEqual([0, true, 1])
  prop.reset()
  expect([prop.matrices, prop.broken, world.colliders.len()]).toEqual([whole, false, 10])
  prop.dispose()
  expect(world.bodies.len()).toBe(0)
})

test('a wall with no anchors keeps standing after a chip, never fades, and can be broken again', () => {
  const { prop, placeOf, matrixOf, play } = stage(gridWall(5, 3, { debrisLifetime: 1 }))
  const before = placeOf(10)
  prop.hit({ point: placeOf(14), direction: [0, 0, 1], strength: 0.2 })
  play(4)
  expect(placeOf(10).distanceTo(before)).toBeLessThan(0.01)
  expect(matrixOf(10).determinant()).toBeCloseTo(1)
  expect(prop.hit({ point: placeOf(10), strength: 0.2 })).toBe(2)
})

test('an island that crashes breaks up', () => {
  const preset = gridWall(4, 2)
  const { prop, placeOf, play, loose } = stage(preset, new Matrix4().makeTranslation(0, 3, 0))
  prop.hit({ point: placeOf(7), strength: 0.2 })
  play(0.5)
  expect(loose()).toHaveLength(2)
  play(1)
  expect(loose().length).toBeGreaterThan(4)
})

test('a blow kicks the rubble near it and leaves the wall alone', () => {
  const { prop, placeOf, play } = stage(gridWall(5, 5, { foot: anchored, explosionForce: 6 }))
  prop.hit({ point: placeOf(22), direction: [0, 0, 1], strength: 0.3 })
  play(4)
  const rest = placeOf(22)
  expect(prop.hit({ point: rest, direction: [1, 1, 0] })).toBe(0)
  play(1)
  expect(placeOf(22).x).toBeGreaterThan(rest.x + 0.5)
})

test('friction and bounce are the preset’s, and the same blows give the same fall', () => {
  const run = () => {
    const { prop, play, loose } = stage(gridWall(4, 4, { friction: 0.25, bounce: 0.5 }))
    prop.hit({ point: [0.5, 0.5, 0.1], direction: [0, 0, -1], strength: 1.5 })
    play(1)
    expect([loose()[0].collider(0).friction(), loose()[0].collider(0).restitution()]).toEqual([0.25, 0.5])
    return prop.matrices
  }
  expect(run()).toEqual(run())
})
