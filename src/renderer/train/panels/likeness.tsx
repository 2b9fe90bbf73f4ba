import type { ReactNode } from 'react'
import { FIGURE_NAMES, FIGURES, gapsBetween, meanOf, valueAt } from '../../../core/likeness/figures.ts'
import type { FigureName, Histograms } from '../../../core/likeness/figures.ts'
import { Hint, Section, Tooltip, useValue } from '../../ui/index.ts'
import { twoPlaces } from '../state/words.ts'
import { useTraining } from './use-training.ts'

/** One break differs from the next by about this gap. */
const CLOSE = 0.06

/** One number for a figure, in the unit that its tip speaks of. */
function inWords(histograms: Histograms, name: FigureName): string {
  const mean = meanOf(histograms, name)
  if (name === 'size') {
    const squares = histograms.size.map((share, bin) => share * (valueAt(FIGURES.size, bin) - mean) ** 2)
    // Sharing each sample between two bins adds a sixth of their spacing, squared.
    const added = (valueAt(FIGURES.size, 1) - FIGURES.size.low) ** 2 / 6
    return twoPlaces(Math.sqrt(Math.max(0, squares.reduce((a, b) => a + b) - added)))
  }
  if (name === 'neighbours' || name === 'slenderness') return twoPlaces(Math.exp(mean))
  if (name === 'curve' || name === 'roughness') return `${(100 * mean).toFixed(1)}%`
  return FIGURES[name].high >= 90 ? `${Math.round(mean)}°` : twoPlaces(mean)
}

export function Likeness(): ReactNode {
  const { teaching } = useTraining()
  const example = useValue(teaching.finding)?.example
  const figures = useValue(() => teaching.imitation)?.figures
  if (!example) return null
  const gaps = figures && gapsBetween(figures, example.figures)
  return (
    <Section title="Likeness">
      <table className="likeness" aria-label="Figures of the example and the break">
        <thead>
          <tr>
            <th>Figure</th>
            <th>Example</th>
            <th>Break</th>
          </tr>
        </thead>
        <tbody>
          {FIGURE_NAMES.map((name) => (
            <Tooltip key={name} label={FIGURES[name].label} tip={FIGURES[name].tip}>
              <tr>
                <td>{FIGURES[name].label}</td>
                <td>{inWords(example.figures, name)}</td>
                <td className={gaps && (gaps[name] < CLOSE ? 'better' : 'worse')}>
                  {figures && inWords(figures, name)}
                </td>
              </tr>
            </Tooltip>
          ))}
        </tbody>
      </table>
      {figures && <Hint>Green figures are as near as one break is to the next.</Hint>}
    </Section>
  )
}
