import RAPIER from '@dimforge/rapier3d-compat'
import { PushWorld, type MassTable } from 'shardwright/runtime'
import { DebrisBudget, Dust } from 'shardwright/three'
import exported from '../courtyard.masses.json'
import { KERBS, Stage } from './stage.ts'

await RAPIER.init()

export const table = exported as MassTable
export const stage = new Stage(document.querySelector('canvas')!)
/** Characters push each other here. */
export const crowd = new PushWorld(table)
/** Rubble falls here. It is livelier under more than Earth's gravity. */
export const world = new RAPIER.World({ x: 0, y: -14, z: 0 })
/** All props share one limit on their debris, and one cloud. */
export const budget = new DebrisBudget(250, stage.camera)
export const dust = new Dust()

stage.scene.add(dust)
world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0))
for (const { centre, half } of KERBS) {
  world.createCollider(RAPIER.ColliderDesc.cuboid(...half).setTranslation(...centre))
  crowd.add({ class: 'wall', position: centre, shape: { type: 'box', halfExtents: [half[0], 10, half[2]] } })
}
