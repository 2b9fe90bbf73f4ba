import { Document, NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS, KHRDracoMeshCompression } from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import { MeshoptEncoder } from 'meshoptimizer'
import { POINTS, TRIANGLES } from './helpers.ts'

await MeshoptEncoder.ready
export const io = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder })

/** The box as a GLB from another writer, after `change` has had its way with it. */
export function gltfBox(change = () => {}) {
  const document = new Document()
  const buffer = document.createBuffer()
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer)
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(POINTS.flat())))
    .setIndices(accessor('SCALAR', new Uint16Array(TRIANGLES.flat())))
  const node = document.createNode('box').setMesh(document.createMesh().addPrimitive(primitive))
  const scene = document.createScene().addChild(node)
  change({ document, accessor, primitive, node, scene })
  return io.writeBinary(document)
}

export const dracoBox = () =>
  gltfBox(({ document }) => document.createExtension(KHRDracoMeshCompression).setRequired(true))
