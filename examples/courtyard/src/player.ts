import { Vector3 } from 'three'
import { Actor, STEP } from './actor.ts'
import { hammer } from './figures.ts'
import { isDown } from './keys.ts'
import { props, smash } from './props.ts'

const SPEED = 5
const SWING = { seconds: 0.45, reach: 0.9, radius: 0.85, strength: 0.6, knock: 13 }
const DASH = { seconds: 0.25, rest: 1, speed: 14, strength: 0.3 }

export class Player extends Actor {
  /** Whom the hammer can knock away. */
  foes: Actor[] = []
  readonly #hammer = hammer()
  #sinceSwing = Infinity
  #sinceDash = Infinity

  constructor(x: number, z: number) {
    super('player', x, z)
    this.#hammer.position.set(-0.45, 0, 0.1)
    this.figure.add(this.#hammer)
  }

  stun(seconds: number): void {
    this.timer = seconds
  }

  override act(): void {
    const isFree = this.timer <= 0
    const way = new Vector3(isDown('right') - isDown('left'), 0, isDown('down') - isDown('up')).normalize()
    if ((this.#sinceDash += STEP) > DASH.rest && isFree && isDown('dash')) this.#sinceDash = 0
    if ((this.#sinceSwing += STEP) > SWING.seconds && isFree && isDown('swing')) this.#swing()
    this.#hammer.rotation.x = -0.4 + 2.1 * Math.sqrt(Math.max(0, 1 - this.#sinceSwing / SWING.seconds))

    this.body.charging = this.#sinceDash < DASH.seconds
    if (this.body.charging) {
      smash(props, this.ahead(0.3), this.radius, this.facing, DASH.strength)
      this.walk(DASH.speed)
    } else {
      this.turnTo(way, 20)
      this.walk(isFree ? SPEED * way.length() : 0, way)
    }
  }

  #swing(): void {
    const head = this.ahead(SWING.reach)
    this.#sinceSwing = 0
    smash(props, head, SWING.radius, this.facing.clone().setY(0.35), SWING.strength)
    for (const foe of this.foes) {
      if (foe.position.distanceTo(head) < SWING.radius + 2 * foe.radius) foe.knockFrom(this.position, SWING.knock)
    }
  }
}
