import { DisjointSets } from '../collections/disjoint-sets.ts'
import type { Bond } from '../geometry/bond-faces.ts'
import { distance } from '../math/vec3.ts'
import type { Body } from './types.ts'

/** A group that touches nothing counts as this many times its weight, so that it is joined late. */
const LOOSE = 20
/** A joint to another material counts for this share of its area. */
const FOREIGN = 0.01
/** The share of the groups that is joined before they are sorted again. */
const ROUND = 0.05

export interface Gathering {
  /** Lists of bodies that stay together whatever the count. */
  wholes: number[][]
  /** Groups come out about equal in these. */
  weights: number[]
  joints: () => Bond[]
}

/** Sorts bodies into at most `count` groups. The lightest joins the neighbour that it fits best, over and over. */
export function gatherNeighbours(bodies: Body[], count: number, gathering: Gathering): number[][] {
  const sets = new DisjointSets(bodies.length)
  const groups = new Set(bodies.keys())
  const weights = [...gathering.weights]
  const contacts = bodies.map(() => new Map<number, number>())
  for (const { a, b, area } of bodies.length > count ? gathering.joints() : []) {
    const fit = bodies[a].material === bodies[b].material ? area : FOREIGN * area
    contacts[a].set(b, fit)
    contacts[b].set(a, fit)
  }

  function join(one: number, other: number): void {
    const [host, guest] = [sets.rootOf(one), sets.rootOf(other)].sort((a, b) => a - b)
    if (!sets.join(host, guest)) return
    groups.delete(guest)
    weights[host] += weights[guest]
    for (const [neighbour, area] of contacts[guest]) {
      contacts[neighbour].delete(guest)
      if (neighbour === host) continue
      contacts[host].set(neighbour, area + (contacts[host].get(neighbour) ?? 0))
      contacts[neighbour].set(host, contacts[host].get(neighbour)!)
    }
  }

  function hostFor(guest: number): number {
    let [host, best] = [-1, -Infinity]
    const isLoose = contacts[guest].size === 0
    for (const other of isLoose ? groups : contacts[guest].keys()) {
      const fit = isLoose
        ? -distance(bodies[other].centroid, bodies[guest].centroid)
        : contacts[guest].get(other)! / weights[other]
      if (other !== guest && fit > best) [host, best] = [other, fit]
    }
    return host
  }

  for (const members of gathering.wholes) for (const member of members) join(members[0], member)
  const weightOf = (group: number): number => weights[group] * (contacts[group].size > 0 ? 1 : LOOSE)
  while (groups.size > count) {
    const lightest = [...groups].sort((a, b) => weightOf(a) - weightOf(b)).slice(0, Math.ceil(ROUND * groups.size))
    for (const group of lightest) if (groups.size > count && groups.has(group)) join(group, hostFor(group))
  }
  const { labels, count: made } = sets.label()
  const lists = Array.from({ length: made }, (): number[] => [])
  labels.forEach((label, body) => lists[label].push(body))
  return lists
}
