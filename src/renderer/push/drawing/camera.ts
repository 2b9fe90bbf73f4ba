import { Box3, MathUtils, MOUSE, Vector3 } from 'three'
import type { Simulation } from '../../../core/push/simulation.ts'
import type { Stage } from '../../viewport/stage.ts'
import { isFloor } from '../arena/cast.ts'
import { boxOf } from '../arena/overlaps.ts'

/** So narrow a lens shows no perspective. */
const FLAT_FOV = 4
const FOV = 32
/** In metres. Of a larger scene, the middle is shown, or its bodies would be too small to see. */
const WIDEST = 160

/** Shows the whole scene: from above and in front or, in 2D, square on. */
export function frameScene(stage: Stage, { actors, scenario }: Simulation): void {
  const { camera, controls } = stage
  const planar = scenario.dimensions === 2
  const { topDown } = scenario
  const box = new Box3()
  for (const { body, start } of actors) if (!isFloor(start)) box.union(boxOf(body))
  if (box.isEmpty()) box.setFromCenterAndSize(new Vector3(0, topDown ? 0 : 1, 0), new Vector3(2, 2, 2))
  const centre = box.getCenter(new Vector3())
  const size = box
    .getSize(new Vector3())
    .max(new Vector3(10, topDown ? 8 : 4, planar ? 0 : 6))
    .clampScalar(0, WIDEST)
  const subject = new Box3().setFromCenterAndSize(centre, size)
  subject.min.y = actors.some(({ start }) => isFloor(start)) ? 0 : box.min.y
  stage.setSubject(subject, 2)
  stage.studio.floor.visible = !planar

  camera.fov = planar ? FLAT_FOV : FOV
  const height = Math.max(
    planar ? (topDown ? 1.25 : 1.6) * size.y : 0.9 * size.z + 0.5 * size.y,
    (1.3 * size.x) / camera.aspect,
  )
  const distance = height / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2))
  controls.target.copy(centre).setY(planar ? centre.y + (topDown ? 0 : 0.6) : subject.min.y)
  camera.position
    .set(0, planar ? 0 : 0.85, 1)
    .setLength(distance)
    .add(controls.target)
  const drag = planar ? MOUSE.PAN : MOUSE.ROTATE
  controls.mouseButtons = { LEFT: drag, MIDDLE: MOUSE.PAN, RIGHT: drag }
  controls.enableRotate = !planar
  controls.update()
}

/** Slides the camera along when a point nears the edge of the view. */
export function keepInView({ camera, controls }: Stage, point: Vector3, seconds: number): void {
  const { x, y } = point.clone().project(camera)
  const excess = Math.min(1, Math.max(Math.abs(x), Math.abs(y)) - 0.7)
  if (excess <= 0) return
  const shift = point
    .clone()
    .sub(controls.target)
    .multiplyScalar(Math.min(1, 12 * excess * seconds))
  if (controls.enableRotate) shift.y = 0
  controls.target.add(shift)
  camera.position.add(shift)
  controls.update()
}
