import type { Settings } from '../formats/settings.ts'
import { centerOf } from '../pipeline/break-prop.ts'
import type { Prop } from '../pipeline/types.ts'
import type { Subject } from './practice.ts'

/** A prop's solids, to train on. With settings, every practice break has their pattern, impacts and paint. */
export function subjectsOf({ model, bodies }: Prop, settings?: Settings): Subject[] {
  const wish = settings && {
    pattern: settings.pattern,
    impacts: settings.impacts.length > 0 ? settings.impacts : [{ point: centerOf(bodies), strength: 1 }],
    strokes: settings.strokes,
  }
  return bodies.map(({ solid }) => ({ name: model.name, solid, wish }))
}
