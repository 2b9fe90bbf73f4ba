import { InputError } from '../errors.ts'
import type { Bricks } from '../formats/settings.ts'
import { MAX_FRAGMENTS } from '../limits.ts'
import type { Mark } from './cut-blocks.ts'
import { onWall, type Wall } from './wall.ts'

/** At the wall's edge, less than this share of a half brick or a course goes with the brick beside it. */
const SLIVER = 0.12

/** The numbers of the steps that cover a span, given where step 0 starts. */
function stepsOver(span: number, step: number, start: number): number[] {
  const first = Math.floor(-start / step + SLIVER)
  const end = Math.ceil((span - start) / step - SLIVER)
  return Array.from({ length: Math.max(1, end - first) }, (_, i) => first + i)
}

/** A running bond: a mark in the middle of each half brick. */
export function brickMarks(name: string, wall: Wall, { length, height, offset: [dx, dy] = [0, 0] }: Bricks): Mark[] {
  const count = Math.ceil(wall.length / length) * Math.ceil(wall.height / height)
  const sizes = `${name} is ${metres(wall.length)} long and ${metres(wall.height)} high`
  if (count > MAX_FRAGMENTS) {
    throw new InputError(`${sizes}, which makes ${count} bricks; the most is ${MAX_FRAGMENTS}. Make the bricks larger.`)
  }
  const halves = stepsOver(wall.length, length / 2, dx)
  const marks = stepsOver(wall.height, height, dy).flatMap((course, row) =>
    halves.map((half) => ({
      point: onWall(wall, dx + ((half + 0.5) * length) / 2, dy + (course + 0.5) * height),
      block: row * (halves.length + 1) + Math.floor((half + (course & 1)) / 2) - Math.floor(halves[0] / 2),
    })),
  )
  if (marks.every(({ block }) => block === marks[0].block)) {
    throw new InputError(`${sizes}, so one brick covers it. Give the bricks' length and height in metres.`)
  }
  return marks
}

const metres = (value: number): string => `${Number(value.toPrecision(3))} m`
