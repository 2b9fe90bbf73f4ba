// Reads an export's GLB into plain triangles, with its fragments moved apart.
import { NodeIO, type Material, type Texture } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import sharp from 'sharp'
import { Box3, BufferAttribute, Matrix4, Quaternion, Vector3 } from 'three'

export interface Bitmap {
  width: number
  height: number
  /** RGBA. */
  data: Uint8Array
}

export interface Paint {
  /** Linear RGBA. */
  color: number[]
  isClear: boolean
  roughness: number
  metalness: number
  colorMap?: Bitmap
  normalMap?: Bitmap
  isInner: boolean
}

export interface Patch {
  positions: Float32Array
  normals: Float32Array
  tangents?: Float32Array
  uvs?: Float32Array
  colors?: Float32Array
  triangles: ArrayLike<number>
  paint: Paint
}

/** One fragment or static part, about its own origin. */
export interface Solid {
  origin: Vector3
  moves: boolean
  patches: Patch[]
}

export async function readSolids(glb: Uint8Array): Promise<Solid[]> {
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS)
  io.setLogger({ debug() {}, info() {}, warn() {}, error() {} })
  const root = (await io.readBinary(glb)).getRoot()
  const paints = new Map<Material | null, Paint>([[null, CLAY]])
  for (const material of root.listMaterials()) paints.set(material, await paintOf(material))
  return root
    .listScenes()[0]
    .listChildren()
    .map((node) => ({
      origin: new Vector3(...node.getTranslation()),
      moves: node.getName().startsWith('fragment'),
      patches: [node, ...node.listChildren()]
        .flatMap((child) => child.getMesh()?.listPrimitives() ?? [])
        .map((primitive) => {
          const read = (name: string): Float32Array => primitive.getAttribute(name)?.getArray() as Float32Array
          return {
            positions: read('POSITION'),
            normals: read('NORMAL'),
            tangents: read('TANGENT'),
            uvs: read('TEXCOORD_0'),
            colors: read('COLOR_0'),
            triangles: primitive.getIndices()!.getArray()!,
            paint: paints.get(primitive.getMaterial())!,
          }
        }),
    }))
}

export const CLAY: Paint = { color: [0.5, 0.5, 0.5, 1], isClear: false, roughness: 0.8, metalness: 0, isInner: false }

async function paintOf(material: Material): Promise<Paint> {
  return {
    color: material.getBaseColorFactor(),
    isClear: material.getAlphaMode() === 'BLEND',
    roughness: material.getRoughnessFactor(),
    metalness: material.getMetallicFactor(),
    colorMap: await bitmapOf(material.getBaseColorTexture()),
    normalMap: await bitmapOf(material.getNormalTexture()),
    isInner: material.getName().startsWith('inner_'),
  }
}

async function bitmapOf(texture: Texture | null): Promise<Bitmap | undefined> {
  if (!texture) return undefined
  const image = sharp(texture.getImage()!).toColourspace('srgb').ensureAlpha()
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true })
  return { width: info.width, height: info.height, data }
}

export function boundsOf(patches: Patch[]): Box3 {
  return patches.reduce((box, { positions }) => box.union(new Box3().setFromArray(positions)), new Box3())
}

/**
 * The patches in scene space. Each fragment moves from the middle by `apart` times its distance, and turns by up to
 * `tumble` radians.
 */
export function explode(solids: Solid[], apart: number, sideways: number, tumble: number): Patch[] {
  const box = new Box3().setFromPoints(solids.map(({ origin }) => origin))
  const [middle, sides] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).toArray()]
  const spread = new Vector3().fromArray(sides.map((side) => (side === Math.max(...sides) ? 1 : sideways)))
  return solids.flatMap(({ origin, moves, patches }, i) => {
    const [place, turn] = [origin.clone(), new Quaternion()]
    if (moves) {
      place.addScaledVector(origin.clone().sub(middle).multiply(spread), apart)
      const axis = new Vector3(Math.sin(12.9 * i + 1), Math.sin(78.2 * i + 2), 0.3 * Math.sin(37.7 * i)).normalize()
      const size = boundsOf(patches).getSize(new Vector3()).length()
      // Long pieces turn less, so that they stay clear of their neighbours.
      turn.setFromAxisAngle(axis, tumble * Math.min(1, (apart * (origin.distanceTo(middle) + size / 3)) / size))
    }
    const matrix = new Matrix4().compose(place, turn, new Vector3(1, 1, 1))
    const turned = (vectors: Float32Array, size: number): Float32Array =>
      new BufferAttribute(vectors.slice(), size).transformDirection(matrix).array as Float32Array
    return patches.map((patch) => ({
      ...patch,
      positions: new BufferAttribute(patch.positions.slice(), 3).applyMatrix4(matrix).array as Float32Array,
      normals: turned(patch.normals, 3),
      tangents: patch.tangents && turned(patch.tangents, 4),
    }))
  })
}
