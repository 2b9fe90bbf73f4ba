// One small mesh in each format that the editor imports.
import { NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions'
import draco from 'draco3dgltf'
import { encode } from 'fast-png'
import { MeshoptEncoder } from 'meshoptimizer'
import { join } from 'node:path'
import { boxObj, put } from './files.ts'

const rows = (kind) =>
  [...boxObj().matchAll(new RegExp(`^${kind} (.*)$`, 'gm'))].map(([, row]) => row.split(' ').map(Number))
const CORNERS = rows('v')
const QUADS = rows('f').map((face) => face.map((corner) => corner - 1))

export const PNG = encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(200, 40, 40, 40, 40, 200) })

export const CRATE = {
  'crate.obj': boxObj(1, 'mtllib crate.mtl\nusemtl planks\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1').replace(
    /^f (\d) (\d) (\d) (\d)$/gm,
    'f $1/1 $2/2 $3/3 $4/4',
  ),
  'crate.mtl': 'newmtl planks\nmap_Kd planks.png\n',
  'planks.png': PNG,
}

const facet = (corners) =>
  `facet normal 0 0 0\nouter loop\n${corners.map((i) => `vertex ${CORNERS[i].join(' ')}\n`).join('')}endloop\nendfacet\n`
const STL = `solid box\n${QUADS.map(([a, b, c, d]) => facet([a, b, c]) + facet([a, c, d])).join('')}endsolid box\n`

const PLY = `ply
format ascii 1.0
element vertex 8
${['float x', 'float y', 'float z', 'uchar red', 'uchar green', 'uchar blue'].map((each) => `property ${each}`).join('\n')}
element face 6
property list uchar int vertex_indices
end_header
${CORNERS.map((corner) => [...corner, ...corner.map((x) => 255 * x)].join(' ')).join('\n')}
${QUADS.map((quad) => `4 ${quad.join(' ')}`).join('\n')}
`

const FBX = `; FBX 7.4.0 project file
FBXHeaderExtension:  {
	FBXVersion: 7400
}
Objects:  {
	Geometry: 1, "Geometry::box", "Mesh" {
		Vertices: *24 {
			a: ${CORNERS.flat().map((x) => 100 * x)}
		}
		PolygonVertexIndex: *24 {
			a: ${QUADS.flatMap(([a, b, c, d]) => [a, b, c, ~d])}
		}
	}
	Model: 2, "Model::box", "Mesh" {
	}
}
Connections:  {
	C: "OO",2,0
	C: "OO",1,2
}
`

/** Writes them, and gives their names. */
export async function putEveryFormat(folder) {
  put(folder, { 'solid.STL': STL, 'colours.ply': PLY, 'centimetres.fbx': FBX })
  await MeshoptEncoder.ready
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  })
  const compressed = { 'draco.gltf': KHRDracoMeshCompression, 'meshopt.glb': EXTMeshoptCompression }
  for (const [name, extension] of Object.entries(compressed)) {
    const pillar = await io.read('resources/samples/pillar.glb')
    pillar.createExtension(extension).setRequired(true)
    await io.write(join(folder, name), pillar)
  }
  return ['solid.STL', 'colours.ply', 'centimetres.fbx', ...Object.keys(compressed)]
}
