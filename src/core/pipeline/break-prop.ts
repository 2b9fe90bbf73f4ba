import { bondsOf } from '../cut/bonds.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed, contactArea, type Boxed } from '../fragment/contact.ts'
import type { Bond } from '../geometry/bond-faces.ts'
import { boundsOf, diagonalOf, surfaceArea } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { MATERIALS } from '../materials.ts'
import { add, normalize, scale, subtract, type Vec3 } from '../math/vec3.ts'
import { policyHash, type Policy } from '../policy/policy.ts'
import { cutBody } from './cut-body.ts'
import { lookOf, withLooks } from './chosen-looks.ts'
import { paintedBalls, touches } from './painted.ts'
import type { Body, Fracture, Fragment, Progress, Prop } from './types.ts'

/** Parts this close, as a share of the model's size, hold on to each other. */
const TOUCHING = 1e-3

/** Breaks a prop as the settings ask. Only the `policy` method needs a policy. */
export function breakProp(prop: Prop, settings: Settings, policy: Policy | undefined, progress?: Progress): Fracture {
  const { bodies, model } = prop
  const impacts = settings.impacts.length > 0 ? settings.impacts : [{ point: centerOf(bodies), strength: 1 }]
  const counts = shareOut(settings.fragments, bodies)
  const anchors = paintedBalls(settings.strokes, 'anchor')
  const statics = prop.statics.map(({ solid }) => boxed(solid))
  const gap = TOUCHING * diagonalOf(boundsOf(model.positions))
  const densities = densitiesOf(bodies, settings)
  const fragments: Fragment[] = []
  const boxes: Boxed[] = []
  const bonds: Bond[] = []

  bodies.forEach((body, i) => {
    const { solid, material = settings.material } = body
    const look = lookOf(body, settings, policy)
    progress?.('Planning', i / bodies.length)
    const own = { ...settings, impacts, look, fragments: counts[i] }
    const pieces = cutBody(solid, own, policy, { onPlanned: () => progress?.('Cutting', (i + 0.5) / bodies.length) })
    const first = fragments.length
    for (const bond of bondsOf(pieces)) bonds.push({ ...bond, a: first + bond.a, b: first + bond.b })
    for (const piece of pieces) {
      const box = boxed(piece)
      const moments = momentsOf(piece)
      for (let other = 0; other < first; other++) {
        const area = bondArea(box, boxes[other], gap)
        if (area > 0)
          bonds.push({
            a: other,
            b: fragments.length,
            ...squareFace(fragments[other].centroid, moments.centroid, area),
          })
      }
      boxes.push(box)
      fragments.push({
        solid: piece,
        ...moments,
        material,
        look,
        density: densities[i],
        mass: densities[i] * moments.volume,
        anchored: anchors.some((ball) => touches(box, ball)),
        support: statics.reduce((sum, other) => sum + contactArea(box, other, gap), 0),
      })
    }
  })
  const hash = policy && settings.method === 'policy' ? policyHash(policy) : undefined
  return {
    settings: withLooks(settings, policy),
    impacts,
    fragments,
    bonds,
    policyHash: hash,
    warnings: warningsFor(prop, settings, fragments.length),
  }
}

export function centerOf(bodies: Body[]): Vec3 {
  const total = bodies.reduce((sum, { volume }) => sum + volume, 0)
  return bodies.map(({ centroid, volume }) => scale(centroid, volume / total)).reduce(add)
}

/** By surface, not by volume, so that a pane gets its share beside a beam. Each body gets at least one. */
function shareOut(count: number, bodies: Body[]): number[] {
  if (bodies.length === 1) return [count]
  const areas = bodies.map(({ solid }) => surfaceArea(solid))
  const counts = bodies.map(() => 1)
  for (let given = bodies.length; given < count; given++) {
    const needs = areas.map((area, i) => area / (counts[i] + 0.5))
    counts[needs.indexOf(Math.max(...needs))]++
  }
  return counts
}

function densitiesOf(bodies: Body[], { density, material, totalMass }: Settings): number[] {
  const densities = bodies.map((body) =>
    body.material ? MATERIALS[body.material].density : (density ?? MATERIALS[material].density),
  )
  const mass = bodies.reduce((sum, { volume }, i) => sum + volume * densities[i], 0)
  return totalMass ? densities.map((each) => (each * totalMass) / mass) : densities
}

/** Between fragments of two bodies. One that is sunk into the other holds by no more than half of its surface. */
function bondArea(a: Boxed, b: Boxed, gap: number): number {
  const area = Math.max(contactArea(a, b, gap), contactArea(b, a, gap))
  return area && Math.min(area, surfaceArea(a.solid) / 2, surfaceArea(b.solid) / 2)
}

/** A square of the given area, halfway between two centres and facing from one to the other. */
function squareFace(from: Vec3, to: Vec3, area: number): Omit<Bond, 'a' | 'b'> {
  const normal = normalize(subtract(to, from))
  const [x, y, z] = normal
  const spread = [1 - x * x, 1 - y * y, 1 - z * z, -x * y, -x * z, -y * z].map((share) => (share * area) / 12)
  return { area, center: scale(add(from, to), 0.5), normal, spread: spread as Bond['spread'] }
}

function warningsFor({ model }: Prop, settings: Settings, count: number): string[] {
  const warnings = settings.parts
    .filter(({ name }) => !model.partNames.includes(name))
    .map(({ name }) => `${model.name} has no part named "${name}", so the setting for it does nothing.`)
  if (count !== settings.fragments) {
    const cause = count < settings.fragments ? 'no more of it may be split' : 'each material needs a piece of its own'
    warnings.push(
      `${model.name} broke into ${count} piece${count > 1 ? 's' : ''}, not ${settings.fragments}: ${cause}.`,
    )
  }
  return warnings
}
