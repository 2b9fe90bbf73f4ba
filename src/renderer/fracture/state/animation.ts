import type { Animation, TimedHit } from '../../../core/formats/animation.ts'
import type { Workbench } from './workbench.ts'

export const HIT_NAMES: Record<TimedHit['kind'], string> = { hit: 'Hit', ball: 'Throw', remove: 'Remove' }

/** What is set back to its default leaves no trace, so a trial does not put the export out of date. */
export function editAnimation(bench: Workbench, label: string, change: (animation: Animation) => unknown): void {
  bench.editSettings(label, (settings) => {
    const animation = (settings.animation ??= {})
    change(animation)
    if (animation.hits?.length === 0) delete animation.hits
    for (const key of Object.keys(animation) as (keyof Animation)[]) {
      if (animation[key] === undefined) delete animation[key]
    }
    if (Object.keys(animation).length === 0) delete settings.animation
  })
}

/** Makes the clicks of the preview part of the project. */
export function keepHits(bench: Workbench): void {
  const clicks = bench.playback.clicks.value
  editAnimation(bench, 'Keep hits', (animation) => (animation.hits = [...(animation.hits ?? []), ...clicks]))
  bench.playback.clicks.value = []
}

/** Bakes what the preview shows. */
export function bakeAnimation(bench: Workbench): Promise<void> {
  keepHits(bench)
  return bench.exporter.bake()
}
