// What the prop is made of: its parts, a brick bond, or the stones in a picture.
import { wallOf, type Wall } from '../../../core/blocks/wall.ts'
import type { Settings } from '../../../core/formats/settings.ts'
import { MAX_FRAGMENTS } from '../../../core/limits.ts'
import { dot, subtract } from '../../../core/math/vec3.ts'
import type { Spot } from '../../work/picker.ts'
import type { Workbench } from './workbench.ts'

export type JointKind = 'none' | 'parts' | 'bricks' | 'texture'

/** A common brick with its joint, in metres. */
const BRICK = { length: 0.225, height: 0.075 }

export function jointKindOf({ keepParts, bricks, crackMap }: Settings): JointKind {
  return crackMap ? 'texture' : bricks ? 'bricks' : keepParts ? 'parts' : 'none'
}

/** The side on which a brick bond lies, or would lie. */
export function wallFor({ breaker }: Workbench): Wall | undefined {
  const prop = breaker.prop.value
  return prop && (prop.wall ?? wallOf(prop.model))
}

/** Each part, brick or stone starts as one piece. */
export function chooseJoints(bench: Workbench, kind: JointKind): void {
  const wall = kind === 'bricks' ? wallFor(bench) : undefined
  bench.editSettings('Cracks follow', (settings) => {
    for (const key of ['keepParts', 'bricks', 'crackMap', 'onePerPart'] as const) delete settings[key]
    if (kind !== 'none') settings.onePerPart = true
    if (kind === 'parts') settings.keepParts = true
    if (kind === 'texture') settings.crackMap = {}
    if (kind === 'bricks') settings.bricks = wall ? brickFor(wall) : BRICK
  })
  if (kind === 'bricks') bench.chooseTool('bond')
  else if (bench.editing.tool.value === 'bond') bench.chooseTool('impact')
}

export function chooseCount(bench: Workbench, count: number): void {
  bench.editSettings('Fragments', (settings) => {
    settings.fragments = count
    delete settings.onePerPart
  })
}

/** The common brick, doubled or halved until the wall holds a sensible number. */
function brickFor({ length, height }: Wall): typeof BRICK {
  let factor = 1
  const count = (): number => (length * height) / (BRICK.length * BRICK.height * factor * factor)
  while (count() > 1500) factor *= 2
  while (count() < 12 && count() > 0) factor /= 2
  return { length: factor * BRICK.length, height: factor * BRICK.height }
}

/** Slides the bond with the pointer or, if there is none or the designer asks, makes the dragged rectangle one brick. */
export function dragBond(bench: Workbench, size: number): (at: Spot) => void {
  const wall = wallFor(bench)
  const { bricks } = bench.settings
  const slides = bricks && bench.editing.bondDrag.value === 'slide'
  const rounded = (metres: number): number => Number(metres.toFixed(Math.max(0, 4 - Math.floor(Math.log10(size))))) + 0
  let first: number[] | undefined
  return ({ point }) => {
    if (!wall) return
    const [x, y] = [wall.along, wall.up].map((axis) => dot(axis, subtract(point.toArray(), wall.origin)))
    const [x0, y0] = (first ??= [x, y])
    if (slides) {
      const [dx, dy] = bricks.offset ?? [0, 0]
      // The bond repeats with each brick, and with each two courses.
      const offset: [number, number] = [
        rounded((dx + x - x0) % bricks.length),
        rounded((dy + y - y0) % (2 * bricks.height)),
      ]
      if (x !== x0 || y !== y0)
        bench.editSettings('Slide bond', (settings) => (settings.bricks = { ...bricks, offset }))
      return
    }
    const [length, height] = [rounded(Math.abs(x - x0)), rounded(Math.abs(y - y0))]
    if (!(Math.ceil(wall.length / length) * Math.ceil(wall.height / height) <= MAX_FRAGMENTS)) return
    bench.editSettings('Trace brick', (settings) => {
      if (jointKindOf(bench.settings) !== 'bricks') settings.onePerPart = true
      delete settings.crackMap
      settings.bricks = {
        length,
        height,
        offset: [rounded(Math.min(x, x0) % length), rounded(Math.min(y, y0) % (2 * height))],
      }
    })
  }
}

/** Offers to keep the parts of a mesh just opened, and says what has been corrected in a project of release 1. */
export function tellOfJoints(bench: Workbench): void {
  const { editor, project, breaker } = bench
  editor.watch(
    () => breaker.source.value?.file,
    (file) => {
      const source = breaker.source.value
      if (
        !file ||
        !source ||
        source.shells < 2 ||
        file.path !== project.place.origin ||
        jointKindOf(bench.settings) !== 'none'
      )
        return
      const text = `${source.model.name} is made of ${source.shells} parts. It can come apart at them first.`
      editor.notices.info(text, { label: 'Keep parts', run: () => chooseJoints(bench, 'parts') })
    },
  )
  editor.watch(
    () => breaker.status.value.kind === 'current' && breaker.fracture.value,
    (fracture) => {
      if (fracture && project.upgraded.delete(bench.settings))
        for (const text of fracture.corrections) editor.notices.warn(text)
    },
  )
}
