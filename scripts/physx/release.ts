// A preset in PhysX, set up as Unity's defaults are: metres, a contact offset of 1 cm, and 50 steps a second.
import loadPhysX from 'physx-js-webidl'
import { Box3, Vector3 } from 'three'
import type { Collider, Preset } from '../../src/runtime/index.ts'

const CONTACT_OFFSET = 0.01
const [STEPS, DT] = [100, 0.02]

const PhysX = await loadPhysX()
const scale = new PhysX.PxTolerancesScale()
const foundation = PhysX.CreateFoundation(
  PhysX.PHYSICS_VERSION,
  new PhysX.PxDefaultAllocator(),
  new PhysX.PxDefaultErrorCallback(),
)
const physics = PhysX.CreatePhysics(PhysX.PHYSICS_VERSION, foundation, scale)
const cooking = new PhysX.PxCookingParams(scale)
const description = Object.assign(new PhysX.PxSceneDesc(scale), {
  cpuDispatcher: PhysX.DefaultCpuDispatcherCreate(0),
  filterShader: PhysX.DefaultFilterShader(),
})

export interface Release {
  hulls: number
  /** How many of them would not cook. */
  refused: number
  /** The most faces of a cooked hull. */
  polygons: number
  /** The farthest that a fragment moves in two seconds with no force, as a share of the prop's size. */
  drift: number
}

/** Makes each fragment a body of its own, where it stands. */
export function releaseInPhysX({ fragments, statics, friction, bounce }: Preset): Release {
  const scene = physics.createScene(description)
  const material = physics.createMaterial(friction, friction, bounce)
  const result = { hulls: 0, refused: 0, polygons: 0 }
  const bounds = new Box3()

  function attach(actor: loadPhysX.PxRigidActor, colliders: Collider[]): void {
    for (const { points } of colliders) {
      const mesh = cook(points)
      result.hulls++
      if (!mesh) {
        result.refused++
        continue
      }
      result.polygons = Math.max(result.polygons, mesh.getNbPolygons())
      const shape = physics.createShape(new PhysX.PxConvexMeshGeometry(mesh), material, true)
      shape.setContactOffset(CONTACT_OFFSET)
      // The default filter lets two shapes meet if each one's group is in the other's mask.
      shape.setSimulationFilterData(new PhysX.PxFilterData(1, 1, 0, 0))
      actor.attachShape(shape)
      for (const owned of [shape, mesh]) owned.release()
    }
    scene.addActor(actor)
  }

  const fixed = physics.createRigidStatic(poseAt([0, 0, 0]))
  attach(
    fixed,
    statics.flatMap(({ colliders }) => colliders),
  )
  const bodies = fragments.map(({ centerOfMass, colliders, mass }) => {
    const body = physics.createRigidDynamic(poseAt(centerOfMass))
    attach(body, colliders)
    const extension = PhysX.PxRigidBodyExt.prototype as typeof loadPhysX.PxRigidBodyExt
    extension.setMassAndUpdateInertia(body, mass)
    body.setSleepThreshold(0)
    for (const { points } of colliders)
      bounds.union(new Box3().setFromArray(points).translate(new Vector3(...centerOfMass)))
    return body
  })
  for (let step = 0; step < STEPS; step++) {
    scene.simulate(DT)
    scene.fetchResults(true)
  }
  const moves = bodies.map((body, i) => new Vector3(...fragments[i].centerOfMass).distanceTo(body.getGlobalPose().p))
  for (const owned of [fixed, ...bodies, material, scene]) owned.release()
  return { ...result, drift: Math.max(...moves) / bounds.getSize(new Vector3()).length() }
}

function poseAt([x, y, z]: number[]): loadPhysX.PxTransform {
  return new PhysX.PxTransform(new PhysX.PxVec3(x, y, z), new PhysX.PxQuat(0, 0, 0, 1))
}

function cook(points: number[]): loadPhysX.PxConvexMesh | undefined {
  const list = new PhysX.PxArray_PxVec3(points.length / 3)
  for (let i = 0; i < points.length; i += 3) Object.assign(list.get(i / 3), new Vector3().fromArray(points, i))
  const hull = new PhysX.PxConvexMeshDesc()
  Object.assign(hull.points, { count: list.size(), stride: 12, data: list.begin() })
  hull.flags.raise(PhysX.PxConvexFlagEnum.eCOMPUTE_CONVEX)
  const mesh = PhysX.CreateConvexMesh(cooking, hull)
  for (const owned of [list, hull]) PhysX.destroy(owned)
  // The binding wraps a null pointer like any other.
  return (mesh as { ptr?: number }).ptr ? mesh : undefined
}
