// Penetration by brute force, sharing nothing with the solver: the least extent over every axis that could be the best.
import { Quaternion, Vector3 } from 'three'

function coreOf({ shape, position, rotation }, dimensions) {
  const points = []
  if (shape.type === 'sphere') points.push([0, 0, 0])
  if (shape.type === 'capsule') for (const end of [-1, 1]) points.push([0, end * (shape.height / 2 - shape.radius), 0])
  if (shape.type === 'hull') for (let i = 0; i < shape.points.length; i += 3) points.push(shape.points.slice(i, i + 3))
  for (let corner = 0; shape.type === 'box' && corner < 8; corner++) {
    points.push(shape.halfExtents.map((half, axis) => ((corner >> axis) & 1 ? half : -half)))
  }
  const quaternion = new Quaternion(...rotation).normalize()
  const placed = points.map((point) => new Vector3(...point).applyQuaternion(quaternion).add(new Vector3(...position)))
  return dimensions === 2 ? placed.map((point) => point.setZ(0)) : placed
}

const edgesOf = (points) => points.flatMap((p, i) => points.slice(0, i).map((q) => p.clone().sub(q)))

/** How far `b` must go along a unit direction for a plane at right angles to it to part the two. */
export function extentAlong(a, b, dimensions) {
  const [coreA, coreB] = [coreOf(a, dimensions), coreOf(b, dimensions)]
  const radius = (a.shape.radius ?? 0) + (b.shape.radius ?? 0)
  return (direction) => {
    let [most, least] = [-Infinity, Infinity]
    for (const point of coreA) most = Math.max(most, point.dot(direction))
    for (const point of coreB) least = Math.min(least, point.dot(direction))
    return most - least + radius
  }
}

/** Negative for shapes that are apart. */
export function trueDepth(a, b, dimensions) {
  const [coreA, coreB] = [coreOf(a, dimensions), coreOf(b, dimensions)]
  const extent = extentAlong(a, b, dimensions)
  const edges = [...edgesOf(coreA), ...edgesOf(coreB), new Vector3(1, 0, 0), new Vector3(0, 0, 1)]
  const axis = new Vector3()
  let depth = Infinity
  const consider = () => {
    if (dimensions === 2) axis.z = 0
    if (axis.length() > 1e-14) depth = Math.min(depth, extent(axis.normalize()), extent(axis.negate()))
  }
  for (const e of edges) for (const f of edges) consider(axis.crossVectors(e, f))
  for (const p of a.shape.radius || b.shape.radius ? coreA : []) {
    for (const q of coreB) {
      consider(axis.subVectors(q, p))
      for (const e of edges) consider(axis.subVectors(q, p).cross(e).cross(e))
    }
  }
  return depth
}
