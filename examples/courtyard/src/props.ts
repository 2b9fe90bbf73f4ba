import RAPIER from '@dimforge/rapier3d-compat'
import { wrap } from 'comlink'
import type { PresetFragment, PushBody } from 'shardwright/runtime'
import { Breakable, loadPreset, presetOfBuffers, type Hit, type LoadedPreset } from 'shardwright/three'
import { Box3, Quaternion, Vector3 } from 'three'
import type { FractureWorker } from './fracture-worker.ts'
import { HALF } from './stage.ts'
import { budget, crowd, dust, stage, world } from './worlds.ts'

type Kind = 'wall' | 'arch' | 'pillar' | 'vase' | 'great vase'

/** Characters step over what is below the knee, and pass under what is above the head. In metres. */
const [KNEE, HEAD] = [0.55, 1.6]
const WALL_LENGTH = 2.56

const load = (...names: string[]): Promise<LoadedPreset[]> =>
  Promise.all(names.map((name) => loadPreset(`props/${name}.fracture.json`)))
const [walls, arches, pillars, vases] = await Promise.all([
  load('wall'),
  load('arch.impact-1', 'arch.impact-2'),
  load('pillar'),
  load(...[1, 2, 3].map((impact) => `vase.impact-${impact}`)),
])
const PRESETS = { wall: walls, arch: arches, pillar: pillars, vase: vases, 'great vase': vases }

const worker = wrap<FractureWorker>(new Worker(new URL('./fracture-worker.ts', import.meta.url), { type: 'module' }))
const { settings, intact } = vases[0].preset
await worker.load(new URL(`props/${intact}`, location.href).href, { ...settings, fragments: 70 })

/** Something breakable, which blocks characters for as long as it stands. */
export class Prop {
  readonly kind: Kind
  readonly object: Breakable
  #obstacles: PushBody[] = []
  #isFracturing = false
  /** The kilograms that have come loose since the last update, by a hit or by weight. */
  #fallen = 0

  constructor(kind: Kind, x: number, z: number, turn = 0, size = 1) {
    this.kind = kind
    this.object = new Breakable(PRESETS[kind], { rapier: RAPIER, world, budget })
    this.object.position.set(x, 0, z)
    this.object.rotation.y = turn
    this.object.scale.setScalar(size)
    this.object.castShadow = this.object.receiveShadow = true
    this.object.addEventListener('break', dust.emit)
    this.object.addEventListener('land', dust.emit)
    this.object.addEventListener('break', ({ mass }) => (this.#fallen += mass))
    stage.scene.add(this.object)
    this.reset()
  }

  get isVase(): boolean {
    return this.kind.endsWith('vase')
  }

  reset(): void {
    this.#isFracturing = false
    this.object.reset()
    this.object.update(0)
    this.#block()
  }

  update(seconds: number): void {
    this.object.update(seconds)
    if (this.#fallen === 0) return
    stage.shake(Math.min(0.25, 0.008 * Math.sqrt(this.#fallen)))
    this.#fallen = 0
    this.#block()
  }

  /** The great vase is fractured for the very hit that it takes. The others were exported beforehand. */
  async hit(hit: Hit): Promise<void> {
    if (this.#isFracturing) return
    let live: LoadedPreset | undefined
    if (this.kind === 'great vase') {
      this.#isFracturing = true
      live = presetOfBuffers(await worker.fracture(this.object.impactOf(hit)), vases[0])
      // The game may have been restarted meanwhile.
      if (!this.#isFracturing) return
    }
    this.object.hit(hit, live)
  }

  #block(): void {
    for (const obstacle of this.#obstacles) crowd.remove(obstacle)
    const boxes = this.object.standing.map((fragment) => this.#boxOf(fragment))
    const whole = boxes.reduce((all, box) => all.union(box), new Box3())
    this.#obstacles = (this.object.broken || this.kind === 'arch' ? boxes : [whole])
      .filter(({ min, max }) => max.y > KNEE && min.y < HEAD)
      .map((box) => {
        const [centre, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())]
        const halfExtents = new Vector3(size.x / 2, 10, size.z / 2).toArray()
        return crowd.add({ class: 'wall', position: [centre.x, 0, centre.z], shape: { type: 'box', halfExtents } })
      })
  }

  #boxOf({ colliders, centerOfMass }: PresetFragment): Box3 {
    const box = new Box3().setFromArray(colliders.flatMap(({ points }) => points))
    return box.translate(new Vector3(...centerOfMass)).applyMatrix4(this.object.matrixWorld)
  }
}

/** One corner: two vases walled in, one in the open, and a pillar. */
function corner(x: number, z: number): Prop[] {
  const inFrom = (dx: number, dz: number): [number, number] => [x * (HALF.x - dx), z * (HALF.z - dz)]
  return [
    new Prop('wall', ...inFrom(WALL_LENGTH / 2, WALL_LENGTH - 0.15)),
    new Prop('wall', ...inFrom(WALL_LENGTH + 0.15, WALL_LENGTH / 2), Math.PI / 2),
    new Prop('vase', ...inFrom(0.6, 0.7), 0, 1.6),
    new Prop('vase', ...inFrom(1.8, 0.7), Math.PI, 1.6),
    new Prop('vase', 6.5 * x, 1.4 * z, 0, 1.6),
    new Prop('pillar', 3.6 * x, 3.2 * z),
  ]
}

export const props = [
  new Prop('great vase', 0, 0, 0, 3),
  new Prop('wall', 0, 2.6),
  new Prop('wall', 0, -2.6),
  new Prop('arch', -3.9, 0),
  new Prop('arch', 3.9, 0, Math.PI),
  ...[-1, 1].flatMap((x) => [-1, 1].flatMap((z) => corner(x, z))),
]

/** Hits each of `targets` that stands within a ball, at its point nearest the ball's centre. */
export function smash(targets: Prop[], centre: Vector3, radius: number, direction: Vector3, strength: number): void {
  const near: RAPIER.Collider[] = []
  const gather = (collider: RAPIER.Collider): boolean => near.push(collider) > 0
  const flags = RAPIER.QueryFilterFlags.ONLY_FIXED
  world.intersectionsWithShape(centre, new Quaternion(), new RAPIER.Ball(radius), gather, flags)
  const contacts = near
    .map((collider) => ({ collider, point: collider.projectPoint(centre, true)!.point }))
    .sort((a, b) => centre.distanceTo(a.point) - centre.distanceTo(b.point))
  for (const prop of targets) {
    const point = contacts.find(({ collider }) => prop.object.owns(collider))?.point
    if (point) void prop.hit({ point, direction, strength: prop.isVase ? 1.5 : strength })
  }
}
