import type { ReactNode } from 'react'
import { Overlay, Tooltip, useValue } from '../../ui/index.ts'
import { PRESSURE_COLORS } from '../drawing/figures.ts'
import { useArena } from './use-arena.ts'

/** Without the sign of a number that rounds to zero. */
const metres = (value: number): string => (Number(value.toFixed(2)) + 0).toFixed(2)

export function FiguresOverlay(): ReactNode {
  const arena = useArena()
  const { shoved, seconds } = useValue(arena.play.clock)
  const simulation = useValue(arena.simulation)
  const { count, deepest } = useValue(arena.survey)
  const showsPressure = useValue(arena.showsPressure)
  const position = simulation.player?.position.slice(0, simulation.scenario.dimensions)
  return (
    <Overlay at="top-left">
      <div className="arena-figures">
        <Figure label="Player shoved" tip="How far others have pushed the player since the start.">
          {metres(shoved)} m
        </Figure>
        <Figure label="Overlaps" tip="Pairs of bodies that are in each other now.">
          {count.toLocaleString('en')}
        </Figure>
        <Figure label="Deepest" tip="The longest push that would part a pair.">
          {metres(deepest)} m
        </Figure>
        <Figure label="Player at" tip="The centre of the player, in metres.">
          {position?.map(metres).join(', ') ?? 'no player'}
        </Figure>
        <Figure label="Time" tip="Played since the start.">
          {seconds.toFixed(2)} s
        </Figure>
        {showsPressure && (
          <Figure
            label="Pressure"
            tip="A body turns pink as its deepest overlap nears its max depth, and white at twice that."
          >
            <span
              className="pressure"
              style={{ background: `linear-gradient(90deg, transparent, ${PRESSURE_COLORS.join()})` }}
            >
              limit
            </span>
          </Figure>
        )}
      </div>
    </Overlay>
  )
}

function Figure({ label, tip, children }: { label: string; tip: string; children: ReactNode }): ReactNode {
  return (
    <Tooltip label={label} tip={tip}>
      <div>
        <span>{label}</span>
        <span role="group" aria-label={label}>
          {children}
        </span>
      </div>
    </Tooltip>
  )
}
