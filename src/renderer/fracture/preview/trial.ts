import { signal } from '@preact/signals-core'
import type { TimedHit } from '../../../core/formats/animation.ts'

export type Aim = Pick<TimedHit, 'point' | 'direction'>

/** What a click on the prop does in the preview. None of it is part of the project. */
export class Trial {
  readonly click = signal<TimedHit['kind']>('hit')
  readonly hitStrength = signal(0.3)
  /** In kg, and in m/s. */
  readonly ballMass = signal(50)
  readonly ballSpeed = signal(12)

  hitAt(time: number, aim: Aim): TimedHit {
    const kind = this.click.value
    if (kind === 'ball') return { kind, time, ...aim, mass: this.ballMass.value, speed: this.ballSpeed.value }
    return kind === 'hit' ? { kind, time, ...aim, strength: this.hitStrength.value } : { kind, time, ...aim }
  }
}
