import type { ReactNode } from 'react'
import type { Fracture } from '../../../core/pipeline/types.ts'
import { rampAt, shareOfRange, SIZE_RAMP, sizeRangeOf } from '../../project/colors.ts'
import { FIGURES, METHOD_NAMES, phraseFor, volumeInWords } from '../../project/words.ts'
import { Hint, More, Section, Select, Tooltip, useValue } from '../../ui/index.ts'
import type { Picture } from '../../work/pictures.ts'
import { useWorkbench } from '../stage/use-workbench.ts'
import { RIVALS } from '../state/rival.ts'
import { OTHER_POLICY } from '../state/workbench.ts'
import { useBound } from './bind.ts'
import { Snapshots } from './snapshots.tsx'

const BINS = 16

/** What was measured on the real cut: of the break, and of the one beside it. */
export function ResultPanel(): ReactNode {
  const bench = useWorkbench()
  const broken = useValue(bench.breaker.broken)
  const rival = useValue(bench.rival.broken)
  const method = useBound(bench.rival.method)
  const isPreview = useValue(bench.playback.isOn)
  const isByPart = useValue(bench.breaker.prop)?.isJointed && broken?.fracture.settings.onePerPart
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
          {isByPart ? <Hint>Each part, brick or stone is one fragment.</Hint> : <Figures picture={each.picture} />}
          <Histogram fracture={each.fracture} range={range} />
          <More of="figures">
            <Figures picture={each.picture} others />
          </More>
        </Section>
      ))}
      <Section title="Compare" collapsed={method.value === 'none'}>
        <Select
          bare
          label="Compare"
          tip="Shows the same settings cut by another method, side by side."
          disabled={isPreview}
          options={RIVALS}
          {...method}
        />
      </Section>
      <Snapshots />
    </>
  )
}

/** The figures that the patterns in use are judged by or, with `others`, the rest. */
function Figures({ picture, others = false }: { picture: Picture; others?: boolean }): ReactNode {
  const rows = FIGURES.flatMap((figure) => {
    const region = picture.figures.find(({ pattern }) => figure.patterns.includes(pattern))
    return others === !region ? [{ figure, region, value: (region ?? picture.figures[0]).figures[figure.key] }] : []
  })
  return (
    <ul className="figures" aria-label={others ? 'Other figures' : 'Pattern figures'}>
      {rows.map(({ figure, region, value }) => (
        <Tooltip key={figure.key} label={figure.label} tip={figure.tip}>
          <li className={region && 'asked'}>
            <span>{phraseFor(figure, value)}</span>
            <small>
              {figure.label}
              {region && picture.figures.length > 1 && `, where ${region.pattern}`}
            </small>
            <b>{value.toFixed(2).replace('-0.00', '0.00')}</b>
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
