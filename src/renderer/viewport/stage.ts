import {
  Box3,
  Color,
  EventDispatcher,
  MathUtils,
  MOUSE,
  NeutralToneMapping,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Object3D,
} from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { disposeTree } from './dispose.ts'
import { roomLight } from './room-light.ts'
import { Studio } from './studio.ts'

/** The longest step that an animation is told of, in seconds, so that a stall does not become a leap. */
const LONGEST_FRAME = 0.1

/** A lit scene on a floor, with an orbiting camera. It draws only after `invalidate`, or while something animates. */
export class Stage extends EventDispatcher<{ drawn: object }> {
  readonly scene = new Scene()
  readonly camera = new PerspectiveCamera(32)
  readonly studio = new Studio()
  readonly renderer: WebGLRenderer
  readonly controls: OrbitControls
  private subject = new Box3(new Vector3(-1, 0, -1), new Vector3(1, 2, 1))
  private panes: Object3D[] = []
  private columns = 1
  private readonly animations = new Set<(seconds: number) => void>()
  private readonly resizer = new ResizeObserver(() => this.resize())
  private request = 0
  private lastFrame = 0
  private hurries = 0

  constructor(readonly canvas: HTMLCanvasElement) {
    super()
    this.renderer = new WebGLRenderer({ canvas, antialias: true })
    this.renderer.toneMapping = NeutralToneMapping
    this.renderer.shadowMap.enabled = true
    this.renderer.shadowMap.autoUpdate = false
    this.renderer.info.autoReset = false
    this.renderer.setScissorTest(true)
    this.scene.background = new Color('#23262b')
    this.scene.environment = roomLight()
    this.scene.environmentIntensity = 0.48
    this.scene.add(this.studio)

    this.controls = new OrbitControls(this.camera, canvas)
    this.controls.mouseButtons = { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE }
    this.controls.zoomToCursor = true
    this.controls.addEventListener('change', () => this.redraw())
    this.camera.position.set(0.5, 0.36, 1)
    this.setSubject(this.subject)
    this.resize()
    this.frame()
    this.resizer.observe(canvas)
    canvas.addEventListener('webglcontextrestored', () => this.invalidate())
  }

  /** Call after changing anything in the scene. */
  invalidate(): void {
    this.renderer.shadowMap.needsUpdate = true
    this.redraw()
  }

  /** Cheaper than `invalidate`, for a change that moves no shadow. */
  redraw(): void {
    this.request ||= requestAnimationFrame((now) => this.draw(now))
  }

  /** Calls `step` before every frame, with the seconds since the last, until the returned function is called. */
  animate(step: (seconds: number) => void): () => void {
    if (this.animations.size === 0) this.lastFrame = performance.now()
    this.animations.add(step)
    this.invalidate()
    return () => void this.animations.delete(step)
  }

  /** Where there is no GPU, draws a quarter of the pixels until the returned function is called. */
  hurry(): () => void {
    if (!isSoftware(this.renderer)) return () => {}
    if (this.hurries++ === 0) this.resize()
    return () => void (--this.hurries === 0 && this.resize())
  }

  /** Fits the floor and the shadows to `box`, which `frame` then shows. Shadows reach `margin` times its radius. */
  setSubject(box: Box3, margin?: number): void {
    this.subject = box.clone()
    this.studio.fit(box, margin)
    this.invalidate()
  }

  /** Fills the view with `box`, from the present direction, leaving room for `margin` times its radius. */
  frame(box = this.subject, margin = 1.15): void {
    const { center, radius } = box.getBoundingSphere(new Sphere())
    const halfHeight = Math.tan(MathUtils.degToRad(this.camera.fov / 2))
    const distance = (margin * radius) / Math.sin(Math.atan(halfHeight * Math.min(1, this.camera.aspect)))
    this.camera.position.sub(this.controls.target).setLength(distance).add(center)
    this.controls.target.copy(center)
    this.controls.update()
  }

  /** Moves the camera to the side of its target that `direction` points to. */
  lookFrom(direction: Vector3): void {
    const distance = this.controls.getDistance()
    this.camera.position.copy(direction).setLength(distance).add(this.controls.target)
    this.controls.update()
  }

  /** Splits the view into a grid with one camera. Each pane shows one of `panes`, and the rest of the scene. */
  setPanes(panes: Object3D[], columns = panes.length): void {
    for (const pane of this.panes) pane.visible = true
    this.panes = panes
    this.columns = Math.max(1, columns)
    this.fitLens()
  }

  /** The ray under the pointer, and the index of the pane that it is in. */
  rayAt({ clientX, clientY }: { clientX: number; clientY: number }): { caster: Raycaster; pane: number } {
    const { left, top, width, height } = this.canvas.getBoundingClientRect()
    const x = MathUtils.clamp((clientX - left) / width, 0, 0.9999) * this.columns
    const y = MathUtils.clamp((clientY - top) / height, 0, 0.9999) * this.rows
    const caster = new Raycaster()
    this.camera.updateMatrixWorld()
    caster.setFromCamera(new Vector2(2 * (x % 1) - 1, 1 - 2 * (y % 1)), this.camera)
    return { caster, pane: Math.floor(y) * this.columns + Math.floor(x) }
  }

  /** Where a point of the scene shows in the first pane, in pixels from the canvas's corner, if it does. */
  pixelOf(point: Vector3): Vector2 | undefined {
    const { x, y, z } = point.clone().project(this.camera)
    const { clientWidth, clientHeight } = this.canvas
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined
    return new Vector2(((1 + x) * clientWidth) / this.columns, ((1 - y) * clientHeight) / this.rows).divideScalar(2)
  }

  dispose(): void {
    cancelAnimationFrame(this.request)
    // A request that never ends keeps late callers from drawing on a dead renderer.
    this.request = -1
    this.resizer.disconnect()
    this.controls.dispose()
    disposeTree(this.scene)
    this.renderer.dispose()
    this.renderer.forceContextLoss()
  }

  private get rows(): number {
    return Math.max(1, Math.ceil(this.panes.length / this.columns))
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas
    if (width === 0 || height === 0) return
    this.renderer.setDrawingBufferSize(width, height, this.hurries > 0 ? 0.5 : Math.min(devicePixelRatio, 2))
    this.fitLens()
  }

  private fitLens(): void {
    const { width, height } = this.canvas
    this.camera.aspect = width / this.columns / (height / this.rows)
    this.camera.updateProjectionMatrix()
    this.invalidate()
  }

  private draw(now: number): void {
    const { renderer, camera, panes, columns, rows } = this
    const seconds = MathUtils.clamp((now - this.lastFrame) / 1000, 0, LONGEST_FRAME)
    this.lastFrame = now
    for (const step of this.animations) step(seconds)
    this.request = 0

    const { center, radius } = this.subject.getBoundingSphere(new Sphere())
    camera.near = Math.max(this.controls.getDistance() / 50, radius / 1000)
    camera.far = camera.position.distanceTo(center) + 20 * radius
    camera.updateProjectionMatrix()

    const size = renderer.getSize(new Vector2())
    const [width, height] = [size.x / columns, size.y / rows]
    renderer.info.reset()
    for (let index = 0; index < columns * rows; index++) {
      panes.forEach((pane, other) => (pane.visible = other === index))
      const [x, y] = [(index % columns) * width, (rows - 1 - Math.floor(index / columns)) * height]
      renderer.setViewport(x, y, width, height)
      renderer.setScissor(x, y, width, height)
      renderer.shadowMap.needsUpdate ||= panes.length > 1
      renderer.render(this.scene, camera)
    }
    this.canvas.dataset.drawCalls = String(renderer.info.render.calls)
    this.dispatchEvent({ type: 'drawn' })
    if (this.animations.size > 0) this.invalidate()
  }
}

function isSoftware(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext()
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  return /SwiftShader|llvmpipe|Basic Render/.test(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER))
}
