import { useEffect, useState, type ReactNode } from 'react'
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry,
  Vector3,
} from 'three'
import type { Stage } from '../../viewport/stage.ts'
import { Viewport } from '../../viewport/viewport.tsx'
import type { Shards } from '../work/shards.ts'

/** Smaller than the ball that the breaks fit in: they seldom reach its top and bottom, and the panes are small. */
const FRAMED = new Box3().expandByPoint(new Vector3()).expandByScalar(0.5)

// These outlive the meshes, so that a new set of breaks compiles no shader.
const SURFACE = new MeshLambertMaterial({ color: '#e8e8e8', vertexColors: true, flatShading: true })
const MARKS = [
  { radius: 0.06, material: new MeshBasicMaterial({ color: '#14161a', depthTest: false }) },
  { radius: 0.04, material: new MeshBasicMaterial({ color: '#ffffff', depthTest: false, toneMapped: false }) },
]

interface GalleryProps {
  label: string
  /** Keep it stable: a new list builds new meshes. */
  breaks: Shards[]
  captions: ReactNode[]
}

/** Breaks side by side, under one orbiting camera. */
export function Gallery({ label, breaks, captions }: GalleryProps): ReactNode {
  const [stage, setStage] = useState<Stage>()
  const [onStage] = useState(() => (created: Stage) => {
    created.renderer.shadowMap.enabled = false
    created.studio.floor.visible = false
    setStage(created)
  })
  const columns = Math.ceil(Math.sqrt(breaks.length))

  useEffect(() => {
    if (!stage) return
    const panes = breaks.map(paneOf)
    for (const pane of panes) stage.scene.add(pane)
    stage.setPanes(panes, columns)
    return () => {
      for (const pane of panes) pane.removeFromParent().traverse((object) => (object as Mesh).geometry?.dispose())
    }
  }, [stage, breaks, columns])

  useEffect(() => {
    if (!stage) return
    stage.setSubject(FRAMED)
    // The stage's own observer is older, so it has fitted the lens by the time this one frames.
    const resizer = new ResizeObserver(() => stage.frame())
    resizer.observe(stage.canvas)
    return () => resizer.disconnect()
  }, [stage, breaks.length])

  return (
    <Viewport label={label} onStage={onStage}>
      <ul className="gallery-captions" aria-label={label} style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        {captions.map((caption, index) => (
          <li key={index}>{caption}</li>
        ))}
      </ul>
    </Viewport>
  )
}

function paneOf({ positions, colors, triangles, impacts }: Shards): Group {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('color', new BufferAttribute(colors, 3))
    .setIndex(new BufferAttribute(triangles, 1))
  const pane = new Group().add(new Mesh(geometry, SURFACE))
  for (const impact of impacts) {
    MARKS.forEach(({ radius, material }, layer) => {
      const mark = new Mesh(new SphereGeometry(radius / 2, 16, 8), material)
      mark.position.fromArray(impact)
      mark.renderOrder = layer + 1
      pane.add(mark)
    })
  }
  return pane
}
