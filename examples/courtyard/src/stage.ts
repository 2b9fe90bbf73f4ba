import * as THREE from 'three'

/** Half the courtyard's width and depth, in metres. */
export const HALF = { x: 11, z: 7.5 }

const SKY = '#3a2c48'
const CAMERA_OFFSET = new THREE.Vector3(0, 9.5, 9)

/** Light, ground and a camera that follows. Nothing here is particular to Shardwright. */
export class Stage {
  readonly scene = new THREE.Scene()
  readonly camera = new THREE.PerspectiveCamera(45, 1, 0.5, 80)
  readonly #renderer: THREE.WebGLRenderer
  readonly #focus = new THREE.Vector3()
  #shake = 0

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true })
    this.#renderer.shadowMap.enabled = true
    this.#renderer.toneMapping = THREE.NeutralToneMapping
    const sun = new THREE.DirectionalLight('#ffe0b5', 3)
    sun.position.set(-10, 13, 8)
    sun.castShadow = true
    sun.shadow.mapSize.set(2048, 2048)
    sun.shadow.normalBias = 0.03
    Object.assign(sun.shadow.camera, { left: -15, right: 15, top: 13, bottom: -13, far: 40 })
    this.scene.background = new THREE.Color(SKY)
    this.scene.add(sun, new THREE.HemisphereLight('#b9c4ff', '#6b5040', 1.2), paving(), ...kerbs())
    addEventListener('resize', () => this.#resize())
    this.#resize()
  }

  shake(metres: number): void {
    this.#shake = Math.max(this.#shake, metres)
  }

  draw(hero: THREE.Vector3Like, seconds: number): void {
    this.#focus.lerp(new THREE.Vector3(0.6 * hero.x, 0, 0.65 * hero.z), 1 - Math.exp(-5 * seconds))
    this.#shake *= Math.exp(-10 * seconds)
    this.camera.position.copy(this.#focus).add(CAMERA_OFFSET)
    this.camera.lookAt(this.#focus)
    this.camera.position.add(new THREE.Vector3().randomDirection().multiplyScalar(this.#shake))
    this.#renderer.render(this.scene, this.camera)
  }

  #resize(): void {
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2))
    this.#renderer.setSize(innerWidth, innerHeight, false)
    this.camera.aspect = innerWidth / innerHeight
    this.camera.updateProjectionMatrix()
  }
}

/** The boxes around the courtyard, each as its centre and half extents. */
export const KERBS = [-1, 1].flatMap((side) => [
  { centre: [side * (HALF.x + 0.3), 0, 0], half: [0.3, 0.6, HALF.z] },
  { centre: [0, 0, side * (HALF.z + 0.3)], half: [HALF.x + 0.6, 0.6, 0.3] },
]) satisfies Record<string, THREE.Vector3Tuple>[]

function kerbs(): THREE.Mesh[] {
  const material = new THREE.MeshLambertMaterial({ color: '#7d7486' })
  return KERBS.map(({ centre, half }) => {
    const kerb = new THREE.Mesh(new THREE.BoxGeometry(...half).scale(2, 2, 2).translate(...centre), material)
    return Object.assign(kerb, { castShadow: true, receiveShadow: true })
  })
}

function paving(): THREE.Mesh {
  const PIXELS = 64
  const canvas = new OffscreenCanvas(2 * HALF.x * PIXELS, 2 * HALF.z * PIXELS)
  const pen = canvas.getContext('2d')!
  pen.scale(PIXELS, PIXELS)
  pen.fillStyle = '#6a5d55'
  pen.fillRect(0, 0, 2 * HALF.x, 2 * HALF.z)
  for (let row = 0; row < 2 * HALF.z; row++) {
    for (let x = -0.5 * (row % 2); x < 2 * HALF.x; x++) {
      const isInlay = Math.hypot(x + 0.5 - HALF.x, row + 0.5 - HALF.z) < 2.4
      const shade = 7 * THREE.MathUtils.seededRandom()
      pen.fillStyle = isInlay ? `hsl(195 20% ${42 + shade}%)` : `hsl(33 20% ${55 + shade}%)`
      pen.beginPath()
      pen.roundRect(x + 0.015, row + 0.015, 0.97, 0.97, 0.06)
      pen.fill()
    }
  }
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace })
  const ground = new THREE.PlaneGeometry(2 * HALF.x, 2 * HALF.z).rotateX(-Math.PI / 2)
  return Object.assign(new THREE.Mesh(ground, new THREE.MeshLambertMaterial({ map })), { receiveShadow: true })
}
