import RAPIER from '@dimforge/rapier3d-deterministic-compat'
import { Matrix4, Vector3 } from 'three'
import { box } from '../../src/core/training/shapes.ts'
import { loadMesh } from '../../src/index.ts'
import { PropSimulation } from '../../src/three/simulation.ts'

await RAPIER.init()

/** An OBJ file of boxes, each as its name, its size and its centre. */
export function objOf(parts, name = 'prop.obj') {
  let first = 1
  const lines = Object.entries(parts).flatMap(([part, [size, at]]) => {
    const { positions, triangles } = box(...size)
    const rows = (tag, list, map) =>
      Array.from(
        { length: list.length / 3 },
        (_, i) =>
          `${tag} ${list
            .slice(3 * i, 3 * i + 3)
            .map(map)
            .join(' ')}`,
      )
    const text = [`o ${part}`, ...rows('v', positions, (x, k) => x + at[k]), ...rows('f', triangles, (v) => v + first)]
    first += positions.length / 3
    return text
  })
  return { name, bytes: new TextEncoder().encode(lines.join('\n')) }
}

/** The preset of a box that stands on the origin. */
export async function boxPreset(size, settings) {
  const file = objOf({ box: [size, [0, size[1] / 2, 0]] })
  const mesh = await loadMesh(file, { settings: { method: 'voronoi', look: 'plain', ...settings } })
  return (await mesh.buffers()).preset
}

export const where = ({ fragments }, test) => [...fragments.keys()].filter((i) => test(...fragments[i].centerOfMass))
export const weigh = ({ fragments }, members) => members.reduce((sum, i) => sum + fragments[i].mass, 0)

/** A prop on a floor. */
export function stage(preset, placement, { rapier = RAPIER, ...options } = {}) {
  const world = new rapier.World({ x: 0, y: -9.81, z: 0 })
  world.createCollider(rapier.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0))
  const prop = new PropSimulation(preset, { rapier, world, ...options }, placement)
  const matrixOf = (index) => new Matrix4().fromArray(prop.matrices, 16 * index)
  const placeOf = (index) => new Vector3().setFromMatrixPosition(matrixOf(index))
  const play = (seconds) => {
    for (let step = 0; step < 60 * seconds; step++) {
      world.step()
      prop.update(1 / 60)
    }
  }
  const loose = () => world.bodies.getAll().filter((body) => body.isDynamic())
  return { world, prop, matrixOf, placeOf, play, loose }
}
