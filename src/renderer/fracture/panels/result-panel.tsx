import type { ReactNode } from 'react'
import type { Fracture } from '../../../core/pipeline/types.ts'
import { rampAt, shareOfRange, SIZE_RAMP, sizeRangeOf } from '../../project/colors.ts'
import { FIGURES, METHOD_NAMES, phraseFor, volumeInWords } from '../../project/words.ts'
import { Section, Tooltip, useValue } from '../../ui/index.ts'
import type { Picture } from '../../work/pictures.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { OTHER_POLICY } from '../state/workbench.ts'
import { Snapshots } from './snapshots.tsx'

const BINS = 16

/** What was measured on the real cut: of the break, and of the one beside it. */
export function ResultPanel(): ReactNode {
  const bench = useWorkbench()
  const broken = useValue(bench.breaker.broken)
  const rival = useValue(bench.rival.broken)
  const policyWarning = useValue(bench.breaker.hasOtherPolicy) ? [OTHER_POLICY] : []
  const breaks = broken ? [broken, ...(rival ? [rival] : [])] : []
  const range = sizeRangeOf(breaks.flatMap((each) => each.fracture.fragments))
  return (
    <>
      {breaks.map((each, i) => (
        <Section key={i} title={rival ? METHOD_NAMES[each.fracture.settings.method] : 'Measured'}>
          {i === 0 &&
            [...policyWarning, ...each.fracture.warnings].map((warning) => (
              <p key={warning} className="warning">
                {warning}
              </p>
            ))}
          <Figures {...each} />
          <Histogram fracture={each.fracture} range={range} />
        </Section>
      ))}
      <Snapshots />
    </>
  )
}

function Figures({ fracture, picture }: { fracture: Fracture; picture: Picture }): ReactNode {
  return (
    <ul className="figures" aria-label="Pattern figures">
      {FIGURES.map((figure) => (
        <Tooltip key={figure.key} label={figure.label} tip={figure.tip}>
          <li className={figure.patterns.includes(fracture.settings.pattern) ? 'asked' : undefined}>
            <span>{phraseFor(figure, picture.figures[figure.key])}</span>
            <small>{figure.label}</small>
            <b>{picture.figures[figure.key].toFixed(2).replace('-0.00', '0.00')}</b>
          </li>
        </Tooltip>
      ))}
    </ul>
  )
}

/** Each bar spans the same ratio of volumes. */
function Histogram({ fracture, range }: { fracture: Fracture; range: [number, number] }): ReactNode {
  const counts = Array.from({ length: BINS }, () => 0)
  for (const { volume } of fracture.fragments)
    counts[Math.min(BINS - 1, Math.floor(BINS * shareOfRange(volume, range)))]++
  const edge = (bin: number): string => volumeInWords(range[0] * (range[1] / range[0]) ** (bin / BINS))
  return (
    <figure className="histogram" aria-label="Size histogram">
      <div>
        {counts.map((count, bin) => (
          <i
            key={bin}
            title={`${count} from ${edge(bin)} to ${edge(bin + 1)}`}
            style={{
              height: `${(100 * count) / Math.max(...counts)}%`,
              background: rampAt(SIZE_RAMP, (bin + 0.5) / BINS).getStyle(),
            }}
          />
        ))}
      </div>
      <figcaption className="ends">
        <span>{edge(0)}</span>
        <span>Fragment sizes</span>
        <span>{edge(BINS)}</span>
      </figcaption>
    </figure>
  )
}
