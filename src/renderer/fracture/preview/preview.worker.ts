import Rapier from '@dimforge/rapier3d-deterministic-compat'
import { expose } from 'comlink'
import { Replay, type Scenery } from './replay.ts'
import type { Frame, TimedHit } from './timeline.ts'

let scenery: Scenery
let replay: Replay | undefined

const api = {
  async load(next: Scenery): Promise<void> {
    await Rapier.init()
    replay?.dispose()
    scenery = next
    replay = new Replay(Rapier, scenery)
  },

  frames(first: number, count: number, hits: TimedHit[]): (Frame | undefined)[] {
    if (replay!.next > first) {
      replay!.dispose()
      replay = new Replay(Rapier, scenery)
    }
    while (replay!.next < first) replay!.step(hits)
    return Array.from({ length: count }, () => replay!.step(hits))
  },
}

export type PreviewApi = typeof api
expose(api)
