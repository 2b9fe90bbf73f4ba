import type { MassTable, Shape } from '../formats/masses.ts'

/** A table as a flat world that is seen from above plays it: y is north, so there is no vertical to lock. */
export function topDownTable(table: MassTable): MassTable {
  const classes = table.classes.map((entry) => ({ ...entry, shape: entry.shape && fromAbove(entry.shape) }))
  return { ...table, lockVertical: false, classes }
}

/** A shape turned so that its up lies along z, which 2D ignores. */
export function fromAbove(shape: Shape): Shape {
  switch (shape.type) {
    case 'box': {
      const [x, y, z] = shape.halfExtents
      return { type: 'box', halfExtents: [x, z, y] }
    }
    case 'hull': {
      const { points } = shape
      return { type: 'hull', points: points.map((x, i) => [x, 0 - points[i + 1], points[i - 1]][i % 3]) }
    }
    default:
      return { type: 'sphere', radius: shape.radius }
  }
}
