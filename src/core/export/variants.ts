import type { ExportOptions } from '../formats/export-options.ts'
import type { Settings } from '../formats/settings.ts'

export interface Variant {
  /** Such as wall.impact-2 or wall.seed-7. */
  name: string
  settings: Settings
}

/** The breaks to export for a game that picks one at the hit. With nothing to vary, the one break under its own name. */
export function variantsOf(name: string, settings: Settings, { perImpact, seeds }: ExportOptions): Variant[] {
  const struck =
    perImpact && settings.impacts.length > 0
      ? settings.impacts.map((impact, i) => ({
          name: `${name}.impact-${i + 1}`,
          settings: { ...settings, impacts: [impact] },
        }))
      : [{ name, settings }]
  if (seeds === undefined) return struck
  return struck.flatMap((variant) =>
    Array.from({ length: seeds }, (_, i) => {
      const seed = (settings.seed + i) >>> 0
      return { name: `${variant.name}.seed-${seed}`, settings: { ...variant.settings, seed } }
    }),
  )
}
