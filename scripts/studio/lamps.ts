import { Matrix4, OrthographicCamera, Vector3, type Sphere } from 'three'
import { fill, project } from './raster.ts'
import type { Patch } from './scene.ts'

/** A far light with its shadow map. */
export class Lamp {
  readonly toward: Vector3
  readonly power: number
  private readonly size: number
  private readonly texel: number
  private readonly matrix: number[]
  private readonly depths: Float32Array

  constructor(toward: Vector3, power: number, size: number, casters: Patch[], { center, radius }: Sphere) {
    this.toward = toward.normalize()
    this.power = power
    this.size = size
    this.texel = (2 * radius) / size
    const camera = new OrthographicCamera(-radius, radius, radius, -radius, -radius, radius)
    camera.position.copy(center)
    camera.lookAt(center.clone().sub(toward))
    camera.updateMatrixWorld()
    const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    this.matrix = matrix.elements
    const depths = (this.depths = new Float32Array(size * size).fill(Infinity))
    const plot = (pixel: number, depth: number): number => (depths[pixel] = Math.min(depths[pixel], depth))
    for (const { positions, triangles } of casters) {
      const screen = project(positions, matrix, size, size)
      for (let first = 0; first < triangles.length; first += 3) fill(screen, triangles, first, size, size, plot)
    }
  }

  reaches(point: Vector3, normal: Vector3): boolean {
    const { matrix: m, size, texel } = this
    // Lifted off its own surface, which would otherwise shade it in stripes.
    const x = point.x + 1.5 * texel * normal.x
    const y = point.y + 1.5 * texel * normal.y
    const z = point.z + 1.5 * texel * normal.z
    const column = Math.floor((size * (1 + m[0] * x + m[4] * y + m[8] * z + m[12])) / 2)
    const row = Math.floor((size * (1 - m[1] * x - m[5] * y - m[9] * z - m[13])) / 2)
    if (column < 0 || row < 0 || column >= size || row >= size) return true
    return m[2] * x + m[6] * y + m[10] * z + m[14] - 2 / size < this.depths[row * size + column]
  }
}

/** A key light from the upper left, and a dome of `count` weak ones, which darkens cracks and softens shadows. */
export function lampsFor(casters: Patch[], reach: Sphere, count: number): Lamp[] {
  const keys = Math.ceil(count / 6)
  const key = Array.from({ length: keys }, (_, i) => {
    const toward = new Vector3(-0.62 + 0.07 * Math.cos(2.4 * i), 0.7 + 0.07 * Math.sin(2.4 * i), 0.5)
    return new Lamp(toward, 1.15 / keys, 900, casters, reach)
  })
  const dome = Array.from({ length: count }, (_, i) => {
    const y = 1 - (1.1 * (i + 0.5)) / count
    const out = Math.sqrt(1 - y * y)
    return new Lamp(new Vector3(out * Math.cos(2.4 * i), y, out * Math.sin(2.4 * i)), 1.7 / count, 400, casters, reach)
  })
  return [...key, ...dome]
}
