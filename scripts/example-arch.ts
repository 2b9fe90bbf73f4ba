// Writes the example's arch: two piers and a half circle, with one object for each stone.
import { writeFileSync } from 'node:fs'

type Outline = [x: number, y: number][]

const [RADIUS, WIDTH, DEPTH, SPRING] = [1.05, 0.5, 0.6, 1.75]
const [COURSES, WEDGES] = [5, 11]
const TINTS = ['0.86 0.76 0.50', '0.93 0.86 0.64', '0.78 0.66 0.42']

const piers = [-RADIUS - WIDTH, RADIUS].flatMap((left) =>
  Array.from({ length: COURSES }, (_, course): Outline => {
    const [low, high] = [course, course + 1].map((joint) => (joint * SPRING) / COURSES)
    return [
      [left, low],
      [left + WIDTH, low],
      [left + WIDTH, high],
      [left, high],
    ]
  }),
)
const wedges = Array.from({ length: WEDGES }, (_, wedge): Outline => {
  const at = (joint: number, radius: number): Outline[number] => {
    const angle = (Math.PI * joint) / WEDGES
    return [radius * Math.cos(angle), SPRING + radius * Math.sin(angle)]
  }
  const outer = RADIUS + WIDTH + (2 * wedge + 1 === WEDGES ? 0.15 : 0)
  return [at(wedge, RADIUS), at(wedge, outer), at(wedge + 1, outer), at(wedge + 1, RADIUS)]
})

const stones = [...piers, ...wedges].flatMap((outline, i) => [
  `o stone_${i}`,
  `usemtl sandstone_${i % TINTS.length}`,
  ...[DEPTH / 2, -DEPTH / 2].flatMap((z) => outline.map(([x, y]) => `v ${x.toFixed(5)} ${y.toFixed(5)} ${z}`)),
  ...['-8 -7 -6 -5', '-1 -2 -3 -4', '-8 -4 -3 -7', '-7 -3 -2 -6', '-6 -2 -1 -5', '-5 -1 -4 -8'].map(
    (face) => `f ${face}`,
  ),
])
const FOLDER = 'examples/courtyard/models'
writeFileSync(`${FOLDER}/arch.obj`, ['mtllib arch.mtl', ...stones, ''].join('\n'))
writeFileSync(`${FOLDER}/arch.mtl`, TINTS.map((tint, i) => `newmtl sandstone_${i}\nKd ${tint}\n`).join(''))
