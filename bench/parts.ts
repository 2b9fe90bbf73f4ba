// Walls of modelled bricks with kept parts, against the same walls cut into as many plain fragments.
import { settingsSchema } from '../src/core/formats/settings.ts'
import { importModel } from '../src/core/import/import-model.ts'
import type { Model } from '../src/core/import/model.ts'
import { breakProp } from '../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { median, printTable } from './support/measure.ts'

const [LENGTH, HEIGHT, DEPTH] = [0.225, 0.075, 0.1]
const FACES = ['1 5 7 3', '2 4 8 6', '1 2 6 5', '3 7 8 4', '1 3 4 2', '5 6 8 7']
const RUNS = 3
const policy = await loadBundledPolicy()

/** Each box is its low x and y, and then its high ones. */
function modelOf(boxes: number[][]): Promise<Model> {
  const lines = boxes.flatMap(([x0, y0, x1, y1], i) => [
    `o brick_${i}`,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((k) => `v ${k & 1 ? x1 : x0} ${k & 2 ? y1 : y0} ${k & 4 ? DEPTH : 0}`),
    ...FACES.map((face) => `f ${face.replace(/\d/g, (corner) => String(8 * i + Number(corner)))}`),
  ])
  return importModel({ name: 'wall.obj', bytes: Buffer.from(lines.join('\n')) }, async () => undefined)
}

function bricksOf(columns: number, rows: number, joint: number): number[][] {
  return Array.from({ length: columns * rows }, (_, i) => {
    const row = Math.floor(i / columns)
    const [x, y] = [((i % columns) + (row % 2) / 2) * LENGTH, row * HEIGHT]
    return [x, y, x + LENGTH - joint, y + HEIGHT - joint]
  })
}

/**
 * The median processor time, in ms, from a model to its fragments and bonds, after one run to warm up. A small wall is
 * timed over several `copies`, as one alone is done before its garbage is collected.
 */
async function timeOf(boxes: number[][], chosen: object, copies = 1): Promise<{ ms: number; bonds: number }> {
  const settings = settingsSchema.parse({ look: 'plain', ...chosen })
  const times: number[] = []
  let bonds = 0
  for (let run = 0; run <= RUNS; run++) {
    const models = await Promise.all(Array.from({ length: copies }, () => modelOf(boxes)))
    const start = process.cpuUsage()
    for (const model of models) bonds = breakProp(await prepareProp(model, settings), settings, policy).bonds.length
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1000 / copies)
  }
  return { ms: median(times.slice(1)), bonds }
}

const KEPT = { keepParts: true, onePerPart: true }
const plain = await timeOf([[0, 0, 40 * LENGTH, 50 * HEIGHT]], { fragments: 2000 })
// Otherwise the first wall timed pays for compiling all that kept parts use.
await timeOf(bricksOf(40, 50, 0), KEPT)
const rows = []
for (const [name, joint] of [
  ['Touching', 0],
  ['10 mm apart', 0.01],
] as const) {
  const many = await timeOf(bricksOf(40, 50, joint), KEPT)
  const few = await timeOf(bricksOf(10, 20, joint), KEPT, 10)
  rows.push({
    Bricks: name,
    '200, ms': few.ms,
    '2,000, ms': many.ms,
    Bonds: many.bonds,
    '2,000 over 200': many.ms / few.ms,
    '2,000 plain fragments of one box, ms': plain.ms,
    'Kept over plain': many.ms / plain.ms,
  })
}
printTable('Kept parts', rows)
