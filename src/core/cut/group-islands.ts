import { distance } from '../math/vec3.ts'
import type { Island } from './islands.ts'

/** A piece under this share of the median one is a crumb, and joins a neighbour. */
const CRUMB = 0.02
/** A loose part of at least this share of the median piece deserves to be a piece of its own. */
const SIZEABLE = 0.25

/** The islands that make one piece. */
export interface Group {
  /** The island that the others joined. */
  core: Island
  members: number[]
  volume: number
  contacts: Map<Group, number>
}

/**
 * Gathers islands into `count` groups, or fewer if there are too few worth keeping. Each cell's largest island stays,
 * and the others join the neighbour with which they share most area, so that every piece is connected.
 * `surrounds` tells whether one island lies around another, a cavity. `typical` is a piece's volume, if not the median cell's.
 * `cores` are the islands that stay, if not each cell's largest.
 */
export function groupIslands(
  islands: Island[],
  count: number,
  surrounds: (outer: number, inner: number) => boolean,
  { typical, cores }: { typical?: number; cores?: number[] } = {},
): Group[] {
  const all = islands.map((core, i): Group => ({ core, members: [i], volume: core.volume, contacts: new Map() }))
  for (const group of all) for (const [other, area] of group.core.contacts) group.contacts.set(all[other], area)
  const groups = new Set(all)

  function join(guest: Group, host: Group): void {
    groups.delete(guest)
    for (const member of guest.members) host.members.push(member)
    host.volume += guest.volume
    for (const [other, area] of guest.contacts) {
      other.contacts.delete(guest)
      if (other === host) continue
      const total = area + (host.contacts.get(other) ?? 0)
      host.contacts.set(other, total)
      other.contacts.set(host, total)
    }
  }

  const cells = new Map<number, Group[]>()
  for (const group of all.toSorted((a, b) => a.volume - b.volume)) {
    cells.set(group.core.cell, cells.get(group.core.cell) ?? [])
    cells.get(group.core.cell)!.push(group)
  }
  for (const rising of cells.values()) {
    for (const cavity of rising.filter(({ volume, contacts }) => volume < 0 && contacts.size === 0)) {
      const roomy = rising.filter(({ core }) => core.volume > -cavity.volume)
      const host = roomy.length > 1 ? roomy.find(({ members }) => surrounds(members[0], cavity.members[0])) : roomy[0]
      if (host) join(cavity, host)
    }
  }

  const largest = [...cells.values()].map((rising) => rising.at(-1)!).sort((a, b) => a.volume - b.volume)
  const median = typical ?? largest[largest.length >> 1].volume
  const keepers = new Set(
    cores?.map((island) => all[island]) ?? largest.filter(({ volume }) => volume > CRUMB * median),
  )

  function absorb(guest: Group): void {
    keepers.delete(guest)
    const { contacts, core } = guest
    const host =
      best(contacts.keys(), (other) => contacts.get(other)!) ??
      best(keepers, (other) => -distance(other.core.centroid, core.centroid))
    if (host) join(guest, host)
  }

  const smallestFirst = (some: Iterable<Group>): Group[] => [...some].sort((a, b) => a.volume - b.volume)
  for (const stray of smallestFirst(groups)) {
    if (keepers.has(stray) || (groups.size <= count && stray.volume > CRUMB * median)) continue
    if (stray.contacts.size === 0 && stray.volume > SIZEABLE * median) keepers.add(stray)
    else absorb(stray)
  }
  // Loose parts took places of their own. Pieces that can join a neighbour make way first.
  for (const needsContact of [true, false]) {
    for (const group of smallestFirst(groups)) {
      if (groups.size > count && (group.contacts.size > 0 || !needsContact)) absorb(group)
    }
  }
  return [...groups]
}

function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let winner: Item | undefined
  let highest = -Infinity
  for (const item of items) {
    const value = score(item)
    if (value > highest) [winner, highest] = [item, value]
  }
  return winner
}
