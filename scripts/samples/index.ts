// Writes the sample props and their projects, and a picture to teach a look from, to resources/samples.
import sharp from 'sharp'
import { sourcePrimitives } from '../../src/core/export/source-primitives.ts'
import { formatJson } from '../../src/core/formats/parse.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { append, GlbWriter } from '../../src/core/gltf/glb.ts'
import { addPrimitive, setScene } from '../../src/core/gltf/meshes.ts'
import { assemble } from '../../src/core/import/assemble.ts'
import { Palette } from '../../src/core/import/palette.ts'
import { writeFiles } from '../../src/node/write-files.ts'
import { MOTIFS, pictureOf } from '../examples/pictures.ts'
import { barrier } from './barrier.ts'
import { beam } from './beam.ts'
import { brickWall } from './brick-wall.ts'
import { crate } from './crate.ts'
import { framedWindow, glassPane } from './glazing.ts'
import { pillar } from './pillar.ts'
import type { Sample } from './sample.ts'
import { statue } from './statue.ts'
import { vase } from './vase.ts'

async function glbOf({ name, partNames, isSmooth, build }: Sample): Promise<Uint8Array> {
  const palette = new Palette(console.warn)
  const model = assemble({ name, palette, partNames }, await build(palette), isSmooth ? 0.72 : 0.999)
  const glb = new GlbWriter(model.palette)
  const nodes = model.partNames.map((part, i) => {
    const primitives = sourcePrimitives(model, i).map((primitive) => addPrimitive(glb, primitive, primitive.material))
    return append(glb.json, 'nodes', { name: part, mesh: append(glb.json, 'meshes', { name: part, primitives }) })
  })
  setScene(glb, name, nodes)
  return glb.finish()
}

for (const sample of [barrier, beam, brickWall, glassPane, vase, pillar, framedWindow, crate, statue]) {
  const { name, settings } = sample
  const project = projectSchema.parse({
    format: 'shardwright.project',
    version: 2,
    source: { file: `${name}.glb` },
    settings,
  })
  await writeFiles([
    { path: `resources/samples/${name}.glb`, bytes: await glbOf(sample) },
    { path: `resources/samples/${name}.shardwright.json`, bytes: formatJson(project) },
  ])
}
await sharp(pictureOf(MOTIFS.mud).png).toFile('resources/samples/dried-mud.jpg')
