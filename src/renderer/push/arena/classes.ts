import type { MassClass, MassTable, PairRule, Shape } from '../../../runtime/formats/masses.ts'

const COLORS = ['#5aa9f0', '#b9624f', '#9a7bd1', '#c2a062', '#6b7380', '#5fb8a0', '#d478a8', '#a3b85c']

/** What the arena gives a class that has no shape. */
export const PLAIN_SHAPE: Shape = { type: 'capsule', radius: 0.4, height: 1.8 }
/** And a wall whose class has none. */
export const WALL_SHAPE: Shape = { type: 'box', halfExtents: [1.5, 1, 0.15] }

export function colorOf(entry: MassClass, index: number): string {
  return entry.color ?? COLORS[index % COLORS.length]
}

export function ruleFor({ pairs }: MassTable, one: string, other: string): PairRule | undefined {
  return pairs?.find(({ a, b }) => (a === one && b === other) || (a === other && b === one))
}

/** The part of an overlap with `other` that `own` takes. */
export function shareOf(table: MassTable, own: MassClass, other: MassClass): number {
  const rule = ruleFor(table, own.name, other.name)
  const ruled = rule?.shares[rule.a === own.name ? 0 : 1]
  if (own.immovable) return 0
  if (other.immovable) return ruled === 0 ? 0 : 1
  return ruled ?? other.mass / (own.mass + other.mass)
}

/** How far a shape reaches from its centre along each axis, unrotated. */
export function halfSizeOf(shape: Shape): [x: number, y: number, z: number] {
  if (shape.type === 'box') return shape.halfExtents
  if (shape.type !== 'hull')
    return [shape.radius, shape.type === 'capsule' ? shape.height / 2 : shape.radius, shape.radius]
  const along = (axis: number): number =>
    shape.points.reduce((most, value, index) => (index % 3 === axis ? Math.max(most, Math.abs(value)) : most), 0)
  return [along(0), along(1), along(2)]
}

/** A shape of another type and about the same size. */
export function reshape(shape: Shape, type: Shape['type']): Shape {
  const [x, y, z] = halfSizeOf(shape)
  switch (type) {
    case 'sphere':
      return { type, radius: x }
    case 'capsule':
      return { type, radius: x, height: 2 * Math.max(x, y) }
    case 'box':
      return { type, halfExtents: [x, y, z] }
    case 'hull':
      return { type, points: [-x, -y, -z, x, -y, -z, x, -y, z, -x, -y, z, 0, y, 0] }
  }
}
