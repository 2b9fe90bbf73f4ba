import type { Body } from '../../runtime/push/body.ts'
import { PushWorld } from '../../runtime/push/world.ts'

/** A world whose pairs can be gone through with no list, as the arena does for its figures. */
export class OpenWorld extends PushWorld {
  override forEachPair(visit: (a: Body, b: Body) => void): void {
    super.forEachPair(visit)
  }
}
