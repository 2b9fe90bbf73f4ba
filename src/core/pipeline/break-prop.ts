import { fuse } from '../blocks/fuse.ts'
import { jointsAmong, type Member } from '../blocks/joints.ts'
import { withChips } from '../cracking/chips.ts'
import { bondsOf } from '../cut/bonds.ts'
import type { Settings } from '../formats/settings.ts'
import { boxed, contactArea } from '../fragment/contact.ts'
import { stitched } from '../fragment/stitch.ts'
import { momentsOf } from '../geometry/moments.ts'
import { LOOKS } from '../looks/index.ts'
import { MATERIALS, type MaterialName } from '../materials.ts'
import { add, scale, type Vec3 } from '../math/vec3.ts'
import { policyHash, type Policy } from '../policy/policy.ts'
import { allot, touchingGap, type Lot } from './allot.ts'
import { anchorTest } from './anchors.ts'
import { withinBudget } from './budget.ts'
import { lookOf, withLooks } from './chosen-looks.ts'
import { cutBody } from './cut-body.ts'
import { grainFieldOf } from './grain.ts'
import { paintedBalls } from './painted.ts'
import type { Body, Fracture, Fragment, Progress, Prop } from './types.ts'
import { correctionsFor, warningsFor } from './warnings.ts'

/** A joint between parts, bricks or stones has this share of their own strength. */
const JOINT_STRENGTH = 0.3

/** Breaks a prop as the settings ask. Only the `policy` method needs a policy. */
export function breakProp(prop: Prop, settings: Settings, policy: Policy | undefined, progress?: Progress): Fracture {
  return withinBudget(prop, settings.maxTriangles, (finest) => breakInDetail(prop, settings, policy, finest, progress))
}

function breakInDetail(
  prop: Prop,
  settings: Settings,
  policy: Policy | undefined,
  finest: number,
  progress?: Progress,
): Fracture {
  const impacts = settings.impacts.length > 0 ? settings.impacts : [{ point: centerOf(prop.bodies), strength: 1 }]
  const lots = allot(prop, settings, impacts)
  const densities = densitiesOf(lots, settings)
  const anchorOf = anchorTest(prop, settings)
  const statics = prop.statics.map(({ solid }) => boxed(solid))
  const gap = touchingGap(prop)
  const fragments: Fragment[] = []
  const members: Member[] = []
  const bonds: Fracture['bonds'] = []
  let faintlyAnchored = 0

  const leads = lots.map(({ bodies }) => bodies.reduce((a, b) => (b.volume > a.volume ? b : a)))
  const looks = leads.map((body) => lookOf(body, settings, policy))
  const grains = leads.map(({ solid }) => grainFieldOf(solid, settings.strokes, prop.model))
  const cuts = lots.map(({ bodies, count }, i) => {
    progress?.('Planning', i / lots.length)
    // Parts of one shape must not all break alike.
    const seed = prop.isJointed ? (settings.seed + 7919 * i) >>> 0 : settings.seed
    const solid = bodies.length > 1 ? fuse(bodies.map((body) => body.solid)) : leads[i].solid
    // With no impact, a taught look has no fine zone.
    const own = looks[i] === 'taught' ? settings.impacts : impacts
    return cutBody(solid, { ...settings, impacts: own, look: looks[i], seed, fragments: count }, policy, {
      grainAt: grains[i],
      finest,
      isOneOfMany: prop.isJointed,
      onPlanned: () => progress?.('Cutting', (i + 0.5) / lots.length),
    })
  })

  withChips(cuts, settings.chips ?? 0, settings.seed, paintedBalls(settings.strokes, 'whole')).forEach((pieces, i) => {
    const [body, look, { reach }] = [leads[i], looks[i], lots[i]]
    const first = fragments.length
    for (const bond of bondsOf(pieces)) bonds.push({ ...bond, a: first + bond.a, b: first + bond.b })
    const isFlat = look === 'plain' && !pieces.some(({ isChip }) => isChip)
    for (const solid of isFlat ? pieces : stitched(pieces)) {
      const box = boxed(solid)
      const moments = momentsOf(solid)
      const anchor = anchorOf(box)
      if (anchor === 'edge') faintlyAnchored++
      members.push({ solid, reach, family: i })
      fragments.push({
        solid,
        ...moments,
        material: body.material ?? settings.material,
        look,
        grain: LOOKS[look].hasGrain ? grains[i](moments.centroid) : undefined,
        density: densities[i],
        mass: densities[i] * moments.volume,
        anchored: anchor !== undefined && !solid.isChip,
        ...(solid.isChip && { chip: true }),
        support: statics.reduce((sum, other) => sum + contactArea(box, other, gap), 0),
      })
    }
  })
  for (const joint of jointsAmong(members)) bonds.push(prop.isJointed ? { ...joint, strength: JOINT_STRENGTH } : joint)
  return {
    settings: withLooks(settings, policy),
    impacts,
    fragments,
    bonds,
    policyHash: policy && settings.method === 'policy' ? policyHash(policy) : undefined,
    warnings: warningsFor(prop, settings, fragments, bonds.length),
    corrections: correctionsFor(prop, settings, faintlyAnchored),
  }
}

export function centerOf(bodies: Body[]): Vec3 {
  const total = bodies.reduce((sum, { volume }) => sum + volume, 0)
  return bodies.map(({ centroid, volume }) => scale(centroid, volume / total)).reduce(add)
}

/** For each lot. One of several materials gets their mean, so that no mass is lost. */
function densitiesOf(lots: Lot[], { density, material, totalMass }: Settings): number[] {
  const densityOf = (own?: MaterialName): number =>
    own ? MATERIALS[own].density : (density ?? MATERIALS[material].density)
  const mixed = ({ material: own, mortar }: Body): number =>
    densityOf(own) + (mortar ? mortar.share * (densityOf(mortar.material) - densityOf(own)) : 0)
  const volumes = lots.map(({ bodies }) => bodies.reduce((sum, { volume }) => sum + volume, 0))
  const densities = lots.map(({ bodies }, i) =>
    bodies.reduce(
      (mean, body) => mean + ((mixed(body) - mixed(bodies[0])) * body.volume) / volumes[i],
      mixed(bodies[0]),
    ),
  )
  const mass = volumes.reduce((sum, volume, i) => sum + volume * densities[i], 0)
  return totalMass ? densities.map((each) => (each * totalMass) / mass) : densities
}
