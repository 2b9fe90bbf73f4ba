export type Vec3 = [x: number, y: number, z: number]

export const dot = (a: Readonly<Vec3>, b: Readonly<Vec3>): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const plus = (a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const minus = (a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const times = (k: number, v: Readonly<Vec3>): Vec3 => [k * v[0], k * v[1], k * v[2]]

export const cross = (a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

/** The zero vector stays zero. */
export function unit(v: Readonly<Vec3>): Vec3 {
  const length = Math.sqrt(dot(v, v)) || 1
  return [v[0] / length, v[1] / length, v[2] / length]
}

/** Sorts indices by their points, along the axis on which those lie farthest apart. */
export function sortedLengthwise(indices: readonly number[], points: readonly Readonly<Vec3>[]): number[] {
  const spans = [0, 1, 2].map((axis) => {
    let [low, high] = [Infinity, -Infinity]
    for (const index of indices) {
      low = Math.min(low, points[index][axis])
      high = Math.max(high, points[index][axis])
    }
    return high - low
  })
  const axis = spans.indexOf(Math.max(...spans))
  return [...indices].sort((a, b) => points[a][axis] - points[b][axis] || a - b)
}
