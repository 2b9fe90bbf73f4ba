import { boxed } from '../../core/fragment/contact.ts'
import { LOOKS } from '../../core/looks/index.ts'
import { PATTERNS, type Pattern } from '../../core/materials.ts'
import { paintedBalls, touches } from '../../core/pipeline/painted.ts'
import type { Fracture, Fragment } from '../../core/pipeline/types.ts'
import { patternFigures, type PatternFigures } from '../../core/target/figures.ts'
import { coverage, paintedFineness } from '../../core/target/paint.ts'

/** Fewer fragments than this show no pattern. */
const FEWEST = 4

/** For each fragment, whether no pattern shaped it: it is a chip, or was painted to stay whole. */
export function exemptIn({ fragments, settings }: Fracture): boolean[] {
  // No other fragment reaches into a ball, so its core tells which one holds it.
  const cores = paintedBalls(settings.strokes, 'whole').map(({ center, radius }) => ({ center, radius: radius / 4 }))
  return fragments.map(({ solid, chip }) => {
    const box = cores.length > 0 && boxed(solid)
    return chip === true || (box && cores.some((core) => touches(box, core)))
  })
}

/**
 * How well each pattern came out where it was asked for, the prop's own first. A fragment under Finer paint counts as
 * that much larger, and one that follows a painted grain does not count.
 */
export function paintedFigures(fracture: Fracture): { pattern: Pattern; figures: PatternFigures }[] {
  const { fragments, impacts } = fracture
  const { strokes, pattern: base } = fracture.settings
  const exempt = exemptIn(fracture)
  const judged = fragments
    .filter(({ centroid }, i) => !exempt[i] && coverage(strokes, 'grain', centroid) < 0.5)
    .map((each) => ({ ...each, volume: each.volume * paintedFineness(strokes, each.centroid) }))
  function patternOf({ centroid, look }: Fragment): Pattern {
    const asked = PATTERNS.find((pattern) => coverage(strokes, pattern, centroid) >= 0.5) ?? base
    // Splinters follow their grain, so only their size can follow the impact.
    return asked === 'radial' && LOOKS[look].hasGrain ? 'normal' : asked
  }
  const regions = [...new Set([base, ...PATTERNS])]
    .map((pattern) => ({ pattern, own: judged.filter((each) => patternOf(each) === pattern) }))
    .filter(({ own }) => own.length >= FEWEST)
  return (regions.length > 0 ? regions : [{ pattern: base, own: judged.length > 0 ? judged : fragments }]).map(
    ({ pattern, own }) => ({ pattern, figures: patternFigures(own, impacts) }),
  )
}
