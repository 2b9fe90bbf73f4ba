import { sectionOfPolygons } from '../../src/core/import/polygons.ts'
import type { Section } from '../../src/core/import/source.ts'
import type { Vec3 } from '../../src/core/math/vec3.ts'

export interface Ring {
  /** Anticlockwise, seen from the last ring. Every ring has as many. */
  points: Vec3[]
  /** Of the band that follows it. */
  material: number
}

export interface Corner {
  point: Vec3
  ring: number
  /** Runs up to the count of points, so that a texture need not wrap back. */
  column: number
  /** The ring at which its face starts, and the face's points. */
  band: number
  face: Vec3[]
  isLid: boolean
}

/** A closed surface through rings of points: lidded at both ends, unless the last ring repeats the first. */
export function loft(rings: Ring[], uvOf: (corner: Corner) => number[], part = 0): Section {
  const count = rings[0].points.length
  const last = rings.length - 1
  const columns = [...Array(count).keys()]
  const faces = rings.slice(1).flatMap((_, band) =>
    columns.map((i) => ({
      band,
      isLid: false,
      corners: [
        [band, i],
        [band, i + 1],
        [band + 1, i + 1],
        [band + 1, i],
      ],
    })),
  )
  if (String(rings[0].points) !== String(rings[last].points)) {
    faces.push({ band: 0, isLid: true, corners: columns.toReversed().map((i) => [0, i]) })
    faces.push({ band: last - 1, isLid: true, corners: columns.map((i) => [last, i]) })
  }
  const uvs = new Map<string, number>()
  const uvRows = faces.flatMap(({ corners, band, isLid }) => {
    const face = corners.map(([ring, column]) => rings[ring].points[column % count])
    return corners.map(([ring, column], k) => {
      const key = uvOf({ point: face[k], ring, column, band, face, isLid }).join()
      if (!uvs.has(key)) uvs.set(key, uvs.size)
      return uvs.get(key)!
    })
  })
  return sectionOfPolygons('sample', {
    sizes: Int32Array.from(faces, ({ corners }) => corners.length),
    positions: {
      values: new Float64Array(rings.flatMap(({ points }) => points.flat())),
      rows: new Int32Array(
        faces.flatMap(({ corners }) => corners.map(([ring, column]) => ring * count + (column % count))),
      ),
    },
    uvs: [{ values: [...uvs.keys()].flatMap((key) => key.split(',').map(Number)), rows: new Int32Array(uvRows) }],
    materialOf: (face) => rings[faces[face].band].material,
    partOf: () => part,
  })
}

/** A level rectangle with its corners cut off. */
export function slab(y: number, x: number, z: number, bevel: number, forward = 0): Vec3[] {
  const half = [
    [bevel - x, z],
    [x - bevel, z],
    [x, z - bevel],
    [x, bevel - z],
  ]
  return [1, -1].flatMap((sign) => half.map(([px, pz]): Vec3 => [sign * px, y, sign * pz + forward]))
}

/** An upright rectangle that faces +Z, around the point at height `y`. */
export function upright(z: number, halfWidth: number, halfHeight: number, y: number): Vec3[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([i, j]) => [i * halfWidth, y + j * halfHeight, z])
}

/** A level ring whose radius may vary with the angle. */
export function turned(y: number, count: number, radiusAt: (angle: number) => number): Vec3[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count
    return [-radiusAt(angle) * Math.sin(angle), y, -radiusAt(angle) * Math.cos(angle)]
  })
}

/** Projects a face along the axis that it lies most squarely across, in metres. */
export function boxMap({ point: [x, y, z], face }: Corner): number[] {
  const [width, height, depth] = [0, 1, 2].map(
    (k) => Math.max(...face.map((p) => p[k])) - Math.min(...face.map((p) => p[k])),
  )
  return height < Math.min(width, depth) ? [x, -z] : depth > 1.01 * width ? [z, y] : [x, y]
}

/** How far along a profile each of its points lies. */
export function distancesAlong(profile: number[][]): number[] {
  let sum = 0
  return profile.map(([a, b], i) => (sum += i === 0 ? 0 : Math.hypot(a - profile[i - 1][0], b - profile[i - 1][1])))
}
