import {
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  type ColorRepresentation,
} from 'three'
import { checkAmount } from '../runtime/breaking/checks.ts'
import type { PieceEvent } from './events.ts'
import { checkPoint } from './hit.ts'

export interface DustOptions {
  /** The most puffs and specks at once. The oldest give way. Default 2,000. */
  capacity?: number
  /** The height at which grit comes to rest. Default 0. */
  floor?: number
  /** By the name of a material, in place of the built-in ones. */
  colors?: Record<string, ColorRepresentation>
}

/** Each material's colour, and how much of a cloud it raises beside its grit. */
const POWDERS: Record<string, [color: string, cloud: number]> = {
  concrete: ['#b5b1a8', 1],
  brick: ['#b98468', 1],
  stone: ['#c2bba9', 0.8],
  ceramic: ['#e6dcc8', 0.4],
  wood: ['#c9a876', 0.3],
  ice: ['#e4f3fb', 0.4],
  glass: ['#cfeee6', 0],
  steel: ['#ffc470', 0],
}
const PUFF_SECONDS = 2
const GRIT_SECONDS = 1.6
const ATTRIBUTES = ['birth', 'flight', 'powder'] as const

const VERTEX = /* glsl */ `
  uniform float time;
  uniform float ground;
  attribute vec4 birth;  // place, time
  attribute vec4 flight; // velocity, radius
  attribute vec4 powder; // colour, opacity; 1 is grit
  varying vec2 corner;
  varying vec4 tint;
  varying float seed;

  void main() {
    bool isGrit = powder.a == 1.0;
    float age = time - birth.w;
    float spent = age / (isGrit ? ${GRIT_SECONDS.toFixed(2)} : ${PUFF_SECONDS.toFixed(2)});
    vec3 place = birth.xyz;
    float radius = flight.w;
    tint = powder;
    if (isGrit) {
      float fall = (flight.y + sqrt(flight.y * flight.y + 19.62 * max(0.0, place.y - ground))) / 9.81;
      float flown = min(age, fall);
      place += flight.xyz * flown + vec3(0.0, radius - 4.905 * flown * flown, 0.0);
      radius *= 1.0 - smoothstep(0.7, 1.0, spent);
    } else {
      float spread = 1.0 - exp(-3.0 * age);
      place += flight.xyz * spread / 3.0 + vec3(0.0, 0.25 * radius * age, 0.0);
      radius *= 0.35 + 0.65 * spread + 0.4 * spent;
      place.y = max(place.y, ground + 0.6 * radius);
      tint.a *= smoothstep(0.0, 0.04, spent) * (1.0 - spent) * (1.0 - spent);
    }
    if (spent < 0.0 || spent >= 1.0) radius = 0.0;
    corner = position.xy;
    seed = 100.0 * (flight.x + flight.z);
    vec4 seen = viewMatrix * vec4(place, 1.0);
    // A puff is drawn at its near side, or what it surrounds would cut it with a hard edge.
    seen.xyz -= isGrit ? vec3(0.0) : 0.6 * radius * normalize(seen.xyz);
    gl_Position = projectionMatrix * (seen + vec4(radius * corner, 0.0, 0.0));
  }`

const FRAGMENT = /* glsl */ `
  varying vec2 corner;
  varying vec4 tint;
  varying float seed;

  void main() {
    float angle = atan(corner.y, corner.x + 1e-6);
    float rim = length(corner) / (0.8 + 0.12 * sin(3.0 * angle + seed) + 0.08 * sin(5.0 * angle - 2.0 * seed));
    float cover = tint.a == 1.0 ? step(rim, 1.0) : tint.a * (1.0 - smoothstep(0.0, 1.0, rim));
    gl_FragColor = vec4(tint.rgb * (0.8 + 0.2 * corner.y), cover);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
  }`

/**
 * Grit and dust for any number of props, in one draw call. Each particle's path is worked out on the GPU from `time`,
 * which may also be set back.
 *
 * @example
 * const dust = new Dust()
 * scene.add(dust)
 * wall.addEventListener('break', dust.emit)
 * wall.addEventListener('land', dust.emit)
 * dust.update(seconds) // each frame
 */
export class Dust extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  readonly #capacity: number
  readonly #colors: DustOptions['colors']
  #count = 0

  constructor({ capacity = 2000, floor = 0, colors }: DustOptions = {}) {
    if (!Number.isInteger(capacity) || capacity < 1) throw new RangeError('A capacity must be a whole number above 0.')
    checkPoint('The floor', [0, floor, 0])
    const square = new PlaneGeometry(2, 2)
    const geometry = new InstancedBufferGeometry().setIndex(square.index)
    geometry.setAttribute('position', square.attributes.position).instanceCount = 0
    for (const name of ATTRIBUTES) {
      geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(4 * capacity), 4))
    }
    const uniforms = { time: { value: 0 }, ground: { value: floor } }
    const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT }
    super(geometry, new ShaderMaterial({ ...shaders, uniforms, transparent: true, depthWrite: false }))
    this.frustumCulled = false
    this.#capacity = capacity
    this.#colors = colors
  }

  /** In seconds. */
  get time(): number {
    return this.material.uniforms.time.value
  }

  set time(seconds: number) {
    checkAmount('The time', seconds)
    this.material.uniforms.time.value = seconds
  }

  update(seconds: number): void {
    checkAmount('The time', seconds)
    this.time += seconds
  }

  /** Raises grit and dust for a `break` or a `land` event. It may be given as the listener itself. */
  readonly emit = ({
    point,
    material,
    size,
    speed,
  }: Pick<PieceEvent, 'point' | 'material' | 'size' | 'speed'>): void => {
    checkPoint("An event's point", point)
    checkAmount("An event's size", size)
    checkAmount("An event's speed", speed)
    const [own, cloud] = Object.hasOwn(POWDERS, material) ? POWDERS[material] : POWDERS.concrete
    const color = new Color(this.#colors?.[material] ?? own)
    const vigour = Math.min(1.5, 0.5 + speed / 4)
    const somewhere = (reach: number, salt = 10): Vector3 =>
      new Vector3(this.#random(salt), this.#random(salt + 1), this.#random(salt + 2))
        .subScalar(0.5)
        .multiplyScalar(2 * reach)
    const near = (): Vector3 => somewhere(size / 2, 1).add(new Vector3(...point))
    for (let left = cloud > 0 ? Math.min(5, 1 + 8 * size) : 0; left >= 1; left--) {
      const radius = Math.min(0.8, size * vigour * (0.9 + this.#random(4)))
      this.#add(near(), somewhere(5 * radius * vigour), radius, color, 0.4 * cloud)
    }
    for (let left = Math.min(12, 2 + 30 * size) * vigour; left >= 1; left--) {
      const velocity = somewhere(1.6 * vigour).add({ x: 0, y: vigour, z: 0 })
      const radius = Math.min(0.02, 0.07 * size) * (0.4 + this.#random(4))
      this.#add(near(), velocity, radius, color.clone().multiplyScalar(0.45 + 0.5 * this.#random(5)), 1)
    }
  }

  /** Takes every particle away. */
  reset(): void {
    this.#count = this.geometry.instanceCount = 0
  }

  /** Frees its GPU memory. */
  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }

  /** It is never picked. */
  override raycast(): void {}

  #add(place: Vector3, velocity: Vector3, radius: number, color: Color, opacity: number): void {
    const values = [
      [...place, this.time],
      [...velocity, radius],
      [...color, opacity],
    ]
    ATTRIBUTES.forEach((name, i) => {
      this.geometry.attributes[name].array.set(values[i], 4 * (this.#count % this.#capacity))
      this.geometry.attributes[name].needsUpdate = true
    })
    this.geometry.instanceCount = Math.min(++this.#count, this.#capacity)
  }

  /** From 0 to 1, and the same for the same events, so that a replay looks alike. */
  #random(salt: number): number {
    return Math.abs(Math.sin(12.9898 * this.#count + 78.233 * salt + this.time) * 43758.5453) % 1
  }
}
