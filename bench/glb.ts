// Writing a fractured GLB with the project's own writer, and with glTF-Transform. Usage: glb.ts [MESH]...
import { Document, NodeIO, type GLTF } from '@gltf-transform/core'
import { basename } from 'node:path'
import { fracturedGlb, hullGeometry } from '../src/core/export/models.ts'
import { presetOf } from '../src/core/export/preset.ts'
import { reopen } from '../src/core/export/reopen.ts'
import { settingsSchema } from '../src/core/formats/settings.ts'
import { GlbWriter } from '../src/core/gltf/glb.ts'
import { addMeshNode, addPrimitive, setScene, type Geometry } from '../src/core/gltf/meshes.ts'
import { breakProp } from '../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../src/core/policy/bundled.ts'
import { readModel } from '../src/node/read-files.ts'
import { median, printTable, timed } from './support/measure.ts'

// Both get the same meshes and hulls, and no materials or extensions.
function withOurs(meshes: Geometry[][]): Uint8Array {
  const glb = new GlbWriter()
  const written = meshes.map((primitives) => primitives.map((each) => addPrimitive(glb, each)))
  setScene(
    glb,
    'prop',
    written.map((primitives, i) => addMeshNode(glb, { name: `${i}` }, primitives)),
  )
  return glb.finish()
}

function withGltfTransform(meshes: Geometry[][]): Promise<Uint8Array> {
  const document = new Document()
  const [buffer, scene] = [document.createBuffer(), document.createScene()]
  for (const [i, primitives] of meshes.entries()) {
    const mesh = document.createMesh(`${i}`)
    scene.addChild(document.createNode(`${i}`).setMesh(mesh))
    for (const { positions, normals, tangents, uvs, triangles } of primitives) {
      const indices = document.createAccessor('', buffer).setArray(new Uint16Array(triangles))
      const primitive = document.createPrimitive().setIndices(indices)
      const lists = { POSITION: positions, NORMAL: normals, TANGENT: tangents, TEXCOORD_0: uvs?.[0] }
      for (const [name, values] of Object.entries(lists)) {
        if (!values) continue
        const type = `VEC${(3 * values.length) / positions.length}` as GLTF.AccessorType
        const accessor = document.createAccessor('', buffer).setType(type)
        primitive.setAttribute(name, accessor.setArray(values as Float32Array<ArrayBuffer>))
      }
      mesh.addPrimitive(primitive)
    }
  }
  return new NodeIO().writeBinary(document)
}

async function msOf(job: () => unknown): Promise<number> {
  const times: number[] = []
  while (times.length < 5) times.push((await timed(job)).ms)
  return median(times)
}

const paths = process.argv.length > 2 ? process.argv.slice(2) : ['resources/samples/pillar.glb']
const policy = await loadBundledPolicy()
const rows = []
for (const path of paths) {
  for (const fragments of [50, 500]) {
    const settings = settingsSchema.parse({ fragments })
    const prop = await prepareProp((await readModel(path, {})).model, settings)
    const fracture = breakProp(prop, settings, policy)
    const preset = presetOf('prop', prop, fracture)
    const { bodies } = reopen(preset, await fracturedGlb('prop', prop, fracture, preset))
    const hulls = preset.fragments.flatMap(({ colliders }) => colliders.flatMap((each) => hullGeometry(each) ?? []))
    const meshes = [...bodies.map(({ primitives }) => primitives), ...hulls.map((hull) => [hull])]
    const [ours, theirs] = [await msOf(() => withOurs(meshes)), await msOf(() => withGltfTransform(meshes))]
    const whole = await msOf(() => fracturedGlb('prop', prop, fracture, presetOf('prop', prop, fracture)))
    rows.push({
      Mesh: basename(path),
      Fragments: fragments,
      'Ours, ms': ours,
      'glTF-Transform, ms': theirs,
      'Times as long': theirs / ours,
      'Whole export, % longer': (100 * (theirs - ours)) / whole,
    })
  }
}
printTable('Writing a GLB', rows)
