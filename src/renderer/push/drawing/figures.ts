import {
  BoxGeometry,
  CapsuleGeometry,
  Color,
  Group,
  GreaterDepth,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
  type BufferGeometry,
  type Raycaster,
} from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import type { ScenarioBody } from '../../../core/formats/scenario.ts'
import type { Actor } from '../../../core/push/actor.ts'
import type { Simulation } from '../../../core/push/simulation.ts'
import type { Shape } from '../../../runtime/formats/masses.ts'
import type { Body } from '../../../runtime/push/body.ts'
import { isFloor } from '../arena/cast.ts'
import { colorOf, halfSizeOf } from '../arena/classes.ts'

const CHARGING = new Color('#ffd9a0')
/** What a body's colour gives way to as it is pressed to its limit, and then to twice that. */
export const PRESSURE_COLORS = ['#f5286e', '#ffffff']
const [AT_LIMIT, PAST_LIMIT] = PRESSURE_COLORS.map((hex) => new Color(hex))
/** In a scene of more bodies, each is a few pixels, and gets fewer triangles. */
const MOST_DETAILED = 500
const [matrix, position, rotation, color] = [new Matrix4(), new Vector3(), new Quaternion(), new Color()]
const UNSCALED = new Vector3(1, 1, 1)

/** The bodies of a simulation, with one draw call for each shape. */
export class Figures extends Group {
  private readonly solid = new MeshLambertMaterial()
  /** In 2D, overlapping bodies show through each other. */
  private readonly flat = new MeshBasicMaterial({ transparent: true, opacity: 0.7, depthTest: false })
  /** The player, wherever something hides it. */
  private readonly ghost = new Mesh(
    undefined,
    new MeshBasicMaterial({ transparent: true, opacity: 0.35, depthFunc: GreaterDepth, depthWrite: false }),
  )
  private readonly draft = new Mesh(
    new BoxGeometry(2, 2, 2),
    new MeshBasicMaterial({ color: '#f0a44b', transparent: true, opacity: 0.5 }),
  )
  private isCoarse = false
  private player: Actor | undefined
  /** By their shape's JSON, and kept from one edit to the next. */
  private geometries = new Map<string, BufferGeometry>()
  private batches = new Map<InstancedMesh, Actor[]>()
  private colors = new Map<string, Color>()

  show({ actors, player, scenario: { table, dimensions } }: Simulation): void {
    const groups = new Map<string, Actor[]>()
    for (const actor of actors) {
      // In 3D, the stage's own grid stands for the floor.
      if (dimensions === 3 && isFloor(actor.start)) continue
      const key = JSON.stringify(actor.body.shape)
      if (!groups.get(key)?.push(actor)) groups.set(key, [actor])
    }
    const isCoarse = actors.length > MOST_DETAILED
    for (const mesh of this.batches.keys()) mesh.removeFromParent().dispose()
    for (const [key, geometry] of this.geometries)
      if ((!groups.has(key) || isCoarse !== this.isCoarse) && this.geometries.delete(key)) geometry.dispose()
    this.isCoarse = isCoarse
    this.batches.clear()
    for (const [key, members] of groups) {
      if (!this.geometries.has(key)) this.geometries.set(key, geometryOf(members[0].body.shape, isCoarse ? 2 : 6))
      const mesh = new InstancedMesh(
        this.geometries.get(key),
        dimensions === 2 ? this.flat : this.solid,
        members.length,
      )
      mesh.renderOrder = dimensions === 2 && members.includes(player!) ? 1 : 0
      mesh.castShadow = dimensions === 3
      mesh.frustumCulled = false
      this.batches.set(mesh, members)
      this.add(mesh)
    }
    this.colors = new Map(table.classes.map((entry, index) => [entry.name, new Color(colorOf(entry, index))]))
    this.scale.z = dimensions === 2 ? 0.0001 : 1
    this.player = player
    this.remove(this.ghost)
    if (!player || dimensions === 2) return
    this.ghost.geometry = this.geometries.get(JSON.stringify(player.body.shape)) ?? this.ghost.geometry
    this.ghost.material.color.copy(this.colors.get(player.body.class)!)
    // A little larger than the player, whose own surface would otherwise hide it.
    this.ghost.scale.setScalar(1.01)
    this.add(this.ghost)
  }

  /** `pressures` are by actor. */
  update(pressures?: Float32Array): void {
    for (const [mesh, actors] of this.batches) {
      actors.forEach(({ body, start }, index) => {
        rotation.fromArray(start.rotation ?? [0, 0, 0, 1]).normalize()
        mesh.setMatrixAt(index, matrix.compose(position.copy(body.position), rotation, UNSCALED))
        if (body === this.player?.body) {
          this.ghost.position.copy(position)
          this.ghost.quaternion.copy(rotation)
        }
        color.copy(this.colors.get(body.class)!)
        if (start.behavior === 'charge' || body.charging) color.lerp(CHARGING, body.charging ? 0.8 : 0.3)
        const pressure = pressures?.[(body as Body).serial - 1] ?? 0
        // The player must still be found in a crowd.
        const strength = body === this.player?.body ? 0.25 : 1
        color.lerp(AT_LIMIT, strength * Math.min(pressure, 1) ** 2)
        color.lerp(PAST_LIMIT, strength * MathUtils.clamp(pressure - 1, 0, 1))
        mesh.setColorAt(index, color)
      })
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true
      mesh.boundingSphere = null
    }
  }

  /** Shows a wall that is being drawn, or none. */
  showDraft(wall?: ScenarioBody): void {
    this.remove(this.draft)
    if (!wall) return
    this.draft.position.fromArray(wall.position)
    this.draft.quaternion.fromArray(wall.rotation!)
    this.draft.scale.fromArray(halfSizeOf(wall.shape!))
    this.add(this.draft)
  }

  pick(caster: Raycaster): { actor: Actor; point: Vector3 } | undefined {
    this.updateMatrixWorld()
    const hits = caster.intersectObjects<InstancedMesh>([...this.batches.keys()])
    return hits
      .map(({ object, instanceId, point }) => ({ actor: this.batches.get(object)![instanceId!], point }))
      .find(({ actor }) => !isFloor(actor.start))
  }
}

function geometryOf(shape: Shape, detail: number): BufferGeometry {
  switch (shape.type) {
    case 'sphere':
      return new SphereGeometry(shape.radius, 4 * detail, 2 * detail)
    case 'capsule':
      return new CapsuleGeometry(shape.radius, shape.height - 2 * shape.radius, detail, 4 * detail)
    case 'box':
      return new BoxGeometry(...shape.halfExtents.map((half) => Math.max(2 * half, 1e-4)))
    case 'hull': {
      const points = Array.from({ length: shape.points.length / 3 }, (_, i) =>
        new Vector3().fromArray(shape.points, 3 * i),
      )
      // A 2D hull may be flat, and a hull can't be drawn without some depth.
      return new ConvexGeometry([...points, points[0].clone().setZ(points[0].z + 1e-4)])
    }
  }
}
