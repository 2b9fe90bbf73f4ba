import { boundsOf, diagonalOf, type Mesh } from '../../../core/geometry/mesh.ts'
import { momentsOf } from '../../../core/geometry/moments.ts'
import { add, scale, subtract, type Vec3 } from '../../../core/math/vec3.ts'
import { fragmentColor } from '../../project/colors.ts'

/** A break as one mesh to draw: a colour for each fragment, centred, and fitted to a ball of radius 1. */
export interface Shards {
  positions: Float32Array
  colors: Float32Array
  triangles: Uint32Array
  impacts: Vec3[]
}

/** Each fragment shrinks to this share of its size, which opens the cracks. */
const SHRINK = 0.94

export function shardsOf(pieces: Mesh[], impacts: Vec3[]): Shards {
  const positions = new Float32Array(pieces.reduce((sum, piece) => sum + piece.positions.length, 0))
  const colors = new Float32Array(positions.length)
  const triangles = new Uint32Array(pieces.reduce((sum, piece) => sum + piece.triangles.length, 0))
  const bounds = boundsOf(Float64Array.from(pieces.flatMap((piece) => Object.values(boundsOf(piece.positions)).flat())))
  const center = scale(add(bounds.low, bounds.high), 0.5)
  const zoom = 2 / diagonalOf(bounds)

  let [first, corner] = [0, 0]
  pieces.forEach((piece, index) => {
    const { centroid } = momentsOf(piece)
    const color = fragmentColor(index).toArray()
    piece.positions.forEach((value, i) => {
      positions[first + i] = zoom * (SHRINK * value + (1 - SHRINK) * centroid[i % 3] - center[i % 3])
      colors[first + i] = color[i % 3]
    })
    for (const vertex of piece.triangles) triangles[corner++] = first / 3 + vertex
    first += piece.positions.length
  })
  return { positions, colors, triangles, impacts: impacts.map((point) => scale(subtract(point, center), zoom)) }
}
