import { addClassicMaterial } from '../classic-material.ts'
import { sectionOfPolygons } from '../polygons.ts'
import { checkTriangleCount, damaged, type Source, type Section } from '../source.ts'
import { multiply, transformSection } from '../transform.ts'
import { geometryOf } from './geometry.ts'
import { materialOf } from './materials.ts'
import { geometryMatrix, hasIdleTurn, sceneMatrix } from './placement.ts'
import { child, parseRecords } from './records.ts'
import { inputsOf, objectsOf, type FbxObject } from './scene.ts'
import { whyUnseen } from './visibility.ts'

/** Reads binary and text FBX, versions 6 and 7. A skinned mesh comes as it was bound. */
export async function readFbx(source: Source): Promise<Section[]> {
  const { name, palette, partNames, warn, correct } = source
  const root = parseRecords(name, source.bytes)
  if (!child(root, 'Objects') || !child(root, 'Connections'))
    throw damaged(name, 'it lacks the objects and connections of FBX 6 or 7')
  const objects = objectsOf(root)
  const videos = objects.filter(({ kind }) => kind === 'Video')
  const toScene = sceneMatrix(root)
  const added = new Map<FbxObject, number>()
  const sections: Section[] = []
  let triangles = 0

  for (const model of objects.filter(({ kind }) => kind === 'Model')) {
    // Version 6 keeps the geometry in the model's own record.
    for (const { record } of [model, ...inputsOf(model, 'Geometry')]) {
      const geometry = geometryOf(record)
      if (!geometry) {
        if (/Nurb|Patch|Line/.test(String(record.values.at(-1))))
          warn('Curves and NURBS are left out. Export them as polygons.')
        continue
      }
      if (record.children.filter((layer) => layer.name === 'LayerElementColor').length > 1)
        warn('Only the first set of vertex colours is read.')
      if (hasIdleTurn(model)) correct('its objects were turned by rotations that the file has switched off')
      const { slots, uvNames, colors } = geometry
      const materials = inputsOf(model, 'Material')
      const indices = new Map<number, number>()
      for (const slot of new Set(slots).add(slots?.[0] ?? 0)) {
        const material = materials[slot] ?? materials[0]
        if (material && !added.has(material)) {
          const context = { videos, uvNames, modelTexture: inputsOf(model, 'Texture')[materials.indexOf(material)] }
          added.set(material, await addClassicMaterial(palette, materialOf(source, material, context)))
        }
        indices.set(slot, added.get(material) ?? palette.plain(colors !== undefined))
      }
      const part = partNames.push(model.name) - 1
      const section = sectionOfPolygons(name, {
        ...geometry,
        materialOf: (face) => indices.get(slots?.[face] ?? slots?.[0] ?? 0)!,
        partOf: () => part,
      })
      checkTriangleCount(name, (triangles += section.triangleParts.length))
      sections.push({
        ...transformSection(section, multiply(toScene, geometryMatrix(model))),
        unseen: whyUnseen(model),
      })
    }
  }
  return sections
}
