// `shardwright/runtime`: what any game ships. It has no dependencies.
export { Structure, type Blow, type Island } from './breaking/structure.ts'
export { nearestVariant } from './breaking/variants.ts'
export type { MassClass, MassTable, PairRule, Shape } from './formats/masses.ts'
export type { Bond, Collider, Impact, Preset, PresetFragment } from './formats/preset.ts'
export type { Contact, Penetration, PushBody, PushBodyOptions } from './push/api.ts'
export { PushWorld } from './push/world.ts'
