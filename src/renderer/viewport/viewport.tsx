import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { Stage } from './stage.ts'
import { ViewGizmo } from './view-gizmo.tsx'
import './viewport.css'

interface ViewportProps {
  /** What the picture shows, for a screen reader. */
  label: string
  /** Fills a new stage, and returns its clean-up. Keep it stable: another function makes another stage. */
  onStage: (stage: Stage) => (() => void) | void
  /** Whether the arrow keys pan (with Shift, orbit) while the picture has focus. Default true. */
  arrowKeys?: boolean
  /** Laid over the picture. */
  children?: ReactNode
}

/** A stage that fills its parent, with the view gizmo in a corner. */
export function Viewport({ label, onStage, arrowKeys = true, children }: ViewportProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null)
  const [stage, setStage] = useState<Stage>()

  useEffect(() => {
    // A canvas whose context was given up can't be used again, so each stage gets a new one.
    const canvas = holder.current!.appendChild(document.createElement('canvas'))
    canvas.tabIndex = 0
    canvas.role = 'application'
    const created = new Stage(canvas)
    if (arrowKeys) created.controls.listenToKeyEvents(canvas)
    hurryWhileDragged(created)
    const cleanUp = onStage(created)
    setStage(created)
    return () => {
      cleanUp?.()
      created.dispose()
      canvas.remove()
    }
  }, [onStage, arrowKeys])

  useEffect(() => stage?.canvas.setAttribute('aria-label', label), [stage, label])

  return (
    <div className="viewport">
      <div ref={holder} className="viewport-picture" />
      {stage && <ViewGizmo stage={stage} />}
      {children}
    </div>
  )
}

function hurryWhileDragged(stage: Stage): void {
  let calmDown: (() => void) | undefined
  stage.canvas.addEventListener('pointermove', ({ buttons, pointerId }) => {
    if (buttons && stage.canvas.hasPointerCapture(pointerId)) calmDown ??= stage.hurry()
  })
  stage.canvas.addEventListener('lostpointercapture', () => {
    calmDown?.()
    calmDown = undefined
  })
}
