import Rapier from '@dimforge/rapier3d-deterministic-compat'
import { Replay, type Scenery } from '../../../bake/replay.ts'
import type { Frame } from '../../../bake/timeline.ts'
import type { TimedHit } from '../../../core/formats/animation.ts'

export class PreviewJobs {
  private scenery!: Scenery
  private replay?: Replay

  async load(scenery: Scenery): Promise<void> {
    await Rapier.init()
    this.scenery = scenery
    this.rewind()
  }

  frames(first: number, count: number, hits: TimedHit[]): (Frame | undefined)[] {
    const replay = this.replay!.next > first ? this.rewind() : this.replay!
    while (replay.next < first) replay.step(hits)
    return Array.from({ length: count }, () => replay.step(hits))
  }

  private rewind(): Replay {
    this.replay?.dispose()
    return (this.replay = new Replay(Rapier, this.scenery))
  }
}
