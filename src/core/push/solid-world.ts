import type { MassTable } from '../../runtime/formats/masses.ts'
import { BodyList } from '../../runtime/push/broad-phase.ts'
import { pathOf, slide } from '../../runtime/push/slide.ts'
import { OpenWorld } from './open-world.ts'

/**
 * What push-apart cures: the collision of an engine's character controllers. Bodies move one at a time, and to each
 * of them every other is a wall. So they stand on each other, jam in doorways, and never give way.
 */
export class SolidWorld extends OpenWorld {
  private readonly nearby = new BodyList()

  constructor(table: MassTable, options: { dimensions?: 2 | 3; topDown?: boolean }) {
    super({ ...table, pairs: [] }, options)
  }

  override step(): void {
    const { movers, walls, nearby } = this
    const bodies = movers.bodies.toSorted((a, b) => a.serial - b.serial)
    const targets = bodies.map(({ position: { x, y, z } }) => [x, y, z] as const)
    let longestMove = 0
    for (const { position, settled } of bodies) {
      const move =
        Math.abs(position.x - settled.x) + Math.abs(position.y - settled.y) + Math.abs(position.z - settled.z)
      longestMove = Math.max(longestMove, move)
      position.copy(settled)
    }
    for (const wall of walls.bodies) wall.settled.copy(wall.position)
    movers.build()
    walls.build()
    bodies.forEach((body, index) => {
      body.moveTo(...targets[index])
      const path = pathOf(body)
      nearby.count = 0
      walls.collect(path, nearby)
      // Those that went before are no longer where the grids have them.
      path.radius += longestMove
      movers.collect(path, nearby)
      body.grounded = false
      slide(body, nearby)
      body.settled.copy(body.position)
    })
  }
}
