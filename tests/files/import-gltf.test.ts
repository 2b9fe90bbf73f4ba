import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRMaterialsClearcoat,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRNodeVisibility,
} from '@gltf-transform/extensions'
import { expect, test } from 'vitest'
import { intactGlb } from '../../src/core/export/models.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { dracoBox, gltfBox } from './gltf-box.ts'
import { BOX, load, paletteOf, PNG, POINTS, shapeOf, validatorErrors } from './helpers.ts'

const imported = async (change) => load('box.gltf.GLB', await gltfBox(change))

test('Draco, meshopt and quantised files give the same box', async () => {
  expect(shapeOf(await load('box.glb', await dracoBox()), 2)).toEqual(BOX)
  const packed = await imported(({ document }) => document.createExtension(EXTMeshoptCompression).setRequired(true))
  expect(shapeOf(packed)).toEqual(BOX)
  const quantised = await imported(({ document, accessor, primitive, node }) => {
    document.createExtension(KHRMeshQuantization).setRequired(true)
    primitive.setAttribute(
      'POSITION',
      accessor(
        'VEC3',
        Int16Array.from(POINTS.flat(), (x) => x && 32767),
      ).setNormalized(true),
    )
    node.setScale([1, 2, 3])
  })
  expect(shapeOf(quantised)).toEqual(BOX)
})

test('a mirrored node stays right side out', async () => {
  const model = await imported(({ document, scene, node }) =>
    scene.addChild(document.createNode().setScale([-1, 1, 1]).addChild(node)),
  )
  expect(shapeOf(model)).toEqual({ low: [-1, 0, 0], high: [0, 2, 3], volume: 6 })
})

test('each instance is a part', async () => {
  const model = await imported(({ document, accessor, node }) => {
    const batch = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh()
    node.setExtension(
      batch.extensionName,
      batch.setAttribute('TRANSLATION', accessor('VEC3', new Float32Array([0, 0, 0, 5, 0, 0]))),
    )
  })
  expect(shapeOf(model)).toEqual({ low: [0, 0, 0], high: [6, 2, 3], volume: 12 })
  expect(model.partNames).toEqual(['box', 'box_2'])
})

test('a skinned mesh follows its joints and not its node', async () => {
  const model = await imported(({ document, accessor, primitive, node, scene }) => {
    const joint = document.createNode().setTranslation([0, 10, 0])
    scene.addChild(joint)
    node.setScale([100, 100, 100]).setSkin(document.createSkin().addJoint(joint))
    primitive.setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(32)))
    primitive.setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array(POINTS.flatMap(() => [1, 0, 0, 0]))))
  })
  expect(shapeOf(model)).toEqual({ low: [0, 10, 0], high: [1, 12, 3], volume: 6 })
})

test('collision shapes and coarse levels of detail are left out, with a warning', async () => {
  const model = await imported(({ document, node, scene }) => {
    node.setName('box_LOD0')
    for (const name of ['box_LOD1', 'UCX_box_00']) scene.addChild(document.createNode(name).setMesh(node.getMesh()))
  })
  expect(model.partNames).toEqual(['box_LOD0'])
  expect(model.warnings).toEqual([expect.stringContaining('box_LOD1, UCX_box_00')])
})

test('material extensions keep their textures, and get the UVs and tangents that they need', async () => {
  const model = await imported(({ document, primitive }) => {
    const coat = document.createExtension(KHRMaterialsClearcoat).createClearcoat().setClearcoatFactor(0.5)
    coat.setClearcoatNormalTexture(document.createTexture('ripples').setImage(PNG).setMimeType('image/png'))
    primitive.setMaterial(document.createMaterial('varnish').setExtension(coat.extensionName, coat))
  })
  const { materials, images } = paletteOf(model)
  expect(materials[0].extensions.KHR_materials_clearcoat).toMatchObject({
    clearcoatFactor: 0.5,
    clearcoatNormalTexture: { index: 0 },
  })
  expect(images).toMatchObject([{ name: 'ripples' }])
  expect(await validatorErrors(intactGlb('box', model))).toEqual([])
})

const { json, binary } = splitGlb(await gltfBox())
const linked = (uri, more = {}) => JSON.stringify({ ...json, buffers: [{ uri, byteLength: binary.length }], ...more })

test('a .gltf finds its data by an escaped name, and may have a byte order mark', async () => {
  const model = await load('box.gltf', `\ufeff${linked(encodeURI('상자 1.bin'))}`, { '상자 1.bin': binary })
  expect(shapeOf(model)).toEqual(BOX)
})

test.each([
  ['missing data', linked('gone.bin'), /gone\.bin, which was not found/],
  ['data on the network', linked('https://example.invalid/far.bin'), /never fetched/],
  ['short data', linked('short.bin'), /short\.bin is shorter/],
  [
    'billions of triangles',
    linked('a.bin', { accessors: json.accessors.map((a) => ({ ...a, count: 9e9 })) }),
    /3,000,000,000 triangles/,
  ],
  [
    'an unknown extension',
    linked('a.bin', { extensionsRequired: ['ACME_squeeze'] }),
    /needs the glTF extension ACME_squeeze/,
  ],
  ['version 1', linked('a.bin', { asset: { version: '1.0' } }), /glTF 1\.0/],
])('%s is refused', async (_, text, message) => {
  await expect(load('box.gltf', text, { 'a.bin': binary, 'short.bin': binary.subarray(8) })).rejects.toThrow(message)
})

test('a GLB that is cut short anywhere is refused', async () => {
  const glb = await gltfBox()
  for (let length = 1; length < glb.length; length += 37) {
    await expect(load('box.glb', glb.subarray(0, length))).rejects.toThrow(/^box\.glb is damaged or cut short/)
  }
})

test('a specular-glossiness material keeps its colour map', async () => {
  const model = await imported(({ document, primitive }) => {
    const texture = document.createTexture('paint').setImage(PNG).setMimeType('image/png')
    const old = document.createExtension(KHRMaterialsPBRSpecularGlossiness).createPBRSpecularGlossiness()
    old.setDiffuseTexture(texture).setDiffuseFactor([1, 0.5, 0.5, 1]).setGlossinessFactor(0.25)
    primitive.setMaterial(document.createMaterial('old').setExtension(old.extensionName, old))
  })
  const { materials, extensionsUsed } = paletteOf(model)
  expect(materials[0].pbrMetallicRoughness).toMatchObject({
    baseColorTexture: { index: 0 },
    baseColorFactor: [1, 0.5, 0.5, 1],
    metallicFactor: 0,
    roughnessFactor: 0.75,
  })
  expect(extensionsUsed).toBeUndefined()
  expect(await validatorErrors(intactGlb('box', model))).toEqual([])
})

test('each attribute and hidden node that is left out is named', async () => {
  const { warnings, partNames } = await imported(({ document, scene, accessor, primitive, node }) => {
    for (const name of ['COLOR_1', '_WEAR']) primitive.setAttribute(name, accessor('VEC3', new Float32Array(24)))
    const hidden = document.createExtension(KHRNodeVisibility).createVisibility().setVisible(false)
    scene.addChild(document.createNode('ghost').setMesh(node.getMesh()).setExtension(hidden.extensionName, hidden))
  })
  expect(warnings).toEqual(['COLOR_1', '_WEAR', 'ghost'].map((name) => expect.stringContaining(name)))
  expect(partNames).toEqual(['box'])
})
