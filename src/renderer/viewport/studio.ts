import {
  BufferGeometry,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  PlaneGeometry,
  ShadowMaterial,
  Sphere,
  Vector3,
  type Box3,
} from 'three'

const TOWARDS_SUN = new Vector3(-0.45, 0.8, 0.55).normalize()
/** Cells from the middle of the grid to its edge. */
const REACH = 25

/** The sun, the grid and the floor that catches shadows. */
export class Studio extends Group {
  /** The side of a grid cell, in metres. */
  cell = 1
  readonly floor = new Group()
  private readonly sun = new DirectionalLight('#fff4e6', 1.9)
  private readonly grid = gridLines()
  private readonly shadow = new Mesh(
    new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    new ShadowMaterial({ opacity: 0.35, depthWrite: false }),
  )

  constructor() {
    super()
    this.sun.castShadow = true
    this.sun.shadow.mapSize.set(1024, 1024)
    this.sun.shadow.radius = 2
    this.shadow.receiveShadow = true
    this.shadow.renderOrder = this.grid.renderOrder = -1
    this.add(this.sun, this.sun.target, this.floor.add(this.grid, this.shadow))
  }

  /** Puts the floor under `box`, and casts shadows as far as `margin` times its radius. */
  fit(box: Box3, margin = 2): void {
    const { center, radius } = box.getBoundingSphere(new Sphere())
    const reach = radius * margin
    this.sun.target.position.copy(center)
    this.sun.position.copy(center).addScaledVector(TOWARDS_SUN, 2 * reach)
    const { shadow } = this.sun
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 5 * reach })
    shadow.camera.updateProjectionMatrix()
    shadow.normalBias = reach / 150

    this.cell = [0.1, 0.2, 0.5, 1].map((f) => f * 10 ** Math.ceil(Math.log10(radius / 8))).find((c) => c >= radius / 8)!
    const snap = (x: number): number => Math.round(x / (5 * this.cell)) * 5 * this.cell
    this.floor.position.y = box.min.y - radius / 1000
    this.grid.position.set(snap(center.x), 0, snap(center.z))
    this.grid.scale.setScalar(this.cell)
    this.shadow.position.set(center.x, 0, center.z)
    this.shadow.scale.setScalar(1.3 * reach)
  }
}

/** Lines that fade with distance: far cheaper than a shader over the whole floor. */
function gridLines(): LineSegments {
  const positions: number[] = []
  const colors: number[] = []
  const { r, g, b } = new Color('#9aa3b2')
  for (let line = -REACH; line <= REACH; line++) {
    for (let step = -REACH; step < REACH; step++) {
      if (Math.hypot(line, step + 0.5) > REACH) continue
      positions.push(line, 0, step, line, 0, step + 1, step, 0, line, step + 1, 0, line)
      for (const along of [step, step + 1, step, step + 1]) {
        const fade = Math.max(0, 1 - Math.hypot(line, along) / REACH)
        colors.push(r, g, b, fade * (line % 5 ? 0.13 : 0.3))
      }
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4))
  return new LineSegments(
    geometry,
    new LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false, toneMapped: false }),
  )
}
