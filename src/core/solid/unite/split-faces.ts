import { pointAt } from '../../math/vec3.ts'
import { planeAxes, triangulate, type Segment } from '../surface/triangulate.ts'
import type { Crossings, Seam } from './crossings.ts'

/** Triangles that pass through each other nowhere, and for each the face it is a part of. */
export interface Splinters {
  triangles: Uint32Array
  faces: Int32Array
}

/** Splits every face along its seams. Gives undefined if rounding has made the seams of one inconsistent. */
export function splitFaces(crossings: Crossings): Splinters | undefined {
  const whole = crossings.mesh.triangles
  const triangles: number[] = []
  const faces: number[] = []
  for (let face = 0; 3 * face < whole.length; face++) {
    const seams = crossings.seamsByFace.get(face)
    const parts = seams ? splitFace(crossings, face, seams) : whole.subarray(3 * face, 3 * face + 3)
    if (!parts) return undefined
    for (let at = 0; at < parts.length; at += 3) {
      triangles.push(parts[at], parts[at + 1], parts[at + 2])
      faces.push(face)
    }
  }
  return { triangles: Uint32Array.from(triangles), faces: Int32Array.from(faces) }
}

function splitFace(crossings: Crossings, face: number, seams: Seam[]): number[] | undefined {
  const [u, v] = planeAxes(pointAt(crossings.normals, face))
  const numbers = new Map<number, number>()
  const points: number[] = []
  const numberOf = (vertex: number): number => {
    if (!numbers.has(vertex)) {
      numbers.set(vertex, numbers.size)
      points.push(crossings.coordinate(vertex, u), crossings.coordinate(vertex, v))
    }
    return numbers.get(vertex)!
  }
  const segmentsOf = (chain: number[]): Segment[] => chain.slice(1).map((to, i) => [numberOf(chain[i]), numberOf(to)])

  const border = [0, 1, 2].flatMap((k) => [crossings.mesh.triangles[3 * face + k], ...crossings.along(3 * face + k)])
  const outline = segmentsOf([...border, border[0]])
  const creases = seams.flatMap((seam) => segmentsOf([seam.from, ...stopsInOrder(crossings, seam), seam.to]))
  const vertices = [...numbers.keys()]
  return triangulate(points, outline, creases)?.map((number) => vertices[number])
}

function stopsInOrder(crossings: Crossings, { from, to, stops }: Seam): number[] {
  const progress = (vertex: number): number => {
    let sum = 0
    for (let axis = 0; axis < 3; axis++) {
      const start = crossings.coordinate(from, axis)
      sum += (crossings.coordinate(vertex, axis) - start) * (crossings.coordinate(to, axis) - start)
    }
    return sum
  }
  return stops.sort((a, b) => progress(a) - progress(b))
}
