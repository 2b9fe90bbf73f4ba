// The two ways to put moving pieces in a file. Each gives the index of every piece's node.
import type { Shown } from '../core/export/reopen.ts'
import { append, type GlbWriter } from '../core/gltf/glb.ts'
import { addAccessor, addMeshNode, addPrimitive, setScene, type Geometry } from '../core/gltf/meshes.ts'
import type { Vec3 } from '../core/math/vec3.ts'

export interface Piece extends Shown {
  /** The index of an earlier piece with the same origin, which it moves with. */
  parent?: number
}

type Placed = Geometry & { origin: Vec3; joint: number }

/** A node and a mesh for each piece. */
export function addNodes(glb: GlbWriter, name: string, pieces: Piece[]): number[] {
  const nodes = pieces.map(({ name, primitives }) => {
    const written = primitives.map((primitive) => addPrimitive(glb, primitive, primitive.material))
    return written.length > 0 ? addMeshNode(glb, { name }, written) : append(glb.json, 'nodes', { name })
  })
  setScene(glb, name, nest(glb, pieces, nodes))
  return nodes
}

/** One mesh with a primitive for each material, and a joint for each piece. */
export function addSkin(glb: GlbWriter, name: string, pieces: Piece[]): number[] {
  const joints = pieces.map(({ name }) => append(glb.json, 'nodes', { name }))
  const root = append(glb.json, 'nodes', { name: 'root', children: nest(glb, pieces, joints) })
  const origins = [...pieces.map(({ origin }) => origin), [0, 0, 0]]
  const unbound = origins.flatMap(([x, y, z]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1])
  const inverseBindMatrices = addAccessor(glb, new Float32Array(unbound), 'MAT4')
  // With the root as a joint, Unreal and Godot make one skeleton of them all.
  const skin = append(glb.json, 'skins', { name, skeleton: root, joints: [...joints, root], inverseBindMatrices })

  const byMaterial = new Map<number | undefined, Placed[]>()
  pieces.forEach(({ origin, primitives }, joint) => {
    for (const { material, ...geometry } of primitives) {
      if (!byMaterial.has(material)) byMaterial.set(material, [])
      byMaterial.get(material)!.push({ ...geometry, origin, joint })
    }
  })
  const primitives = [...byMaterial].map(([material, parts]) => addPrimitive(glb, merged(parts), material))
  setScene(glb, name, [root, addMeshNode(glb, { name: 'fragments', skin }, primitives)])
  return joints
}

/** Gives the nodes that have no parent. */
function nest({ json }: GlbWriter, pieces: Piece[], nodes: number[]): number[] {
  pieces.forEach(({ parent }, i) => parent !== undefined && append(json.nodes![nodes[parent]], 'children', nodes[i]))
  return nodes.filter((_, i) => pieces[i].parent === undefined)
}

/** In scene space. The primitives of one material have the same attributes. */
function merged(parts: Placed[]): Geometry {
  function joined(valuesOf: (part: Placed) => Float32Array | undefined): Float32Array | undefined {
    const lists = parts.map(valuesOf)
    if (!lists.every((list) => list !== undefined)) return undefined
    const all = new Float32Array(lists.reduce((sum, { length }) => sum + length, 0))
    lists.reduce((at, list) => (all.set(list, at), at + list.length), 0)
    return all
  }
  const positions = joined(({ positions, origin }) => positions.map((value, i) => value + origin[i % 3]))!
  const joints = new Uint16Array(positions.length / 3)
  const triangles = new Uint32Array(parts.reduce((sum, part) => sum + part.triangles.length, 0))
  let [vertex, corner] = [0, 0]
  for (const part of parts) {
    for (const index of part.triangles) triangles[corner++] = vertex + index
    joints.fill(part.joint, vertex, (vertex += part.positions.length / 3))
  }
  return {
    positions,
    joints,
    triangles,
    normals: joined((part) => part.normals),
    tangents: joined((part) => part.tangents),
    colors: joined((part) => part.colors),
    uvs: parts[0].uvs?.flatMap((_, set) => joined((part) => part.uvs?.[set]) ?? []),
  }
}
