// Draws exports to one PNG, a row for each: with its cracks just open, and exploded.
import { readFile } from 'node:fs/promises'
import { program } from 'commander'
import { photograph, sheetOf } from './studio/photograph.ts'
import { readSolids } from './studio/scene.ts'

const numbers = (text: string): number[] => text.split(',').map(Number)
program
  .argument('<exports...>', 'NAME.fracture.json or NAME.fractured.glb')
  .requiredOption('--out <png>')
  .option('--apart <shares>', 'a picture for each; 0 is assembled', numbers, [0.025, 0.5])
  .option('--from <round,up>', 'where the camera stands, in degrees', numbers, [24, 16])
  .option('--size <width,height>', 'of each picture', numbers, [700, 520])
  .option('--zoom <factor>', 'on the middle', Number, 1)
  .option('--clay', 'take all colour away')
  .parse()
const { out, apart, from, size, zoom, clay } = program.opts()
const [width, height] = size

const pictures: Buffer[] = []
for (const path of program.args) {
  const solids = await readSolids(await readFile(path.replace(/\.fracture\.json$/, '.fractured.glb')))
  for (const share of apart) {
    pictures.push(
      await photograph(solids, { width, height, apart: share, tumble: share > 0.2 ? 0.6 : 0, from, zoom, clay }),
    )
  }
}
await sheetOf(pictures, apart.length > 1 ? apart.length : Math.min(pictures.length, 2), width, height).toFile(out)
