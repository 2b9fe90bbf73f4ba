import { MathUtils, type Document, type mat4, type Node, type vec3, type vec4 } from '@gltf-transform/core'
import type { InstancedMesh } from '@gltf-transform/extensions'
import { checkTriangleCount, type Source, type Section } from '../source.ts'
import { IDENTITY, multiply, transformSection, type Matrix } from '../transform.ts'
import { copyMaterial } from './materials.ts'
import { openGltf, type OpenGltf } from './open-gltf.ts'
import { hasFaces, sectionOfPrimitive, unreadAttributes, valuesOf } from './primitive.ts'

/** Reads the default scene as a viewer shows it before any animation plays. */
export async function readGltf(source: Source): Promise<Section[]> {
  const { name, palette, partNames, warn } = source
  const gltf = await openGltf(source)
  const root = gltf.document.getRoot()
  const worldOf = worldMatrices(
    gltf.document,
    (gltf.json.nodes ?? []).map(({ matrix }) => matrix),
  )
  const materialIndices = new Map(root.listMaterials().map((material, index) => [material, index]))
  const copied = new Map<number, number>()
  const sections: Section[] = []
  const hidden = hiddenNodes(gltf)
  let triangles = 0

  for (const node of shownNodes(source, gltf.document)) {
    const mesh = node.getMesh()
    if (!mesh) continue
    const weights = node.getWeights().length > 0 ? node.getWeights() : mesh.getWeights()
    const instances = instancesOf(node)
    const firstPart = partNames.length
    for (const _ of instances) partNames.push(node.getName() || mesh.getName())
    for (const primitive of mesh.listPrimitives()) {
      if (!hasFaces(primitive)) {
        warn('Lines and points have no volume, and are left out.')
        continue
      }
      for (const attribute of unreadAttributes(primitive)) warn(`The vertex attribute ${attribute} is left out.`)
      const joints = primitive.getAttribute('JOINTS_0') ? jointsOf(node, worldOf) : undefined
      const section = sectionOfPrimitive(name, primitive, { weights, joints })
      checkTriangleCount(name, (triangles += instances.length * section.triangleParts.length))
      const index = materialIndices.get(primitive.getMaterial()!)
      if (index !== undefined && !copied.has(index)) copied.set(index, await copyMaterial(source, gltf, index))
      section.triangleMaterials.fill(
        index === undefined ? palette.plain(section.colors !== undefined) : copied.get(index)!,
      )
      for (const [i, instance] of instances.entries()) {
        const placed = transformSection(section, multiply(joints ? IDENTITY : worldOf(node), instance))
        sections.push({
          ...placed,
          triangleParts: section.triangleParts.map(() => firstPart + i),
          unseen: hidden.has(node) ? 'hidden' : undefined,
        })
      }
    }
  }
  return sections
}

function shownNodes({ warn }: Source, document: Document): Node[] {
  const root = document.getRoot()
  const nodesOf = (top: Node[]): Node[] => {
    const nodes = new Set(top)
    for (const node of nodes) for (const child of node.listChildren()) nodes.add(child)
    return [...nodes]
  }
  const scenes = [...new Set([root.getDefaultScene() ?? [], root.listScenes()].flat())]
    .map((scene) => nodesOf(scene.listChildren()))
    .filter((nodes) => nodes.some((node) => node.getMesh()))
  if (scenes.length > 1) warn(`Only the default scene is read, of ${scenes.length} that have meshes.`)
  if (scenes.length > 0) return scenes[0]
  // A library of meshes need have no scene, nor even nodes.
  return root.listNodes().length > 0
    ? root.listNodes()
    : root.listMeshes().map((mesh) => document.createNode().setMesh(mesh))
}

function hiddenNodes({ json, document }: OpenGltf): Set<Node> {
  const isHidden = (i: number): boolean => Object(json.nodes![i].extensions?.KHR_node_visibility).visible === false
  const nodes = new Set(
    document
      .getRoot()
      .listNodes()
      .filter((_, i) => isHidden(i)),
  )
  for (const node of nodes) for (const child of node.listChildren()) nodes.add(child)
  return nodes
}

/** `stated` has the matrices that the file gives outright: the document keeps only a decomposition, without shear. */
function worldMatrices(document: Document, stated: (Matrix | undefined)[]): (node: Node) => Matrix {
  const locals = new Map(
    document
      .getRoot()
      .listNodes()
      .map((node, i) => [node, stated[i]]),
  )
  const worlds = new Map<Node, Matrix>()
  return function worldOf(node: Node): Matrix {
    if (!worlds.has(node)) {
      const parent = node.getParentNode()
      worlds.set(node, multiply(parent ? worldOf(parent) : IDENTITY, locals.get(node) ?? node.getMatrix()))
    }
    return worlds.get(node)!
  }
}

function jointsOf(node: Node, worldOf: (node: Node) => Matrix): Matrix[] | undefined {
  const skin = node.getSkin()
  const unbind = skin?.getInverseBindMatrices()
  return skin
    ?.listJoints()
    .map((joint, i) => multiply(worldOf(joint), unbind?.getElement(i, [] as number[]) ?? IDENTITY))
}

function instancesOf(node: Node): Matrix[] {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing')
  const [first] = batch?.listAttributes() ?? []
  if (!batch || !first) return [IDENTITY]
  const [moves, turns, sizes] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((semantic) => {
    const accessor = batch.getAttribute(semantic)
    return accessor && valuesOf(accessor)
  })
  return Array.from({ length: first.getCount() }, (_, i) => {
    const row = (values: Float64Array | null, fallback: number[]): number[] =>
      fallback.map((value, k) => values?.[fallback.length * i + k] ?? value)
    const [move, turn, size] = [row(moves, [0, 0, 0]), row(turns, [0, 0, 0, 1]), row(sizes, [1, 1, 1])]
    return MathUtils.compose(move as vec3, turn as vec4, size as vec3, [...IDENTITY] as mat4)
  })
}
