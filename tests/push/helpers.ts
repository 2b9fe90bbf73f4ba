import { scenarioSchema } from '../../src/core/formats/scenario.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { PushWorld } from '../../src/runtime/index.ts'

export const sphere = (radius) => ({ type: 'sphere', radius })
export const capsule = (radius, height) => ({ type: 'capsule', radius, height })
export const box = (...halfExtents) => ({ type: 'box', halfExtents })
export const hull = (points) => ({ type: 'hull', points: points.flat() })
export const turn = (axis, angle) => [...axis.map((part) => part * Math.sin(angle / 2)), Math.cos(angle / 2)]

export const at = ({ position }) => [position.x, position.y, position.z]
export const apart = (p, q) => Math.hypot(...p.map((part, axis) => part - q[axis]))

/** A world on the default table, with some of its fields changed. */
export const worldWith = (changes = {}, dimensions = 3) =>
  new PushWorld({ ...DEFAULT_TABLE, ...changes }, { dimensions })

export const scenarioOf = (fields) => scenarioSchema.parse({ table: DEFAULT_TABLE, steps: 0, ...fields })

export function run(world, seconds, each = () => {}, fps = 60) {
  for (let step = 0; step < Math.round(seconds * fps); step++) {
    each(1 / fps)
    world.step(1 / fps)
  }
}

/** A random shape. With `level`, its sizes and points lie on a coarse lattice, where ties and coplanar points abound. */
export function randomShape(random, level) {
  const size = () => (level ? 0.25 * (1 + Math.floor(3 * random())) : 0.02 + 0.7 * random())
  const spot = () => (level ? 0.5 * (Math.floor(3 * random()) - 1) : 1.4 * random() - 0.7)
  const radius = size()
  const tetrahedron = [0, 0, 0, 0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5]
  return [
    sphere(radius),
    capsule(radius, 2 * radius + 2 * size()),
    box(size(), size(), random() < 0.2 ? 0.0005 : size()),
    hull([tetrahedron, Array.from({ length: 12 }, spot)]),
  ][Math.floor(4 * random())]
}

/** With `level`, a multiple of 45° about one axis, now and then off by next to nothing. */
export function randomRotation(random, level, dimensions) {
  if (!level && dimensions === 3) return Array.from({ length: 4 }, () => random() - 0.5)
  const axis = dimensions === 2 ? 2 : Math.floor(3 * random())
  const angle = level ? (Math.floor(4 * random()) * Math.PI) / 4 : 7 * random()
  const error = level && random() < 0.5 ? 10 ** (-4 - 10 * random()) : 0
  const rotation = turn([+(axis === 0), +(axis === 1), +(axis === 2)], angle)
  return rotation.map((part, index) => (dimensions === 2 && index < 2 ? 0 : part + error * (random() - 0.5)))
}

export function randomBody(random, level, dimensions) {
  const position = [0, 0, 0].map(() => (level ? 0.25 * Math.round(4 * (random() - random())) : random() - random()))
  const rotation = randomRotation(random, level, dimensions)
  return { class: 'player', shape: randomShape(random, level), position, rotation }
}

/** The default classes, with some fields of one changed. */
export const withClass = (name, changes) => ({
  classes: DEFAULT_TABLE.classes.map((entry) => (entry.name === name ? { ...entry, ...changes } : entry)),
})
