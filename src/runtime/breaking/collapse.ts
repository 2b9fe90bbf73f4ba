import { snap } from './crash.ts'
import { otherEnd, WORLD, type Graph } from './graph.ts'
import type { Weight } from './stress/weight.ts'
import { cross, dot, minus, plus, times, unit, type Vec3 } from './vector.ts'

/** A fragment that weight crushes is squeezed out at this speed, in m/s. */
const SQUEEZE = 1
/** What weight brings down is cracked as by a crash at this speed, in m/s, or it would settle as one slab. */
const CRACKING = 2.5
/** And it is tipped, or it would settle as a dry stack: its top moves at this many m/s times the root of its height. */
const TIPPING = 1.6

/** Breaks the bonds that fail under a prop's weight. Returns the velocity of each piece that falls, by its first fragment. */
export function collapse(
  graph: Graph,
  standing: number[],
  weight: Weight,
  failing: number[],
  gravity: Readonly<Vec3>,
): Map<number, Vec3> {
  const velocities = new Map<number, Vec3>()
  // A crack alone would leave the load resting on it, so a bond that is crushed takes a fragment with it.
  for (const bond of failing.filter((each) => weight.isCrushed(each))) {
    const fragment = lighterEndOf(graph, bond)
    velocities.set(fragment, times(SQUEEZE, wayOut(graph, fragment)))
  }
  for (const bond of failing) graph.links[bond].health = 0
  for (const fragment of velocities.keys()) for (const link of graph.linksOf[fragment]) link.health = 0

  const centres = failing.map((bond) => graph.preset.bonds[bond].center!)
  const hinge = times(1 / centres.length, centres.reduce(plus))
  for (const group of graph.groupsOf(standing)) {
    if (group.length === 1 || graph.isHeld(group)) continue
    const velocityAt = tippingOf(graph, group, hinge, unit(times(-1, gravity)))
    snap(graph, group, CRACKING * graph.massOf(group))
    for (const part of graph.groupsOf(group)) velocities.set(part[0], velocityAt(graph.centreOf(part)))
  }
  return velocities
}

/** A group tips across its length, and towards the side on which it overhangs. */
function tippingOf(graph: Graph, group: number[], hinge: Vec3, up: Vec3): (point: Vec3) => Vec3 {
  const level = (v: Vec3): Vec3 => minus(v, times(dot(v, up), up))
  const centre = graph.centreOf(group)
  let [height, along]: [number, Vec3] = [0, [0, 0, 0]]
  for (const member of group) {
    const { centerOfMass } = graph.preset.fragments[member]
    const offset = level(minus(centerOfMass, centre))
    if (dot(offset, offset) > dot(along, along)) along = offset
    height = Math.max(height, dot(minus(centerOfMass, hinge), up))
  }
  const [across, overhang] = [unit(cross(up, along)), unit(level(minus(centre, hinge)))]
  const way = unit(plus(times(dot(across, overhang) < 0 ? -2 : 2, across), overhang))
  const rate = height > 0 ? TIPPING / Math.sqrt(height) : 0
  return (point) => times(rate * Math.max(0, dot(minus(point, hinge), up)), way)
}

function lighterEndOf(graph: Graph, bond: number): number {
  const { a, b } = graph.links[bond]
  const { fragments } = graph.preset
  return graph.isFixed(a) || (!graph.isFixed(b) && fragments[b].mass < fragments[a].mass) ? b : a
}

/** Away from the neighbours that a fragment has left. */
function wayOut(graph: Graph, fragment: number): Vec3 {
  const { fragments } = graph.preset
  let way: Vec3 = [0, 0, 0]
  for (const link of graph.linksOf[fragment]) {
    const other = otherEnd(link, fragment)
    if (other === WORLD || link.health === 0) continue
    way = minus(way, times(link.area, unit(minus(fragments[other].centerOfMass, fragments[fragment].centerOfMass))))
  }
  return unit(way)
}
