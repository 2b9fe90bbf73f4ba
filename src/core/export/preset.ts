import type { Preset, PresetFragment } from '../../runtime/formats/preset.ts'
import { collidersOf, type Colliders } from '../colliders/colliders.ts'
import { defaultImpulse } from './default-impulse.ts'
import { DEFAULT_STRESS, type Settings } from '../formats/settings.ts'
import type { Bond } from '../geometry/bond-faces.ts'
import { inertiaOf, type Symmetric3 } from '../geometry/moments.ts'
import { baseName } from '../import/links.ts'
import { MATERIALS, type MaterialName } from '../materials.ts'
import type { Vec3 } from '../math/vec3.ts'
import type { Fracture, Prop } from '../pipeline/types.ts'
import { clustersOf } from './clusters.ts'
import { INNER_MAPS } from './inner-maps.ts'
import { partNode } from './part-node.ts'

/** Engines keep these figures as float32, so more digits would only lengthen the file. */
const rounded = (value: number): number => Number(value.toPrecision(8)) + 0
const roughly = (value: number): number => Number(value.toPrecision(5)) + 0

export const fragmentName = (index: number): string => `fragment_${String(index).padStart(3, '0')}`

export function propColliders({ statics }: Prop, fracture: Fracture): Colliders {
  return collidersOf(
    fracture,
    statics.map(({ solid }) => solid),
  )
}

/** The content of NAME.fracture.json. The colliders are the slow part, and depend on no physics setting. */
export function presetOf(
  name: string,
  prop: Prop,
  fracture: Fracture,
  colliders = propColliders(prop, fracture),
): Preset {
  const { settings, fragments } = fracture
  const { physics } = settings
  const bondStrengthOf = (material: MaterialName): number =>
    (material === settings.material ? physics.bondStrength : undefined) ?? MATERIALS[material].bondStrength
  const typical = fragments.find(({ material }) => material === settings.material)
  const shared = {
    material: settings.material,
    density: rounded(typical?.density ?? settings.density ?? MATERIALS[settings.material].density),
    bondStrength: bondStrengthOf(settings.material),
  }
  const preset: Preset = {
    format: 'shardwright.fracture',
    version: 1,
    model: `${name}.fractured.glb`,
    intact: `${name}.intact.glb`,
    ...shared,
    pattern: settings.pattern,
    impulse: physics.impulse ?? defaultImpulse(fracture),
    explosionForce: physics.explosionForce,
    friction: physics.friction,
    bounce: physics.bounce,
    debrisLifetime: physics.debrisLifetime,
    stress: physics.stress ?? DEFAULT_STRESS,
    impacts: fracture.impacts,
    fragments: fragments.map(
      ({ volume, mass, centroid, covariance, anchored, support, chip, material, density }, i): PresetFragment => {
        const own = { material, density: rounded(density), bondStrength: bondStrengthOf(material) }
        return {
          node: fragmentName(i),
          volume: rounded(volume),
          mass: rounded(mass),
          centerOfMass: centroid,
          inertia: inertiaOf(covariance, mass).map(rounded) as Symmetric3,
          anchored,
          ...(chip && { chip }),
          ...(support > 0 && { support: rounded(support) }),
          ...Object.fromEntries(
            Object.entries(own).filter(([key, value]) => value !== shared[key as keyof typeof own]),
          ),
          colliders: colliders.fragments[i],
        }
      },
    ),
    bonds: fracture.bonds.map(bondOf),
    statics: prop.statics.map(({ part }, i) => ({
      node: partNode(prop.model.partNames[part], prop.model.partNames),
      colliders: colliders.statics[i],
    })),
    settings: withoutFolders(settings),
    ...(fracture.policyHash !== undefined && { policyHash: fracture.policyHash }),
  }
  const { levels = 1 } = settings
  return levels > 1 ? { ...preset, clusters: clustersOf(preset.fragments, preset.bonds, levels) } : preset
}

/** A project's paths change with where it is saved, and its export must not. */
function withoutFolders(settings: Settings): Settings {
  const { inner, crackMap } = settings
  const names = INNER_MAPS.flatMap((map) => (inner[map] ? [[map, baseName(inner[map])]] : []))
  return {
    ...settings,
    ...(crackMap?.file && { crackMap: { ...crackMap, file: baseName(crackMap.file) } }),
    inner: { ...inner, ...Object.fromEntries(names) },
  }
}

function bondOf({ a, b, area, strength = 1, center, normal, spread }: Bond): Preset['bonds'][number] {
  return {
    a,
    b,
    area: rounded(area),
    ...(strength !== 1 && { strength }),
    center: center.map(rounded) as Vec3,
    normal: normal.map(roughly) as Vec3,
    spread: spread.map(rounded) as Symmetric3,
  }
}
