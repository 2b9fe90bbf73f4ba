import type { ReactNode } from 'react'
import { FIGURES, phraseFor } from '../../project/words.ts'
import { Hint, Section, Tooltip, useValue } from '../../ui/index.ts'
import { BETTER, twoPlaces } from '../state/words.ts'
import { useTraining } from './use-training.ts'

/** Breaks vary by chance, so a change of less than this share is called neither better nor worse. */
const NOISE = 0.05

const VERDICTS = {
  better: 'Closer to what you asked for',
  same: 'About as close as before',
  worse: 'Further from what you asked for',
}

function changeOf(before: number, after: number, better: number): keyof typeof VERDICTS {
  const gain = better * (after - before)
  if (Math.abs(gain) <= Math.max(0.02, NOISE * Math.abs(before))) return 'same'
  return gain > 0 ? 'better' : 'worse'
}

export function BeforeAndAfter(): ReactNode {
  const { editor, comparison } = useTraining()
  const before = useValue(() => comparison.before.trial)
  const after = useValue(() => comparison.after.trial)
  const beforeName = useValue(comparison.baseline)?.name
  const isBusy = useValue(() => comparison.isBusy)
  const pattern = useValue(() => editor.project.value.settings.pattern)
  const mesh = useValue(editor.breaker.source)?.model.name
  if (!before || !after) {
    return (
      <Section title="Before and after">
        <Hint>{isBusy ? `Breaking ${mesh}…` : 'There is no break to compare. See the Fracture workspace.'}</Hint>
      </Section>
    )
  }
  const overall = changeOf(before.misfit, after.misfit, -1)
  return (
    <Section title="Before and after">
      <p className={`verdict ${overall}`}>{VERDICTS[overall]}</p>
      <ul className="changes" aria-label="Figures before and after" aria-busy={isBusy}>
        <Change
          label="Distance from target"
          tip="How far the fragments are from the size and shape wanted where they lie. 0 is on target."
          phrase="Lower is better"
          values={[before.misfit, after.misfit]}
          better={-1}
        />
        {FIGURES.filter(({ key, patterns }) => patterns.includes(pattern) || key === 'elongation').map((figure) => (
          <Change
            key={figure.key}
            label={figure.label}
            tip={figure.tip}
            phrase={phraseFor(figure, after.figures[figure.key])}
            values={[before.figures[figure.key], after.figures[figure.key]]}
            better={BETTER[figure.key]}
          />
        ))}
      </ul>
      <Hint>
        Measured on the project's own break of {mesh}. Before is with the policy “{beforeName}”.
      </Hint>
    </Section>
  )
}

interface ChangeProps {
  label: string
  tip: string
  phrase: string
  values: [before: number, after: number]
  better: number
}

function Change({ label, tip, phrase, values: [before, after], better }: ChangeProps): ReactNode {
  const change = changeOf(before, after, better)
  return (
    <Tooltip label={label} tip={tip}>
      <li className={change}>
        <span>{label}</span>
        <span className="values">
          {twoPlaces(before)} → <b>{twoPlaces(after)}</b>
        </span>
        <small>
          {phrase}
          {change !== 'same' && <em>{change}</em>}
        </small>
      </li>
    </Tooltip>
  )
}
