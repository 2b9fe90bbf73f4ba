import { computed, signal } from '@preact/signals-core'
import { Box3, Matrix4, Ray, Vector3 } from 'three'
import { INNER_LINKS, innerImagesOf } from '../../project/links.ts'
import { watch } from '../../shell/watch.ts'
import type { Stage } from '../../viewport/stage.ts'
import type { Spot } from '../../work/picker.ts'
import type { Source } from '../../work/source.ts'
import { BreakView } from '../drawing/break-view.ts'
import { Materials } from '../drawing/materials.ts'
import { PaintVolume } from '../drawing/paint-volume.ts'
import { PaintUniforms } from '../drawing/piece-shader.ts'
import { isBrush, TOOLS } from '../state/tools.ts'
import type { Workbench } from '../state/workbench.ts'

export type Pointer = { clientX: number; clientY: number }

/** The view spans at least this many times the prop's longest side, which keeps its ends clear of the overlays. */
const ROOM = 1.25

/** Keeps a stage showing the project's break, and tells the tools what lies under the pointer. */
export class FractureScene {
  readonly materials: Materials
  private readonly paint = new PaintUniforms()
  private readonly views = [new BreakView(this.paint), new BreakView(this.paint)]
  private readonly volume = signal<PaintVolume | undefined>(undefined)
  /** Rises whenever the views have been given something new to show, which must then be posed. */
  private readonly showings = signal(0)
  private readonly watches: (() => void)[]
  private box = new Box3()
  private source?: Source
  private isSplit = false

  constructor(
    readonly stage: Stage,
    readonly bench: Workbench,
  ) {
    const { editor, project, breaker, editing, playback, rival } = bench
    this.materials = new Materials(editor.notices)
    stage.scene.add(...this.views)
    // Drawing takes time from the workers, so nothing is drawn for a change that does not show.
    const [inner, material, strokes] = [
      computed(() => bench.settings.inner),
      computed(() => bench.settings.material),
      computed(() => bench.settings.strokes),
    ]
    const isWhole = computed(() => playback.isOn.value && !playback.moment.value?.from.broken)
    const loads = computed(() => (editing.view.value === 'stress' ? playback.moment.value?.from.loads : undefined))
    const innerFiles = Object.values(INNER_LINKS).map((name) => computed(() => project.files.get(name)))
    const shown = [
      bench.sight,
      bench.viewMode,
      breaker.source,
      rival.method,
      playback.isOn,
      isWhole,
      loads,
      inner,
      material,
      ...innerFiles,
      this.materials.version,
      editing.showsCracks,
      editing.fragment,
      editing.explode,
    ]
    const { tool, showsPaint, brushRadius, brushFalloff } = editing
    const painted = [this.volume, strokes, tool, showsPaint, brushRadius, brushFalloff, playback.isOn]
    const follow = (signals: { value: unknown }[], react: () => void): (() => void) =>
      watch(() => signals.map(({ value }) => value), react)
    this.watches = [
      follow(shown, () => this.show(isWhole.value, loads.value)),
      follow(painted, () => this.showPaint()),
      follow([this.showings, playback.moment], () => this.pose()),
      watch(
        () => editing.framings.value,
        (_, before) => before !== undefined && this.frame(),
      ),
    ]
  }

  /** Where a point of the unbroken prop is shown, once the explode slider has had its way. */
  shownAt(point: Vector3): Vector3 {
    return this.spread(point, this.spreading)
  }

  /** The spot of the unbroken prop under the pointer. */
  spotAt(pointer: Pointer): Spot | undefined {
    const { origin, direction } = this.stage.rayAt(pointer).caster.ray
    return this.source?.picker.cast(new Ray(this.spread(origin, 1 / this.spreading), direction))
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
    if (point) cursor.set(point.x, point.y, point.z, this.bench.editing.brushRadius.value)
    else cursor.w = 0
    this.stage.redraw()
  }

  dispose(): void {
    for (const stop of this.watches) stop()
    for (const part of [...this.views, this.materials, this.volume.value]) part?.dispose()
  }

  /** Fills the view with the selected fragment or, with none, the prop. */
  private frame(): void {
    const { breaker, editing, playback } = this.bench
    const fragment = breaker.fracture.value?.fragments[editing.fragment.value ?? -1]
    if (!fragment || playback.isOn.value) return this.frameProp()
    const centroid = new Vector3(...fragment.centroid)
    const box = new Box3().setFromArray(fragment.solid.positions)
    this.stage.frame(
      box.translate(this.shownAt(centroid).sub(centroid)).expandByVector(box.getSize(new Vector3()).divideScalar(2)),
    )
  }

  /** A new prop shows whole at first, so this leaves room for its fragments to be drawn apart. */
  private frameProp(margin = 1): void {
    const spreading = this.bench.breaker.fracture.value ? this.spreading : 1 + this.bench.editing.explode.value
    const box = new Box3(this.spread(this.box.min, spreading), this.spread(this.box.max, spreading))
    const size = box.getSize(new Vector3())
    // Only a long or tall prop reaches the rim of the ball around it.
    this.stage.frame(box, Math.max(margin, (ROOM * Math.max(...size)) / size.length()))
  }

  private get spreading(): number {
    const { breaker, editing, playback, viewMode } = this.bench
    return playback.isOn.value || viewMode.value.isWhole || !breaker.fracture.value ? 1 : 1 + editing.explode.value
  }

  private spread(point: Vector3, factor: number): Vector3 {
    return this.box.getCenter(new Vector3()).lerp(point, factor)
  }

  private shownBox(): Box3 {
    return new Box3(this.shownAt(this.box.min), this.shownAt(this.box.max))
  }

  private show(isWhole: boolean, loads?: Float32Array): void {
    const { stage, materials, views, bench } = this
    const { project, breaker, editing, playback, rival } = bench
    const [source, sight, isPreview] = [breaker.source.value, bench.sight.value, playback.isOn.value]
    if (!source || !sight) return
    const isNewShape = source !== this.source && this.adopt(source)
    materials.follow(source, bench.settings, innerImagesOf(project.files))

    const isSplit = rival.method.value !== 'none' && !isPreview
    const common = {
      mode: bench.viewMode.value,
      materials,
      isWhole,
      showsCracks: editing.showsCracks.value && !isPreview,
    }
    views[0].show({ ...sight, loads }, { ...common, selected: editing.fragment.value })
    views[1].show({ prop: sight.prop, sizeRange: sight.sizeRange, broken: rival.broken.value }, common)
    stage.setPanes(isSplit ? views : [])
    views[0].visible = true
    views[1].visible = isSplit
    // Static parts stay put, so the floor must too.
    stage.setSubject(sight.prop.statics.length > 0 ? this.box : this.shownBox(), isPreview ? 4.5 : 1.6)
    if (isNewShape || isSplit !== this.isSplit) this.frameProp(isSplit ? 1.15 : 1)
    this.isSplit = isSplit
    this.showings.value++
  }

  /** Returns whether the model's size or place has changed. */
  private adopt(source: Source): boolean {
    const before = this.box
    this.source = source
    this.box = new Box3(new Vector3(...source.bounds.low), new Vector3(...source.bounds.high))
    this.volume.value?.dispose()
    const volume = (this.volume.value = new PaintVolume(this.box, () => this.stage.redraw()))
    this.paint.paint.value = volume.textures
    this.paint.paintCorner.value = volume.box.min
    volume.box.getSize(this.paint.paintExtent.value)
    return !before.equals(this.box)
  }

  private showPaint(): void {
    const { settings, editing, playback } = this.bench
    const [tool, isEditing] = [editing.tool.value, !playback.isOn.value]
    const { ring } = TOOLS[tool]
    const { paintOpacity, cursor, cursorFalloff, cursorColor } = this.paint
    this.volume.value?.setStrokes(settings.strokes)
    paintOpacity.value =
      isEditing && settings.strokes.length > 0 && (editing.showsPaint.value || isBrush(tool)) ? 0.5 : 0
    cursor.value.w &&= isEditing && ring ? editing.brushRadius.value : 0
    cursorFalloff.value = editing.brushFalloff.value
    if (ring) cursorColor.value.set(ring)
    this.stage.redraw()
  }

  private pose(): void {
    const now = this.bench.playback.moment.value
    const exploded = (centroid: Vector3): Matrix4 => new Matrix4().makeTranslation(this.shownAt(centroid).sub(centroid))
    const simulated = (centroid: Vector3, fragment: number): Matrix4 => {
      const { from, to, share } = now!
      const pose = new Matrix4().fromArray(from.matrices, 16 * fragment)
      pose.elements.forEach((value, i) => (pose.elements[i] += share * (to.matrices[16 * fragment + i] - value)))
      return pose.multiply(new Matrix4().makeTranslation(centroid.negate()))
    }
    this.views[0].pose(now ? simulated : exploded)
    this.views[0].closeCracks(now?.to.matrices)
    this.views[1].pose(exploded)
    this.stage.invalidate()
  }
}
