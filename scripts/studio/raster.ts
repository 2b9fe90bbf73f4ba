import type { Matrix4 } from 'three'

/** Told of each pixel that a triangle covers, with its depth and the weights of the second and third corners. */
export type Plot = (pixel: number, depth: number, second: number, third: number) => void

/** Points as x and y in pixels, depth, and the reciprocal of w. */
export function project(points: Float32Array, { elements: m }: Matrix4, width: number, height: number): Float64Array {
  const screen = new Float64Array((4 * points.length) / 3)
  for (let from = 0, to = 0; from < points.length; from += 3, to += 4) {
    const [x, y, z] = [points[from], points[from + 1], points[from + 2]]
    const scale = 1 / (m[3] * x + m[7] * y + m[11] * z + m[15])
    screen[to] = (width * (1 + scale * (m[0] * x + m[4] * y + m[8] * z + m[12]))) / 2
    screen[to + 1] = (height * (1 - scale * (m[1] * x + m[5] * y + m[9] * z + m[13]))) / 2
    screen[to + 2] = scale * (m[2] * x + m[6] * y + m[10] * z + m[14])
    screen[to + 3] = scale
  }
  return screen
}

/** Plots the triangle whose corners start at `first` in `triangles`, if it faces the eye. */
export function fill(
  screen: Float64Array,
  triangles: ArrayLike<number>,
  first: number,
  width: number,
  height: number,
  plot: Plot,
): void {
  const a = 4 * triangles[first]
  const b = 4 * triangles[first + 1]
  const c = 4 * triangles[first + 2]
  const ux = screen[b] - screen[a]
  const uy = screen[b + 1] - screen[a + 1]
  const vx = screen[c] - screen[a]
  const vy = screen[c + 1] - screen[a + 1]
  const area = ux * vy - uy * vx
  if (!(area < 0)) return
  const left = Math.max(0, Math.ceil(screen[a] + Math.min(0, ux, vx) - 0.5))
  const right = Math.min(width - 1, screen[a] + Math.max(0, ux, vx) - 0.5)
  const bottom = Math.min(height - 1, screen[a + 1] + Math.max(0, uy, vy) - 0.5)
  for (let y = Math.max(0, Math.ceil(screen[a + 1] + Math.min(0, uy, vy) - 0.5)); y <= bottom; y++) {
    const dy = y + 0.5 - screen[a + 1]
    for (let x = left; x <= right; x++) {
      const dx = x + 0.5 - screen[a]
      const s = (dx * vy - dy * vx) / area
      const t = (ux * dy - uy * dx) / area
      const r = 1 - s - t
      if (s < 0 || t < 0 || r < 0) continue
      const w = 1 / (r * screen[a + 3] + s * screen[b + 3] + t * screen[c + 3])
      const depth = r * screen[a + 2] + s * screen[b + 2] + t * screen[c + 2]
      plot(y * width + x, depth, s * screen[b + 3] * w, t * screen[c + 3] * w)
    }
  }
}
