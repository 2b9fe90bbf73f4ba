import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { expect, test } from 'vitest'
import { driftOf, fitOf } from '../../bench/colliders/measure.ts'
import { collidersOf } from '../../src/core/colliders/colliders.ts'
import { presetOf } from '../../src/core/export/preset.ts'
import { Structure } from '../../src/runtime/index.ts'
import { PropSimulation } from '../../src/three/simulation.ts'
import { box, broken } from '../pipeline/props.ts'

const DEPTHS = { concrete: 0.2, stone: 0.2, ceramic: 0.02, glass: 0.006, wood: 0.05 }

test.each(Object.keys(DEPTHS))('the pieces of a %s wall rest together, and a hit frees them', async (material) => {
  const depth = DEPTHS[material]
  const impact = { point: [1, 0.75, depth], direction: [0, 0, -1] }
  const settings = { material, fragments: 40, impacts: [impact], anchor: 'base' }
  const { model, ...fracture } = await broken(box('wall', [0, 0, 0], [2, 1.5, depth]), settings)
  const colliders = collidersOf(fracture)
  expect(driftOf(fracture.fragments, colliders)).toBeLessThan(0.001)
  expect(colliders.fragments.flat().length).toBeLessThanOrEqual(2 * 40)
  expect(fitOf(fracture.fragments, colliders).covered).toBeGreaterThan(0.75)

  // With no gravity, only the hit can take a piece out of its hole.
  const preset = presetOf('wall', { model, statics: [] }, fracture, colliders)
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  const prop = new PropSimulation(preset, { rapier: RAPIER, world })
  prop.hit({ ...impact, strength: 0.6 })
  // What merely loses its support, as the boards above a hole do, is not thrown.
  const islands = new Structure(preset).hit({ ...impact, strength: 0.6 })
  const thrown = islands.filter(({ velocity }) => Math.hypot(...velocity) > 0).flatMap(({ fragments }) => fragments)
  for (let step = 0; step < 60; step++) {
    world.step()
    prop.update(1 / 60)
  }
  const moves = thrown.map((i) =>
    Math.hypot(...preset.fragments[i].centerOfMass.map((at, k) => prop.matrices[16 * i + 12 + k] - at)),
  )
  expect(thrown.length).toBeGreaterThan(3)
  expect(Math.max(...moves)).toBeLessThan(2 * preset.explosionForce)
  // In the plain look too, one in ten stays in its place.
  expect(moves.filter((move) => move < depth + 0.05).length).toBeLessThanOrEqual(thrown.length / 4)
})
