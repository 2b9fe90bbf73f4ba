import type { Bond, Cluster, PresetFragment } from '../../runtime/formats/preset.ts'
import { pow } from '../math/portable.ts'

interface Group {
  members: number[]
  /** Its fragments, chips not counted. */
  size: number
  /** How firmly it is bonded to each neighbour. */
  ties: Map<Group, number>
}

/**
 * The levels above the fragments, the coarsest first. Each has the same number of times fewer clusters than the next.
 * They come of joining the smallest group to the neighbour that holds it best, again and again, so every cluster is
 * connected and weak joints end up between clusters.
 */
export function clustersOf(fragments: PresetFragment[], bonds: Bond[], levels: number): Cluster[] {
  const groups = fragments.map(({ chip }, i): Group => ({ members: [i], size: chip ? 0 : 1, ties: new Map() }))
  for (const { a, b, area, strength = 1 } of bonds) tie(groups[a], groups[b], area * strength)
  const count = fragments.filter(({ chip }) => !chip).length
  const remaining = new Set(groups)
  const partitions: number[][][] = []
  for (let level = levels - 1; level > 0; level--) {
    const wanted = Math.max(2, Math.round(pow(count, level / levels)))
    while (remaining.size > wanted && joinSmallest(remaining));
    partitions.unshift([...remaining].map(({ members }) => members.toSorted((a, b) => a - b)))
  }

  const clusters: Cluster[] = []
  const latest = fragments.map(() => -1)
  partitions.forEach((partition, depth) => {
    for (const members of partition.sort((a, b) => a[0] - b[0])) {
      clusters.push({ level: depth + 1, parent: latest[members[0]], fragments: members })
      for (const member of members) latest[member] = clusters.length - 1
    }
  })
  return clusters
}

/** Returns false if no two groups touch. */
function joinSmallest(groups: Set<Group>): boolean {
  let smallest: Group | undefined
  for (const group of groups) if (group.ties.size > 0 && group.size < (smallest?.size ?? Infinity)) smallest = group
  if (!smallest) return false
  const { members, size, ties } = smallest
  // A chip goes with its firmest neighbour. Anything larger prefers a small one, which keeps clusters even.
  const pull = ([other, firmness]: [Group, number]): number => (size === 0 ? firmness : firmness / (size + other.size))
  const [host] = [...ties].reduce((best, next) => (pull(next) > pull(best) ? next : best))
  host.members.push(...members)
  host.size += size
  for (const [other, firmness] of ties) {
    other.ties.delete(smallest)
    if (other !== host) tie(host, other, firmness)
  }
  return groups.delete(smallest)
}

function tie(a: Group, b: Group, firmness: number): void {
  const sum = (a.ties.get(b) ?? 0) + firmness
  a.ties.set(b, sum)
  b.ties.set(a, sum)
}
