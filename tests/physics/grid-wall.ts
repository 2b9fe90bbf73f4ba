/** A preset of cubes with a side of `side`, row after row from the ground up. Every bond costs 10 N·s. */
export function gridWall(columns, rows, { side = 0.25, foot = () => ({}), ...fields } = {}) {
  const half = 0.495 * side
  const points = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => [1, 2, 4].map((bit) => (corner & bit ? half : -half)))
  const mass = 1000 * side ** 3
  const moment = (mass * side * side) / 6
  const fragments = []
  const bonds = []
  for (let index = 0; index < columns * rows; index++) {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    fragments.push({
      node: `fragment_${index}`,
      volume: side ** 3,
      mass,
      centerOfMass: [(column + 0.5) * side, (row + 0.5) * side, 0],
      inertia: [moment, moment, moment, 0, 0, 0],
      anchored: false,
      colliders: [{ points }],
      ...(row === 0 && foot(column)),
    })
    if (column > 0) bonds.push({ a: index - 1, b: index, area: side * side })
    if (row > 0) bonds.push({ a: index - columns, b: index, area: side * side })
  }
  return {
    format: 'shardwright.fracture',
    version: 1,
    bondStrength: 10 / (side * side),
    impulse: 100,
    explosionForce: 3,
    friction: 0.7,
    bounce: 0.1,
    debrisLifetime: 0,
    impacts: [],
    statics: [],
    fragments,
    bonds,
    ...fields,
  }
}

export const anchored = () => ({ anchored: true })
