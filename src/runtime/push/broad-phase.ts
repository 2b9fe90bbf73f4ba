import type { Body } from './body.ts'
import { BodyList, Bounds, Grid } from './grid.ts'

export type PairVisitor = (a: Body, b: Body) => void

/** Finds bodies whose boxes meet. It has a grid for each doubling of size, so a floor does not coarsen a crowd's. */
export class BroadPhase {
  /** From the smallest bodies to the largest. */
  readonly grids: Grid[] = []
  private readonly found = new BodyList()
  private readonly query = new Bounds()

  add(body: Body): void {
    const level = levelOf(body)
    let index = 0
    while (index < this.grids.length && this.grids[index].level < level) index++
    if (this.grids[index]?.level !== level) this.grids.splice(index, 0, new Grid(level))
    this.grids[index].add(body)
  }

  remove(body: Body): void {
    this.grids.find((grid) => grid.bodies[body.slot] === body)?.remove(body)
  }

  /** Takes in where the bodies are now. */
  build(): void {
    for (let i = 0; i < this.grids.length; i++) this.grids[i].build()
  }

  /** Appends the bodies whose boxes meet `query`. */
  collect(query: Bounds, found: BodyList): void {
    for (let i = 0; i < this.grids.length; i++) this.grids[i].collect(query, 0, found)
  }

  /** Visits each pair of its own bodies once, the earlier body first. */
  forEachPair(visit: PairVisitor): void {
    const { grids, found, query } = this
    for (let i = 0; i < grids.length; i++) {
      const { sorted } = grids[i]
      for (let place = 0; place < sorted.length; place++) {
        const body = sorted[place]
        query.setAround(body)
        found.count = 0
        for (let j = i; j < grids.length; j++) grids[j].collect(query, j === i ? place + 1 : 0, found)
        for (let k = 0; k < found.count; k++) {
          const other = found.items[k]
          if (body.serial < other.serial) visit(body, other)
          else visit(other, body)
        }
      }
    }
  }
}

function levelOf({ reach }: Body): number {
  let level = 0
  for (let size = 1 / 1024; size < reach; size *= 2) level++
  return level
}
