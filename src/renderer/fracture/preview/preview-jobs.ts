import Rapier from '@dimforge/rapier3d-deterministic-compat'
import { Replay, type Scenery } from './replay.ts'
import type { Frame, TimedDeed } from './timeline.ts'

export class PreviewJobs {
  private scenery!: Scenery
  private replay?: Replay

  async load(scenery: Scenery): Promise<void> {
    await Rapier.init()
    this.scenery = scenery
    this.rewind()
  }

  frames(first: number, count: number, deeds: TimedDeed[]): (Frame | undefined)[] {
    const replay = this.replay!.next > first ? this.rewind() : this.replay!
    while (replay.next < first) replay.step(deeds)
    return Array.from({ length: count }, () => replay.step(deeds))
  }

  private rewind(): Replay {
    this.replay?.dispose()
    return (this.replay = new Replay(Rapier, this.scenery))
  }
}
