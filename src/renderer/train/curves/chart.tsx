import { useEffect, useRef, type ReactNode } from 'react'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'
import { Tooltip } from '../../ui/index.ts'

export interface Curve {
  color: string
  /** One for each update, from 0. */
  values: (number | undefined)[]
  /** Drawn thin, behind the others, and given no figure. */
  isFaint?: boolean
  /** Marks each value with a dot. */
  isSparse?: boolean
}

export interface ChartProps {
  title: string
  /** A few words on how to read it. */
  hint: string
  tip: string
  curves: Curve[]
}

const short = (value: number): string =>
  value !== 0 && Math.abs(value) < 0.001 ? value.toExponential(0) : String(Number(value.toPrecision(3)))

const AXIS: uPlot.Axis = {
  stroke: '#a6acb7',
  font: '10px "Inter Variable", sans-serif',
  ticks: { show: false },
  grid: { stroke: '#ffffff0d', width: 1 },
  gap: 3,
}

/** Curves over a run's updates, with the latest value of each in words. */
export function Chart({ title, hint, tip, curves }: ChartProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null)
  const plot = useRef<uPlot>(undefined)
  const looks = JSON.stringify(curves.map((curve) => ({ ...curve, values: [] })))

  useEffect(() => {
    const element = holder.current!
    const created = (plot.current = new uPlot(optionsFor(JSON.parse(looks)), undefined, element))
    const resizer = new ResizeObserver(() => {
      if (element.clientWidth > 0) created.setSize({ width: element.clientWidth, height: element.clientHeight })
    })
    resizer.observe(element)
    return () => {
      resizer.disconnect()
      created.destroy()
    }
  }, [looks])

  useEffect(() => {
    const values = curves.map((curve) => curve.values)
    plot.current!.setData([values[0].map((_, update) => update), ...values])
  }, [curves])

  return (
    <figure className="chart" aria-label={title}>
      <Tooltip label={title} tip={tip}>
        <figcaption>
          <strong>{title}</strong>
          <small>{hint}</small>
          <output aria-live="off">
            {curves.map(({ color, values, isFaint }, index) => {
              const last = values.findLast((value) => value !== undefined)
              return (
                !isFaint && (
                  <span key={index} style={{ color }}>
                    {last === undefined ? '–' : short(last)}
                  </span>
                )
              )
            })}
          </output>
        </figcaption>
      </Tooltip>
      <div ref={holder} aria-hidden />
    </figure>
  )
}

function optionsFor(curves: Curve[]): uPlot.Options {
  return {
    width: 100,
    height: 60,
    padding: [10, 8, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: (_plot, _first, last) => [0, Math.max(10, last ?? 0)] } },
    axes: [
      { ...AXIS, size: 18, space: 36, grid: { show: false } },
      { ...AXIS, size: 38, space: 22, values: (_plot, ticks) => ticks.map(short) },
    ],
    series: [
      {},
      ...curves.map(({ color, isFaint, isSparse = false }) => ({
        stroke: color,
        alpha: isFaint ? 0.3 : 1,
        width: isFaint ? 1 : 1.5,
        spanGaps: true,
        points: { show: isSparse, size: 4, fill: color },
      })),
    ],
  }
}
