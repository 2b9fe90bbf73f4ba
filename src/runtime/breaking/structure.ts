import type { Preset } from '../formats/preset.ts'

type Vec3 = [x: number, y: number, z: number]

/** In the preset's own space. */
export interface Blow {
  point: Readonly<Vec3>
  /** The way it travels, of any length. Without one it bursts outwards from the point. */
  direction?: Readonly<Vec3>
  /** A multiple of the preset's `impulse`. Default 1. */
  strength?: number
}

/** Fragments that are still bonded to each other, and move as one. */
export interface Island {
  /** Their indices, in ascending order. */
  fragments: number[]
  /** What the blow adds to their velocity, in m/s, in the preset's own space. */
  velocity: Vec3
}

/** Stands for the other end of a fragment's support. */
const WORLD = -1
/** Squared distances along a blow are less by this share, so that it punches through before it spreads. */
const PENETRATION = 0.75
/** The last fragment that a blow frees is this much slower than one at its point. */
const SLOWING = 0.7
/** The first fragment freed flies almost straight. Later ones fan out from the point. */
const LEAST_SPREAD = 0.05
/** A hole is a crater when its walls face the blow by more than this, as a mean cosine. */
const CRATER = 0.1
/** A blow that frees more than this share of the fragments carries on through. */
const LARGEST_CRATER = 0.25

interface Link {
  a: number
  b: number
  area: number
  /** The impulse that it can still take, in N·s. It is broken at zero. */
  health: number
}

/**
 * The bonds of one prop, as blows wear them down. A blow spends its impulse on freeing fragments, the nearest first,
 * and a bond costs its area times its strength. What is left over weakens the next bond.
 */
export class Structure {
  readonly #preset: Preset
  /** The preset's bonds in their order, then the supports. */
  readonly #links: Link[] = []
  readonly #linksOf: Link[][]
  /** For each fragment, the list of those that it moves or stands with. */
  readonly #groupOf: number[][]
  #standing: number[]

  constructor(preset: Preset) {
    const { fragments, bonds } = preset
    const strengths = fragments.map((fragment) => fragment.bondStrength ?? preset.bondStrength)
    for (const { a, b, area } of bonds)
      this.#links.push({ a, b, area, health: area * Math.min(strengths[a], strengths[b]) })
    fragments.forEach(
      ({ support }, a) => support && this.#links.push({ a, b: WORLD, area: support, health: support * strengths[a] }),
    )
    this.#preset = preset
    this.#standing = fragments.map((_, i) => i)
    this.#groupOf = fragments.map(() => this.#standing)
    this.#linksOf = fragments.map(() => [])
    for (const link of this.#links) {
      this.#linksOf[link.a].push(link)
      if (link.b !== WORLD) this.#linksOf[link.b].push(link)
    }
  }

  /** The fragments that have not come loose. */
  get standing(): readonly number[] {
    return this.#standing
  }

  /** By its index in the preset's `bonds`. */
  isBroken(bond: number): boolean {
    return this.#links[bond].health === 0
  }

  /**
   * Strikes what still stands or, given a `fragment`, whatever that is part of. Returns the islands that came loose:
   * none if it held, and all of its parts if it was loose already or nothing holds it up.
   */
  hit(blow: Blow, fragment?: number): Island[] {
    const { point, direction = [0, 0, 0], strength = 1 } = blow
    if (![...point, ...direction, strength].every(Number.isFinite) || strength < 0) {
      throw new RangeError('A blow needs a finite point and direction, and a strength of 0 or more.')
    }
    if (strength === 0) return []
    const struck = fragment === undefined ? this.#standing : this.#groupOf[fragment]
    const forward = unit(direction)
    const freed = this.#spend(strength * this.#preset.impulse, struck, point, forward)
    const groups = this.#connectedGroups(struck)
    if (groups.length === 1 && (freed.size === 0 || struck !== this.#standing)) return []

    const loose = groups.filter((group) => !this.#isHeld(group))
    for (const group of loose) for (const member of group) this.#groupOf[member] = group
    if (struck === this.#standing) {
      this.#standing = struck.filter((member) => this.#groupOf[member] === struck)
      for (const member of this.#standing) this.#groupOf[member] = this.#standing
    }
    const speed = this.#preset.explosionForce * Math.sqrt(Math.sqrt(strength))
    const ahead = this.#isBlocked(freed, struck, forward) ? -1 : 1
    return loose.map((fragments) => {
      const spent = freed.get(fragments[0])
      if (spent === undefined) return { fragments, velocity: [0, 0, 0] }
      const out = unit(this.#offsetOf(fragments[0], point))
      const spread = LEAST_SPREAD + spent
      const [x, y, z] = unit([0, 1, 2].map((axis) => ahead * forward[axis] + spread * out[axis]) as Vec3)
      const thrown = speed * (1 - SLOWING * spent)
      return { fragments, velocity: [thrown * x, thrown * y, thrown * z] }
    })
  }

  /** Whether the hole that a blow made is a crater, closed ahead, so that its rubble must burst out backwards. */
  #isBlocked(freed: Map<number, number>, struck: number[], forward: Vec3): boolean {
    if (freed.size > LARGEST_CRATER * struck.length) return false
    const present = new Set(struck)
    let [ahead, all] = [0, 0]
    for (const index of freed.keys()) {
      for (const { a, b, area } of this.#linksOf[index]) {
        const other = a === index ? b : a
        if (freed.has(other) || !present.has(other)) continue
        ahead += area * dot(forward, unit(this.#offsetOf(other, this.#preset.fragments[index].centerOfMass)))
        all += area
      }
    }
    return ahead > CRATER * all
  }

  /** Returns the fragments that lost every bond, each with the share of the impulse that was spent before its turn. */
  #spend(impulse: number, struck: number[], point: Readonly<Vec3>, forward: Vec3): Map<number, number> {
    const targets = struck
      .filter((index) => !this.#preset.fragments[index].anchored)
      .map((index) => {
        const offset = this.#offsetOf(index, point)
        const along = dot(offset, forward)
        return { index, distance: dot(offset, offset) - PENETRATION * along * along }
      })
      .sort((a, b) => a.distance - b.distance || a.index - b.index)
    const freed = new Map<number, number>()
    let left = impulse
    for (const { index } of targets) {
      const spent = 1 - left / impulse
      for (const link of this.#linksOf[index]) {
        const damage = Math.min(left, link.health)
        link.health -= damage
        left -= damage
        if (link.health > 0) return freed
      }
      freed.set(index, spent)
    }
    return freed
  }

  #connectedGroups(members: number[]): number[][] {
    const seen = new Set<number>([WORLD])
    const groups: number[][] = []
    for (const first of members) {
      if (seen.has(first)) continue
      seen.add(first)
      const group = [first]
      for (const member of group) {
        for (const { a, b, health } of this.#linksOf[member]) {
          const other = a === member ? b : a
          if (health === 0 || seen.has(other)) continue
          seen.add(other)
          group.push(other)
        }
      }
      groups.push(group.sort((a, b) => a - b))
    }
    return groups
  }

  #isHeld(group: number[]): boolean {
    const isSupport = ({ b, health }: Link): boolean => b === WORLD && health > 0
    return group.some((member) => this.#preset.fragments[member].anchored || this.#linksOf[member].some(isSupport))
  }

  #offsetOf(fragment: number, point: Readonly<Vec3>): Vec3 {
    const centre = this.#preset.fragments[fragment].centerOfMass
    return [centre[0] - point[0], centre[1] - point[1], centre[2] - point[2]]
  }
}

const dot = (a: Readonly<Vec3>, b: Readonly<Vec3>): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

/** The zero vector stays zero. */
function unit(v: Readonly<Vec3>): Vec3 {
  const length = Math.sqrt(dot(v, v)) || 1
  return [v[0] / length, v[1] / length, v[2] / length]
}
