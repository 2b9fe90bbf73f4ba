import { Structure } from '../runtime/breaking/structure.ts'
import type { Preset } from '../runtime/formats/preset.ts'

const wholeLoads = new WeakMap<Preset, Float32Array>()

/** For each fragment, the worst stress in its bonds, as a share of the limit. */
export function loadsOf({ fragments, bonds }: Preset, bearer: { load(bond: number): number }): Float32Array {
  const loads = new Float32Array(fragments.length)
  bonds.forEach(({ a, b }, bond) => {
    const load = bearer.load(bond)
    loads[a] = Math.max(loads[a], load)
    loads[b] = Math.max(loads[b], load)
  })
  return loads
}

export function loadsOfWhole(preset: Preset): Float32Array {
  if (!wholeLoads.has(preset)) {
    const structure = new Structure(preset)
    while (!structure.settled) structure.step(0)
    wholeLoads.set(preset, loadsOf(preset, structure))
  }
  return wholeLoads.get(preset)!
}
