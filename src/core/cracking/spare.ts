import type { Blade } from '../cut/blade.ts'
import type { Ball } from '../geometry/mesh.ts'
import { length } from '../math/vec3.ts'
import { heightsOver } from './shape-blade.ts'

/** Leaves room for the slivers between dabs. */
const MARGIN = 1.05

/** Bends a blade round regions that must stay whole. Says false if two of them push it opposite ways at one place. */
export function spare(blade: Blade, regions: Ball[][]): boolean {
  const { positions: p, triangles, frame } = blade
  const stretch = length(frame.axes[0])
  const floors = new Float64Array(p.length / 3).fill(-Infinity)
  const ceilings = new Float64Array(p.length / 3).fill(Infinity)
  for (const region of regions) {
    const heights = heightsOver(
      blade,
      region.map(({ center }) => center),
    )
    const isInFront = heights.reduce((sum, height) => sum + height) > 0
    for (const { center, radius } of region) {
      const [u, v, w] = frame.placesOf(center)
      for (let first = 0; first < triangles.length; first += 3) {
        const [a, b, c] = [3 * triangles[first], 3 * triangles[first + 1], 3 * triangles[first + 2]]
        const du = stretch * Math.max(0, Math.min(p[a], p[b], p[c]) - u, u - Math.max(p[a], p[b], p[c]))
        const dv = Math.max(0, Math.min(p[a + 1], p[b + 1], p[c + 1]) - v, v - Math.max(p[a + 1], p[b + 1], p[c + 1]))
        const bulge = Math.sqrt(MARGIN * MARGIN * radius * radius - du * du - dv * dv)
        if (!(bulge >= 0)) continue
        for (const vertex of triangles.subarray(first, first + 3)) {
          if (isInFront) ceilings[vertex] = Math.min(ceilings[vertex], w - bulge)
          else floors[vertex] = Math.max(floors[vertex], w + bulge)
        }
      }
    }
  }
  floors.forEach((floor, i) => (p[3 * i + 2] = Math.max(floor, Math.min(ceilings[i], p[3 * i + 2]))))
  return floors.every((floor, i) => floor <= ceilings[i])
}
