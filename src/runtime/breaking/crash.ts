import { healthOf, type Graph, type Link } from './graph.ts'
import { dot, minus, sortedLengthwise, type Vec3 } from './vector.ts'

const MOST_LEVERAGE = 3

/** Spends an impulse on snapping a group in two, and then the heaviest part again, until one holds and is weakened. */
export function snap(graph: Graph, group: number[], impulse: number): void {
  let left = impulse
  const parts = graph.groupsOf(group).map((members) => ({ members, mass: graph.massOf(members) }))
  while (parts.length > 0) {
    const heaviest = parts.reduce((best, { mass }, i) => (mass > parts[best].mass ? i : best), 0)
    const [{ members }] = parts.splice(heaviest, 1)
    if (members.length === 1) continue
    const crack = crackAcross(graph, members)
    const cost = healthOf(crack) / leverageOn(graph, members, crack)
    for (const link of crack) link.health *= Math.max(0, 1 - left / cost)
    if (cost > left) return
    left -= cost
    for (const part of graph.groupsOf(members)) parts.push({ members: part, mass: graph.massOf(part) })
  }
}

/** A long thing snaps more easily than a stout one. */
function leverageOn(graph: Graph, members: number[], crack: Link[]): number {
  const centre = graph.centreOf(members)
  const reach = members.reduce((most, member) => {
    const offset = minus(graph.preset.fragments[member].centerOfMass, centre)
    return Math.max(most, dot(offset, offset))
  }, 0)
  return Math.min(MOST_LEVERAGE, Math.max(1, Math.sqrt(reach / crack.reduce((sum, { area }) => sum + area, 0))))
}

/** The bonds across the middle of a group's length. They run between the largest clusters that it has several of. */
function crackAcross(graph: Graph, members: number[]): Link[] {
  const level = graph.levels.find((clusters) => members.some((member) => clusters[member] !== clusters[members[0]]))
  const units = graph.groupsOf(members, ({ a, b }) => level !== undefined && level[a] === level[b])
  const centres = units.map((unit): Vec3 => graph.centreOf(unit))
  const order = sortedLengthwise([...units.keys()], centres)
  const side = [...units[order[0]]]
  let short = graph.massOf(members) / 2 - graph.massOf(side)
  for (const next of order.slice(1, -1)) {
    const mass = graph.massOf(units[next])
    if (mass > 2 * short) break
    side.push(...units[next])
    short -= mass
  }
  return graph.linksAround(side).outer
}
