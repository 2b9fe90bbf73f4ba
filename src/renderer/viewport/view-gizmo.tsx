import { useEffect, useState, type CSSProperties, type ReactElement } from 'react'
import { Vector3 } from 'three'
import type { Stage } from './stage.ts'

const ENDS = [
  { side: 'the right', letter: 'X', color: '#f0747c', axis: new Vector3(1, 0, 0) },
  { side: 'above', letter: 'Y', color: '#8fca5c', axis: new Vector3(0, 1, 0) },
  { side: 'the front', letter: 'Z', color: '#6aa9f5', axis: new Vector3(0, 0, 1) },
  { side: 'the left', color: '#f0747c', axis: new Vector3(-1, 0, 0) },
  { side: 'below', color: '#8fca5c', axis: new Vector3(0, -1, 0) },
  { side: 'behind', color: '#6aa9f5', axis: new Vector3(0, 0, -1) },
]
/** In pixels. */
const ARM = 30

/** The axes as the camera sees them. Each end is a button that looks from that side. */
export function ViewGizmo({ stage }: { stage: Stage }): ReactElement {
  const [toView, setToView] = useState(() => stage.camera.quaternion.clone().invert())
  useEffect(() => {
    const follow = (): void => setToView(stage.camera.quaternion.clone().invert())
    stage.controls.addEventListener('change', follow)
    follow()
    return () => stage.controls.removeEventListener('change', follow)
  }, [stage])

  const ends = ENDS.map((end) => ({ ...end, at: end.axis.clone().applyQuaternion(toView).multiplyScalar(ARM) }))
  return (
    <fieldset className="view-gizmo" aria-label="View direction">
      <svg viewBox="-42 -42 84 84" aria-hidden>
        {ends.map(({ letter, color, at }) => letter && <line key={letter} x2={at.x} y2={-at.y} stroke={color} />)}
      </svg>
      {ends.map(({ side, letter, color, axis, at }) => (
        <button
          key={side}
          type="button"
          aria-label={`View from ${side}`}
          title={`View from ${side}`}
          data-letter={letter}
          style={
            { '--axis': color, translate: `${at.x}px ${-at.y}px`, zIndex: Math.round(at.z + ARM) } as CSSProperties
          }
          onClick={() => stage.lookFrom(axis)}
        />
      ))}
    </fieldset>
  )
}
