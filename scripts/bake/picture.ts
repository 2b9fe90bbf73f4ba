// Draws moments of a baked animation side by side. Usage: picture.ts NAME.baked.glb OUT.jpg SECONDS...
import { readFile } from 'node:fs/promises'
import { Box3, BoxGeometry, BufferAttribute, Vector3, type BufferGeometry, type Matrix4 } from 'three'
import { play } from './play.ts'
import { photograph, sheetOf } from '../studio/photograph.ts'
import { CLAY, readSolids, type Patch } from '../studio/scene.ts'

const [WIDTH, HEIGHT] = [480, 380]
const [path, out, ...times] = process.argv.slice(2)
const glb = await readFile(path)
const { meshes, boxAt } = await play(glb)
const patches = (await readSolids(glb)).flatMap((solid) => solid.patches)

function placed(patch: Patch, matrix: Matrix4): Patch {
  const turned = (vectors: Float32Array, size: number): Float32Array =>
    new BufferAttribute(vectors.slice(), size).transformDirection(matrix).array as Float32Array
  return {
    ...patch,
    positions: new BufferAttribute(patch.positions.slice(), 3).applyMatrix4(matrix).array as Float32Array,
    normals: turned(patch.normals, 3),
    tangents: patch.tangents && turned(patch.tangents, 4),
  }
}

function plain({ attributes, index }: BufferGeometry, isDrawn: boolean): Patch {
  const [positions, normals] = [attributes.position.array, attributes.normal.array] as Float32Array[]
  return { positions, normals, triangles: isDrawn ? index!.array : [], paint: { ...CLAY, color: [0.1, 0.1, 0.11, 1] } }
}

// A box that is not drawn keeps the camera still.
const reach = times.reduce((box, time) => box.union(boxAt(Number(time))), new Box3())
const [size, middle] = [reach.getSize(new Vector3()), reach.getCenter(new Vector3())]
const stage = [
  plain(new BoxGeometry(...size.toArray()).translate(...middle.toArray()), false),
  plain(new BoxGeometry(size.x, 0.02, size.z).translate(middle.x, reach.min.y - 0.01, middle.z), true),
]
const pictures: Buffer[] = []
for (const time of times) {
  boxAt(Number(time))
  const posed = [...patches.map((patch, i) => placed(patch, meshes[i].matrixWorld)), ...stage]
  const solid = { origin: new Vector3(), moves: false, patches: posed }
  pictures.push(await photograph([solid], { width: WIDTH, height: HEIGHT, apart: 0, from: [125, 18], zoom: 1.3 }))
}
await sheetOf(pictures, Math.min(times.length, 3), WIDTH, HEIGHT).toFile(out)
