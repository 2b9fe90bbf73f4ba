import { cos, sin } from '../math/portable.ts'
import { cross, dot, type Vec3 } from '../math/vec3.ts'
import type { Section } from './source.ts'

/** An affine transform as 16 numbers, column by column, as in glTF. */
export type Matrix = number[]

export const scaling = ([x, y, z]: number[]): Matrix => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1]
export const translation = ([x, y, z]: number[]): Matrix => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1]
export const IDENTITY = scaling([1, 1, 1])

/** Quarter turns are exact, so that faces which were flush stay so. */
export function rotation(axis: number, degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180
  const [c, s] = [cos(radians), sin(radians)].map((value) => (degrees % 90 === 0 ? Math.round(value) : value))
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
  return Object.assign([...IDENTITY], { [5 * u]: c, [4 * u + v]: s, [4 * v + u]: -s, [5 * v]: c })
}

/** The last one is applied first. */
export function multiply(...matrices: Matrix[]): Matrix {
  return matrices.reduce((a, b) =>
    a.map((_, i) => {
      const row = i % 4
      const column = i - row
      return a[row] * b[column] + a[4 + row] * b[column + 1] + a[8 + row] * b[column + 2] + a[12 + row] * b[column + 3]
    }),
  )
}

const axesOf = (m: Matrix): Vec3[] => [0, 4, 8].map((at) => [m[at], m[at + 1], m[at + 2]])

export function mirrors(matrix: Matrix): boolean {
  const [x, y, z] = axesOf(matrix)
  return dot(cross(x, y), z) < 0
}

/** What a transform does to normals, up to their length. */
export function normalMatrix(matrix: Matrix): Matrix {
  const [x, y, z] = axesOf(matrix)
  const columns = [...cross(y, z), 0, ...cross(z, x), 0, ...cross(x, y), 0, 0, 0, 0, 0]
  const largest = Math.max(...columns.map(Math.abs)) || 1
  return columns.map((value) => value / (mirrors(matrix) ? -largest : largest))
}

/** Transforms in place the vector that starts at `at`. `w` is 1 for a point and 0 for a direction. */
export function apply(m: Matrix, values: Float32Array | Float64Array, at: number, w: number): void {
  const x = values[at]
  const y = values[at + 1]
  const z = values[at + 2]
  for (let k = 0; k < 3; k++) values[at + k] = m[k] * x + m[4 + k] * y + m[8 + k] * z + m[12 + k] * w
}

/** A moved copy. Faces keep pointing outwards in a mirror. Normals and tangents lose their unit length. */
export function transformSection(section: Section, matrix: Matrix): Section {
  if (matrix.every((value, i) => value === IDENTITY[i])) return section
  const positions = section.positions.slice()
  const normals = section.normals?.slice()
  const tangents = section.tangents?.slice()
  const forNormals = normalMatrix(matrix)
  for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
    apply(matrix, positions, 3 * vertex, 1)
    if (normals) apply(forNormals, normals, 3 * vertex, 0)
    if (tangents) apply(matrix, tangents, 4 * vertex, 0)
  }
  const moved = { ...section, positions, normals, tangents }
  return mirrors(matrix) ? reverseWinding(moved) : moved
}

export function reverseWinding(section: Section): Section {
  const SWAP = [0, 1, -1]
  return {
    ...section,
    triangles: section.triangles.map((_, corner, all) => all[corner + SWAP[corner % 3]]),
    tangents: section.tangents?.map((value, i) => (i % 4 === 3 ? -value : value)),
  }
}
