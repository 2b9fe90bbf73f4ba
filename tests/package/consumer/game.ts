// A game's use of all three imports. It is type-checked and run in a project that has installed the package.
import RAPIER from '@dimforge/rapier3d-compat'
import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { loadMesh } from 'shardwright'
import { PushWorld, type MassTable } from 'shardwright/runtime'
import { Breakable, parsePreset } from 'shardwright/three'
import { Scene } from 'three'

const mesh = await loadMesh({ name: 'box.glb', bytes: await readFile('box.glb') })
const fractured = await mesh.fracture({ fragments: 12, impacts: [{ point: [0.5, 1, 0.5] }] })
assert.equal(fractured.preset.fragments.length, 12)
// @ts-expect-error The types are real, not `any`.
await assert.rejects(mesh.fracture({ pattern: 'wavy' }), /pattern/)

await RAPIER.init()
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 })
const prop = new Breakable(await parsePreset(fractured), { rapier: RAPIER, world })
new Scene().add(prop)
prop.hit({ point: [0.5, 1, 0.5], strength: 3 })
assert.ok(world.bodies.len() > 1)

const table: MassTable = {
  format: 'shardwright.masses',
  version: 1,
  lockVertical: true,
  classes: [{ name: 'ball', mass: 1 }],
}
const crowd = new PushWorld(table)
const shape = { type: 'sphere', radius: 1 } as const
const [a, b] = [0, 1].map((x) => crowd.add({ class: 'ball', shape, position: [x, 0, 0] }))
crowd.step(1 / 60)
assert.ok(Math.abs(b.position.x - a.position.x - 2) < 1e-3)
