import type { ReactNode } from 'react'
import { Vector3 } from 'three'
import { onWall, type Wall } from '../../../core/blocks/wall.ts'
import type { Bricks } from '../../../core/formats/settings.ts'
import { MAX_FRAGMENTS } from '../../../core/limits.ts'
import { dot, subtract, type Vec3 } from '../../../core/math/vec3.ts'
import { drawnLines } from '../../../core/target/paint.ts'
import { BRUSH_INFO } from '../../project/brushes.ts'
import { useValue } from '../../ui/index.ts'
import { useEachFrame } from '../../viewport/each-frame.ts'
import { wallFor } from '../state/joints.ts'
import type { FractureScene } from './scene.ts'

/** Runs of points on the unbroken prop, drawn over the view. */
function Guides({ scene, lines, color }: { scene: FractureScene; lines: Vec3[][]; color: string }): ReactNode {
  const path = lines.map((line) => {
    const pixels = line.map((point) => scene.stage.pixelOf(scene.shownAt(new Vector3(...point))))
    return pixels.every(Boolean) ? `M${pixels.map((pixel) => `${pixel!.x} ${pixel!.y}`).join('L')}` : ''
  })
  return (
    <svg className="grain-marks" aria-hidden>
      <path d={path.join('')} stroke={color} fill="none" />
    </svg>
  )
}

/** The drawn cracks, while they can be drawn or erased. */
export function CrackGuides({ scene }: { scene: FractureScene }): ReactNode {
  const { bench, stage } = scene
  const strokes = useValue(() =>
    ['crack', 'erase'].includes(bench.editing.tool.value) ? bench.settings.strokes : undefined,
  )
  useEachFrame(stage)
  return strokes && <Guides scene={scene} lines={drawnLines(strokes)} color={BRUSH_INFO.crack.color} />
}

/** While its tool is held, the brick bond as the settings have it, which is ahead of the break during a drag. */
export function BondGuides({ scene }: { scene: FractureScene }): ReactNode {
  const { bench, stage } = scene
  const bricks = useValue(() => (bench.editing.tool.value === 'bond' ? bench.settings.bricks : undefined))
  const prop = useValue(bench.breaker.prop)
  useEachFrame(stage)
  const wall = bricks && prop && wallFor(bench)
  if (!wall) return null
  const side = Math.sign(dot(wall.normal, subtract(stage.camera.position.toArray(), wall.origin)))
  const lines = jointsOf(wall, bricks).map((ends) =>
    ends.map(([x, y]) => onWall(wall, x, y, (side * wall.thickness) / 2)),
  )
  return <Guides scene={scene} lines={lines} color="#ff8a3d" />
}

function jointsOf(wall: Wall, { length, height, offset: [dx, dy] = [0, 0] }: Bricks): number[][][] {
  if ((wall.length * wall.height) / (length * height) > MAX_FRAGMENTS) return []
  const joints: number[][][] = []
  for (let course = Math.floor(-dy / height); dy + course * height < wall.height; course++) {
    const [bottom, top] = [Math.max(0, dy + course * height), Math.min(wall.height, dy + (course + 1) * height)]
    joints.push([
      [0, bottom],
      [wall.length, bottom],
    ])
    const start = dx + (course & 1) * (length / 2)
    for (let x = start - length * Math.floor(start / length); x < wall.length; x += length)
      joints.push([
        [x, bottom],
        [x, top],
      ])
  }
  return joints
}
