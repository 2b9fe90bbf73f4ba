import type { Mesh } from '../geometry/mesh.ts'
import { momentsOf } from '../geometry/moments.ts'
import { principalAxes } from '../geometry/principal-axes.ts'
import { cbrt } from '../math/portable.ts'
import { add, cross, dot, normalize, scale, type Vec3 } from '../math/vec3.ts'

/** A solid as specks: short lengths of parallel rays that run inside it. */
export interface Fill {
  /** x, y, z and volume of each speck. */
  specks: Float64Array
  /** The direction of the rays. */
  ray: Vec3
  /** Between neighbouring rays, in metres. */
  spacing: number
}

/**
 * Fills a closed mesh with about `count` specks. Every ray that crosses a wall leaves one, however thin the wall,
 * so a vase is covered as evenly as a block.
 */
export function fillSolid(mesh: Mesh, count: number): Fill {
  const { volume, centroid, covariance } = momentsOf(mesh)
  const [long, middle, short] = principalAxes(covariance).map(({ direction }) => direction)
  // Oblique, so that no flat wall lies along the rays and slips between them.
  const ray = normalize(add(add(scale(long, 0.43), scale(middle, 0.53)), scale(short, 0.71)))
  const up = normalize(cross(ray, long))
  const right = cross(up, ray)

  const view = new Float64Array(mesh.positions.length)
  for (let i = 0; i < view.length; i += 3) {
    const { positions } = mesh
    const point: Vec3 = [positions[i] - centroid[0], positions[i + 1] - centroid[1], positions[i + 2] - centroid[2]]
    view[i] = dot(point, right)
    view[i + 1] = dot(point, up)
    view[i + 2] = dot(point, ray)
  }
  const spacing = Math.max(cbrt(volume / count), Math.sqrt(facingArea(view, mesh.triangles) / count))
  let depth = 0
  for (let i = 0; i < view.length; i++) {
    view[i] /= spacing
    if (i % 3 === 2) depth = Math.max(depth, 4 * Math.abs(view[i]))
  }

  const specks: number[] = []
  for (const [row, hits] of crossings(view, mesh.triangles, depth)) {
    for (let hit = 0; hit + 1 < hits.length; hit += 2) {
      const column = Math.round(hits[hit])
      if (Math.round(hits[hit + 1]) !== column) {
        // A ray that leaked through a crack must not turn the rest of its row inside out.
        hit--
        continue
      }
      const inside = (hits[hit + 1] - hits[hit]) * depth
      const pieces = inside > 0 ? Math.max(1, Math.round(inside)) : 0
      for (let piece = 0; piece < pieces; piece++) {
        const along = (hits[hit] - column) * depth + ((piece + 0.5) * inside) / pieces
        for (let k = 0; k < 3; k++)
          specks.push(centroid[k] + spacing * (column * right[k] + row * up[k] + along * ray[k]))
        specks.push((spacing * spacing * spacing * inside) / pieces)
      }
    }
  }
  return { specks: new Float64Array(specks), ray, spacing }
}

/** The area, seen along the rays, of the triangles by which they enter. */
function facingArea(view: Float64Array, triangles: Uint32Array): number {
  let area = 0
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = 3 * triangles[corner]
    const b = 3 * triangles[corner + 1]
    const c = 3 * triangles[corner + 2]
    area += Math.abs(
      (view[b] - view[a]) * (view[c + 1] - view[a + 1]) - (view[c] - view[a]) * (view[b + 1] - view[a + 1]),
    )
  }
  return area / 4
}

/**
 * Where the rays, which stand at whole x and y, cross the surface, row by row. A crossing is one number,
 * column + z / depth, so that a plain sort puts those of each ray together and in order.
 */
function crossings(view: Float64Array, triangles: Uint32Array, depth: number): [row: number, hits: Float64Array][] {
  const rows = new Map<number, number[]>()
  for (let corner = 0; corner < triangles.length; corner += 3) {
    let low = 3 * triangles[corner]
    let middle = 3 * triangles[corner + 1]
    let high = 3 * triangles[corner + 2]
    if (view[low + 1] > view[middle + 1]) [low, middle] = [middle, low]
    if (view[middle + 1] > view[high + 1]) [middle, high] = [high, middle]
    if (view[low + 1] > view[middle + 1]) [low, middle] = [middle, low]
    for (let row = Math.ceil(view[low + 1]); row < view[high + 1]; row++) {
      // Each edge is walked upwards, so that the two triangles that share it agree on where it is.
      const from = row < view[middle + 1] ? low : middle
      const to = from === low ? middle : high
      const x0 = onEdge(view, low, high, row, 0)
      const x1 = onEdge(view, from, to, row, 0)
      const z0 = onEdge(view, low, high, row, 2)
      const z1 = onEdge(view, from, to, row, 2)
      let hits = rows.get(row)
      if (!hits) rows.set(row, (hits = []))
      for (let column = Math.ceil(Math.min(x0, x1)); column < Math.max(x0, x1); column++) {
        hits.push(column + (z0 + ((z1 - z0) * (column - x0)) / (x1 - x0)) / depth)
      }
    }
  }
  return [...rows].sort(([a], [b]) => a - b).map(([row, hits]) => [row, new Float64Array(hits).sort()])
}

function onEdge(view: Float64Array, from: number, to: number, row: number, axis: number): number {
  return (
    view[from + axis] +
    ((view[to + axis] - view[from + axis]) * (row - view[from + 1])) / (view[to + 1] - view[from + 1])
  )
}
