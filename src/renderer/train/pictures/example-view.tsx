import { useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react'
import type { Drawing } from '../../../core/likeness/example.ts'
import type { Crop } from '../../../core/tracing/picture.ts'
import { CrackLines, EmptyState, useValue } from '../../ui/index.ts'
import { useTraining } from '../panels/use-training.ts'
import type { Photo } from '../work/picture-jobs.ts'

/** A drag that covers less of a side than this was a click. */
const SMALLEST_CROP = 0.05

/** The example with the cracks that were found in it, beside a sheet that the trained policy broke. */
export function ExampleView(): ReactNode {
  const { teaching, isUnderWay } = useTraining()
  const photo = useValue(teaching.photo)
  const { example, trouble } = useValue(teaching.finding) ?? {}
  const isTracing = useValue(teaching.isTracing)
  const imitation = useValue(() => teaching.imitation)
  const isComing = useValue(() => isUnderWay.value || teaching.isCutting)
  return (
    <div className="example-view" aria-busy={isTracing || isComing}>
      <figure>
        <figcaption>
          <strong>Example</strong>
          <span>{isTracing ? 'Finding the cracks…' : example && `${example.name}: ${example.pieces} fragments`}</span>
        </figcaption>
        {photo ? <TracedPhoto photo={photo} /> : example && <Sheet label="The example's cracks" {...example} />}
      </figure>
      <figure>
        <figcaption>
          <strong>Break</strong>
          <span>{imitation && 'A pane, cut by the trained policy'}</span>
        </figcaption>
        {imitation ? (
          <Sheet label="The trained policy's cracks" {...imitation} />
        ) : trouble ? (
          <EmptyState title="No look to learn">
            <span role="alert">{trouble}</span>
          </EmptyState>
        ) : (
          <EmptyState title={isComing ? 'Breaking a pane…' : 'Press Train'}>
            {!isComing && 'First check that the lines follow the cracks. Drag on the picture to crop it.'}
          </EmptyState>
        )}
      </figure>
    </div>
  )
}

function Sheet({ label, width, height, cracks }: { label: string } & Drawing): ReactNode {
  return (
    <svg className="sheet" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <rect width={width} height={height} />
      <CrackLines cracks={cracks} />
    </svg>
  )
}

function TracedPhoto({ photo }: { photo: Photo }): ReactNode {
  const { teaching, isUnderWay } = useTraining()
  const { width, height } = photo.picture
  const url = useMemo(() => urlOf(photo), [photo])
  const { example, reading } = useValue(teaching.finding) ?? {}
  const { crop: chosen } = useValue(teaching.reading)
  const [dragged, setDragged] = useState<Crop>()
  const start = useRef<number[]>(undefined)
  const { left, top, right, bottom } = dragged ?? chosen

  function placeOf({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): number[] {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse())
    return [x / width, y / height].map((share) => Math.round(100 * Math.max(0, Math.min(1, share))) / 100)
  }

  function drag(event: PointerEvent<SVGSVGElement>): void {
    if (!start.current) return
    const [[x0, y0], [x1, y1]] = [start.current, placeOf(event)]
    setDragged({ left: Math.min(x0, x1), top: Math.min(y0, y1), right: Math.max(x0, x1), bottom: Math.max(y0, y1) })
  }

  function drop(): void {
    if (dragged && Math.min(right - left, bottom - top) >= SMALLEST_CROP) teaching.read({ crop: dragged })
    start.current = undefined
    setDragged(undefined)
  }

  return (
    <svg
      className="photo"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="The picture, and the cracks found in it"
      onPointerDown={(event) => {
        if (isUnderWay.value) return
        event.currentTarget.setPointerCapture(event.pointerId)
        start.current = placeOf(event)
      }}
      onPointerMove={drag}
      onLostPointerCapture={drop}
    >
      <image href={url} width={width} height={height} />
      {example && reading && (
        <g transform={`translate(${Math.floor(reading.crop.left * width)} ${Math.floor(reading.crop.top * height)})`}>
          <CrackLines cracks={example.cracks} />
        </g>
      )}
      <path
        className="cropped"
        transform={`scale(${width} ${height})`}
        d={`M0 0H1V1H0ZM${left} ${top}V${bottom}H${right}V${top}Z`}
      />
    </svg>
  )
}

/** In grey, as the tracing sees it. */
function urlOf({ picture: { width, height, values } }: Photo): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pixels = new Uint8ClampedArray(4 * values.length).map((_, i) => (i % 4 === 3 ? 255 : 255 * values[i >> 2]))
  canvas.getContext('2d')!.putImageData(new ImageData(pixels, width, height), 0, 0)
  return canvas.toDataURL('image/jpeg')
}
