import { computed, signal } from '@preact/signals-core'
import type { Deed } from './timeline.ts'

/** What the designer puts a prop through in the preview. None of it is part of the project. */
export class Trial {
  readonly click = signal<Deed['kind']>('hit')
  readonly hitStrength = signal(0.3)
  /** In kg, and in m/s. */
  readonly ballMass = signal(50)
  readonly ballSpeed = signal(12)
  readonly drops = signal(false)
  /** In metres. */
  readonly dropHeight = signal(2)

  /** The height that the prop falls from, if it is dropped. */
  readonly drop = computed(() => (this.drops.value ? this.dropHeight.value : undefined))

  /** What a click does now. */
  get deed(): Deed {
    const kind = this.click.value
    if (kind === 'ball') return { kind, mass: this.ballMass.value, speed: this.ballSpeed.value }
    return kind === 'hit' ? { kind, strength: this.hitStrength.value } : { kind }
  }
}
