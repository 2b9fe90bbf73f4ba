import type { Mesh, Vector3 } from 'three'
import { Actor } from './actor.ts'
import { warning } from './figures.ts'
import type { Player } from './player.ts'
import { props, smash } from './props.ts'
import { stage } from './worlds.ts'

/** The vases are the player's to break. */
const masonry = props.filter(({ isVase }) => !isVase)

abstract class Enemy extends Actor {
  protected readonly player: Player

  constructor(kind: string, x: number, z: number, player: Player) {
    super(kind, x, z)
    this.player = player
  }

  protected get toPlayer(): Vector3 {
    return this.player.position.sub(this.position).setY(0)
  }

  protected floorPlayerWithin(metres: number): void {
    if (this.toPlayer.length() > this.radius + this.player.radius + metres) return
    this.player.knockFrom(this.position, 22)
    this.player.stun(0.8)
    stage.shake(0.2)
  }
}

/** Harmless, but in the way. */
export class Swarmer extends Enemy {
  override act(): void {
    this.turnTo(this.toPlayer, 5)
    this.walk(2.8)
  }
}

/** Stalks, shows its aim, then runs through walls and the swarm alike. */
export class Charger extends Enemy {
  static readonly #SECONDS = { stalk: 2.5, aim: 0.9, charge: 1.1 }
  readonly #warning: Mesh = warning(2 * this.radius, 12, 0.03 - this.position.y)

  override act(): void {
    const { stalk, aim, charge } = Charger.#SECONDS
    if (this.timer <= 0) this.timer = stalk + aim + charge
    const isStalking = this.timer > aim + charge
    this.body.charging = this.timer < charge
    if (isStalking) this.turnTo(this.toPlayer, 6)
    if (this.body.charging) {
      smash(masonry, this.ahead(0.4), this.radius, this.facing, 0.7)
      this.floorPlayerWithin(0)
    }
    this.walk(this.body.charging ? 11 : isStalking ? 1.5 : 0)
  }

  override follow(): void {
    super.follow()
    const { aim, charge } = Charger.#SECONDS
    this.#warning.visible = this.timer > charge && this.timer < aim + charge
    this.#warning.position.copy(this.body.position)
    this.#warning.rotation.y = this.figure.rotation.y
    if (!this.#warning.parent) stage.scene.add(this.#warning)
  }
}

/** Slow, and stopped by nothing for long. */
export class Boss extends Enemy {
  override act(): void {
    if (this.timer <= 0) {
      this.timer = 1.5
      smash(masonry, this.ahead(0.3), 1.1 * this.radius, this.facing, 1.2)
      this.floorPlayerWithin(0.2)
    }
    this.turnTo(this.toPlayer, 2)
    this.walk(1.5)
  }
}
