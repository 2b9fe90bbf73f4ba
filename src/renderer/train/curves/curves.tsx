import { useMemo, type ReactNode } from 'react'
import type { Scores } from '../../../core/formats/policy.ts'
import { FIGURES as LIKENESS } from '../../../core/likeness/figures.ts'
import { PATTERNS, type Pattern } from '../../../core/materials.ts'
import type { Diagnostics } from '../../../core/training/ppo.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { FIGURES } from '../../project/words.ts'
import { EmptyState, Hint, Key, Tabs, useValue } from '../../ui/index.ts'
import { useTraining } from '../panels/use-training.ts'
import type { Update } from '../state/training.ts'
import { BETTER } from '../state/words.ts'
import { Chart, type ChartProps, type Curve } from './chart.tsx'

const ACCENT = '#f0a44b'
const PALE = '#dfe2e7'
/** The figures in which the network has most say. */
const CHARTED = ['slenderness', 'sharpness', 'direction', 'corner'] as const

const DIAGNOSTICS: Record<keyof Diagnostics, Omit<ChartProps, 'curves'>> = {
  policyLoss: { title: 'Policy loss', hint: 'What is lowered', tip: "PPO's clipped objective, negated." },
  klDivergence: {
    title: 'KL divergence',
    hint: 'Size of a change',
    tip: 'How far an update moved the policy, in nats.',
  },
  clipFraction: {
    title: 'Clip fraction',
    hint: 'Changes held back',
    tip: 'The share of experiences whose probability changed by more than epsilon. If high, lower the learning rate.',
  },
  entropy: {
    title: 'Entropy',
    hint: 'How it explores',
    tip: 'Of the noise on the actions, in nats. Beta holds it up.',
  },
  gradientNorm: { title: 'Gradient norm', hint: 'Before clipping', tip: 'The length of the gradient.' },
  learningRate: { title: 'Learning rate', hint: 'By the schedule', tip: "Adam's step size." },
}

export function Curves(): ReactNode {
  return (
    <Tabs
      label="Curves"
      tabs={[
        { title: 'Progress', content: <ProgressCharts /> },
        { title: 'Advanced', content: <DiagnosticCharts /> },
      ]}
    />
  )
}

function ProgressCharts(): ReactNode {
  const { first, updates } = useValue(useTraining().progress)
  const patterns = useMemo(() => PATTERNS.filter((pattern) => first?.figures[pattern]), [first])
  const charts = useMemo(() => first && progressCharts(first, updates, patterns), [first, updates, patterns])
  return (
    <ChartRow charts={charts}>
      {patterns.map((pattern) => (
        <Key key={pattern} color={BRUSH_INFO[pattern].color}>
          {BRUSH_INFO[pattern].label}
        </Key>
      ))}
      <Hint>Dots are tests, faint lines are practice, by update.</Hint>
    </ChartRow>
  )
}

function progressCharts(first: Scores, updates: Update[], patterns: Pattern[]): ChartProps[] {
  const curvesOf = (color: string, read: (scores: Scores) => number | undefined): Curve[] => [
    { color, isFaint: true, values: [undefined, ...updates.map(read)] },
    { color, isSparse: true, values: [read(first), ...updates.map(({ test }) => test && read(test))] },
  ]
  const reward = {
    title: 'Reward',
    hint: 'Higher is better',
    tip: 'How much nearer the policy brings a break to what the recipe asks. Once it levels off, training is done.',
    curves: curvesOf(ACCENT, (scores) => scores.reward),
  }
  if (first.likeness) {
    const gaps = CHARTED.map((name) => ({
      title: LIKENESS[name].label,
      hint: 'Gap to the example',
      tip: LIKENESS[name].tip,
      curves: curvesOf(PALE, (scores) => scores.likeness?.[name]),
    }))
    return [{ ...reward, tip: "1 less the mean gap between a break's figures and the example's." }, ...gaps]
  }
  const figures = FIGURES.map(({ key, label, tip, patterns: judged }) => ({
    title: label,
    hint: BETTER[key] ? `${BETTER[key] > 0 ? 'Higher' : 'Lower'} is better` : 'Length over width',
    tip,
    // A grain stretches the pieces of any pattern.
    curves: patterns
      .filter((pattern) => judged.includes(pattern) || key === 'elongation')
      .flatMap((pattern) => curvesOf(BRUSH_INFO[pattern].color, (scores) => scores.figures[pattern]?.[key])),
  }))
  return [reward, ...figures.filter(({ curves }) => curves.length > 0)]
}

function DiagnosticCharts(): ReactNode {
  const { updates } = useValue(useTraining().progress)
  const last = updates.at(-1)
  const charts = Object.entries(DIAGNOSTICS).map(([key, words]) => {
    const values = updates.map(({ diagnostics }) => diagnostics[key as keyof Diagnostics])
    return { ...words, curves: [{ color: PALE, values: [undefined, ...values] }] }
  })
  return (
    <ChartRow charts={last && charts}>
      {last && (
        <Hint>
          Diagnostics of PPO, the learning method, by update. {last.experiences.toLocaleString('en-US')} experiences,{' '}
          {Math.round(last.experiences / last.seconds).toLocaleString('en-US')} a second.
        </Hint>
      )}
    </ChartRow>
  )
}

function ChartRow({ charts, children }: { charts?: ChartProps[]; children: ReactNode }): ReactNode {
  if (!charts) return <EmptyState title="No curves yet">They show how the policy improves as it trains.</EmptyState>
  return (
    <div className="charts">
      {charts.map((chart) => (
        <Chart key={chart.title} {...chart} />
      ))}
      <div className="chart-notes">{children}</div>
    </div>
  )
}
