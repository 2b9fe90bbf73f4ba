import { Box3, Matrix4, Ray, Vector3 } from 'three'
import { shallow } from 'zustand/shallow'
import { project, useLinkedFiles } from '../document/index.ts'
import type { Stage } from '../viewport/stage.ts'
import { BRUSH_INFO } from './brushes.ts'
import { BreakView } from './drawing/break-view.ts'
import { sizeRangeOf } from './drawing/colors.ts'
import { Looks } from './drawing/looks.ts'
import { PaintVolume } from './drawing/paint-volume.ts'
import { PaintUniforms } from './drawing/piece-shader.ts'
import { isBrush, useEditing } from './editing.ts'
import { moment, usePlayback } from './preview/playback.ts'
import { useFracture } from './store.ts'
import type { SurfacePoint } from './tools/surface.ts'
import type { Source } from './work/source.ts'

export type Pointer = { clientX: number; clientY: number }

/** A prop seldom fills the ball around it, so framing needs no room to spare. */
const MARGIN = 1
const SHOWN = ['source', 'propPicture', 'picture', 'rival', 'hulls'] as const

/** Keeps a stage showing the project's break, and tells the tools what lies under the pointer. */
export class FractureScene {
  private readonly paint = new PaintUniforms()
  private readonly views = [new BreakView(this.paint), new BreakView(this.paint)]
  private readonly looks = new Looks(() => this.update())
  private readonly subscriptions: (() => void)[]
  private box = new Box3()
  private source?: Source
  private volume?: PaintVolume
  private isWhole = false
  private isSplit = false

  constructor(readonly stage: Stage) {
    const update = (): void => this.update()
    stage.scene.add(...this.views)
    this.subscriptions = [
      // Drawing takes time from the workers, so nothing is drawn for a change that does not show.
      useFracture.subscribe((now, before) => SHOWN.some((key) => now[key] !== before[key]) && update()),
      useEditing.subscribe(
        (now, before) => !shallow(now, { ...before, page: now.page, impact: now.impact }) && update(),
      ),
      useLinkedFiles.subscribe(update),
      usePlayback.subscribe((now, before) => (now.isOn === before.isOn ? this.play() : update())),
      project.subscribe(({ settings: now }, { settings: before }) => {
        if (now.inner !== before.inner || now.material !== before.material) update()
        else if (now.strokes !== before.strokes) this.showPaint()
      }),
    ]
    update()
  }

  /** Where a point of the unbroken prop is shown, once the explode slider has had its way. */
  shownAt(point: Vector3): Vector3 {
    return this.spread(point, this.spreading)
  }

  /** The point of the unbroken prop under the pointer. */
  surfaceAt(pointer: Pointer): SurfacePoint | undefined {
    const { origin, direction } = this.stage.rayAt(pointer).caster.ray
    return this.source?.surface.cast(new Ray(this.spread(origin, 1 / this.spreading), direction))
  }

  /** Only the project's own break can be picked, and not the one beside it. */
  fragmentAt(pointer: Pointer): { fragment: number; point: Vector3; direction: Vector3 } | undefined {
    const { caster, pane } = this.stage.rayAt(pointer)
    const picked = pane === 0 ? this.views[0].pick(caster.ray) : undefined
    return picked && { ...picked, direction: caster.ray.direction }
  }

  /** Rings the brush's reach around a point of the unbroken prop, or hides the ring. */
  showCursor(point: Vector3 | undefined): void {
    const cursor = this.paint.cursor.value
    if (!point && cursor.w === 0) return
    if (point) cursor.set(point.x, point.y, point.z, useEditing.getState().brushRadius)
    else cursor.w = 0
    this.stage.redraw()
  }

  /** Fills the view with the selected fragment or, with none, the prop. */
  frame(): void {
    const fragment = useFracture.getState().fracture?.fragments[useEditing.getState().fragment ?? -1]
    if (!fragment || usePlayback.getState().isOn) return this.stage.frame(this.shownBox(), MARGIN)
    const centroid = new Vector3(...fragment.centroid)
    const box = new Box3().setFromArray(fragment.solid.positions)
    this.stage.frame(
      box.translate(this.shownAt(centroid).sub(centroid)).expandByVector(box.getSize(new Vector3()).divideScalar(2)),
    )
  }

  dispose(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe()
    for (const part of [...this.views, this.looks, this.volume]) part?.dispose()
  }

  private get spreading(): number {
    const { explode, view } = useEditing.getState()
    return usePlayback.getState().isOn || view === 'repairs' || !useFracture.getState().fracture ? 1 : 1 + explode
  }

  private spread(point: Vector3, factor: number): Vector3 {
    return this.box.getCenter(new Vector3()).lerp(point, factor)
  }

  private shownBox(): Box3 {
    return new Box3(this.shownAt(this.box.min), this.shownAt(this.box.max))
  }

  private update(): void {
    const { source, propPicture: prop, fracture, picture, rival, hulls } = useFracture.getState()
    const { view, showsCracks, fragment: selected } = useEditing.getState()
    const { isOn: isPreview } = usePlayback.getState()
    if (!source || !prop) return
    const { stage, looks, views } = this
    const isNewShape = source !== this.source && this.adopt(source)
    looks.follow(source, project.get().settings, useLinkedFiles.getState().innerTexture)

    const isSplit = useEditing.getState().rival !== 'none' && !isPreview
    const sizeRange = sizeRangeOf([...(fracture?.fragments ?? []), ...(rival?.fracture.fragments ?? [])])
    this.isWhole = isPreview && !moment()?.from.broken
    const common = { view, looks, prop, isWhole: this.isWhole, showsCracks: showsCracks && !isPreview }
    views[0].show({ ...common, broken: fracture && picture && { fracture, picture, sizeRange }, hulls, selected })
    views[1].show({ ...common, broken: rival && { ...rival, sizeRange } })
    stage.setPanes(isSplit ? views : [])
    views[0].visible = true
    views[1].visible = isSplit
    // Static parts stay put, so the floor must too.
    stage.setSubject(prop.statics.length > 0 ? this.box : this.shownBox(), isPreview ? 4.5 : 1.6)
    if (isNewShape || isSplit !== this.isSplit) stage.frame(this.shownBox(), isSplit ? undefined : MARGIN)
    this.isSplit = isSplit
    this.showPaint()
    this.play()
  }

  /** Returns whether the model's size or place has changed. */
  private adopt(source: Source): boolean {
    const before = this.box
    this.source = source
    this.box = new Box3(new Vector3(...source.bounds.low), new Vector3(...source.bounds.high))
    this.volume?.dispose()
    this.volume = new PaintVolume(this.box, () => this.stage.redraw())
    this.paint.paint.value = this.volume.textures
    this.paint.paintCorner.value = this.volume.box.min
    this.volume.box.getSize(this.paint.paintExtent.value)
    return !before.equals(this.box)
  }

  private showPaint(): void {
    const { strokes } = project.get().settings
    const { tool, showsPaint, brushRadius, brushFalloff } = useEditing.getState()
    const isEditing = !usePlayback.getState().isOn
    const { paintOpacity, cursor, cursorFalloff, cursorColor } = this.paint
    this.volume?.setStrokes(strokes)
    paintOpacity.value = isEditing && strokes.length > 0 && (showsPaint || isBrush(tool)) ? 0.5 : 0
    cursor.value.w &&= isEditing && isBrush(tool) ? brushRadius : 0
    cursorFalloff.value = brushFalloff
    if (isBrush(tool)) cursorColor.value.set(BRUSH_INFO[tool].color)
  }

  private play(): void {
    const now = moment()
    if (usePlayback.getState().isOn && this.isWhole === Boolean(now?.from.broken)) return this.update()
    const exploded = (centroid: Vector3): Matrix4 => new Matrix4().makeTranslation(this.shownAt(centroid).sub(centroid))
    const simulated = (centroid: Vector3, fragment: number): Matrix4 => {
      const { from, to, share } = now!
      const pose = new Matrix4().fromArray(from.matrices, 16 * fragment)
      pose.elements.forEach((value, i) => (pose.elements[i] += share * (to.matrices[16 * fragment + i] - value)))
      return pose.multiply(new Matrix4().makeTranslation(centroid.negate()))
    }
    this.views[0].pose(now ? simulated : exploded)
    this.views[1].pose(exploded)
    this.stage.invalidate()
  }
}
