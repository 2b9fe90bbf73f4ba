import { healthOf, otherEnd, type Graph, type Link } from './graph.ts'
import { dot, minus, plus, times, unit, type Vec3 } from './vector.ts'

/** A hit in the preset's own space. */
export interface LocalHit {
  point: Readonly<Vec3>
  /** The way it travels, of any length. Without one it bursts outwards from the point. */
  direction?: Readonly<Vec3>
  /** A multiple of the preset's `impulse`. Default 1. */
  strength?: number
}

/** Squared distances along a hit are less by this share, so that it punches through before it spreads. */
const PENETRATION = 0.75
/** The last fragment that a hit frees is this much slower than one at its point. */
const SLOWING = 0.7
/** The first fragment freed flies almost straight. Later ones fan out from the point. */
const LEAST_SPREAD = 0.05
/** A hole is a crater when its walls face the hit by more than this, as a mean cosine. */
const CRATER = 0.1
/** A hit that frees more than this share of the fragments carries on through. */
const LARGEST_CRATER = 0.25
/** The bonds inside a chunk lose this share of their health as it is freed, and the hit pays for that. */
const CHUNK_WEAR = 0.3
/** A chunk costs no more than this many times what the hit has spent, so that pieces grow with their distance. */
const CHUNK_GROWTH = 2
/** Nor more than this share of the hit, so that it frees several. */
const LARGEST_CHUNK = 0.25

/** A hit first takes up to this many chips, if they are nearer than this many other fragments. */
const FIRST_CHIPS = 2
const CHIP_REACH = 12

/** For each fragment that a hit has freed, the share of the impulse that was spent before its turn. */
export type Freed = Map<number, number>

/** Spends an impulse on freeing fragments of `struck`, the nearest first. What is left over weakens the next bond. */
export function spend(graph: Graph, struck: number[], impulse: number, point: Readonly<Vec3>, forward: Vec3): Freed {
  const { fragments } = graph.preset
  const targets = struck
    .filter((index) => !fragments[index].anchored)
    .map((index) => {
      const offset = minus(fragments[index].centerOfMass, point)
      const along = dot(offset, forward)
      return { index, distance: dot(offset, offset) - PENETRATION * along * along }
    })
    .sort((a, b) => a.distance - b.distance || a.index - b.index)
    .map(({ index }) => index)
  const freed: Freed = new Map()
  let left = impulse

  const cut = (links: Link[]): boolean =>
    links.every((link) => {
      const damage = Math.min(left, link.health)
      link.health -= damage
      left -= damage
      return link.health === 0
    })

  /** The largest cluster around a fragment that may be freed now, less what has gone from it. */
  function chunkAround(index: number): number[] | undefined {
    const most = Math.min(left, CHUNK_GROWTH * (impulse - left), LARGEST_CHUNK * impulse)
    for (const level of graph.levels) {
      const cluster = targets.filter((other) => level[other] === level[index] && !freed.has(other))
      const chunk = graph.groupsOf(cluster).find((group) => group.includes(index))!
      const { inner, outer } = graph.linksAround(chunk)
      if (outer.length > 0 && healthOf(outer) + CHUNK_WEAR * healthOf(inner) <= most) return chunk
    }
    return undefined
  }

  for (const index of [...chipsNear(graph, targets), ...targets]) {
    if (freed.has(index)) continue
    const spent = 1 - left / impulse
    const chunk = (fragments[index].chip ? undefined : chunkAround(index)) ?? [index]
    const { inner, outer } = graph.linksAround(chunk)
    if (!cut(outer)) break
    left = Math.max(0, left - CHUNK_WEAR * healthOf(inner))
    for (const link of inner) link.health *= 1 - CHUNK_WEAR
    for (const member of chunk) freed.set(member, spent)
  }
  return freed
}

function chipsNear({ preset }: Graph, targets: number[]): number[] {
  const chips: number[] = []
  for (let i = 0; i < targets.length && i - chips.length < CHIP_REACH && chips.length < FIRST_CHIPS; i++) {
    if (preset.fragments[targets[i]].chip) chips.push(targets[i])
  }
  return chips
}

/** Whether the hole that a hit made is a crater, closed ahead, so that its rubble must burst out backwards. */
export function isBlocked(graph: Graph, freed: Freed, struck: number[], forward: Vec3): boolean {
  if (freed.size > LARGEST_CRATER * struck.length) return false
  const { fragments } = graph.preset
  const present = new Set(struck)
  let [ahead, all] = [0, 0]
  for (const index of freed.keys()) {
    for (const link of graph.linksOf[index]) {
      const other = otherEnd(link, index)
      if (freed.has(other) || !present.has(other)) continue
      ahead += link.area * dot(forward, unit(minus(fragments[other].centerOfMass, fragments[index].centerOfMass)))
      all += link.area
    }
  }
  return ahead > CRATER * all
}

/** The velocity of a piece that lies at `offset` from a hit, which had `spent` a share of itself when it got there. */
export function throwOf(speed: number, ahead: Vec3, offset: Vec3, spent: number): Vec3 {
  const way = unit(plus(ahead, times(LEAST_SPREAD + spent, unit(offset))))
  return times(speed * (1 - SLOWING * spent), way)
}
