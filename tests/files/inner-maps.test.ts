import sharp from 'sharp'
import { expect, test } from 'vitest'
import { generatedMaps } from '../../src/core/export/inner-maps.ts'
import { innerImagesIn } from '../../src/core/export/inner-material.ts'
import { linearOfHex, toLinear } from '../../src/core/gltf/color.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { MATERIALS } from '../../src/core/materials.ts'
import { loadMesh } from '../../src/index.ts'
import { OBJ, PNG, validatorErrors } from './helpers.ts'

const OPAQUE = ['concrete', 'brick', 'stone', 'ceramic', 'wood', 'steel']

async function exported(settings, options = {}) {
  const mesh = await loadMesh({ name: 'box.obj', bytes: Buffer.from(OBJ) }, options)
  const { model } = await mesh.fracture({ fragments: 3, method: 'voronoi', look: 'plain', ...settings })
  const { json, binary } = splitGlb(model)
  const { pbrMetallicRoughness, normalTexture } = json.materials.at(-1)
  const imageOf = ({ index }) => {
    const { byteOffset, byteLength } = json.bufferViews[json.images[json.textures[index].source].bufferView]
    return binary.subarray(byteOffset, byteOffset + byteLength)
  }
  return { model, ...pbrMetallicRoughness, normalTexture, imageOf }
}

async function meanColorOf({ baseColorFactor, baseColorTexture, imageOf }) {
  if (!baseColorTexture) return baseColorFactor.slice(0, 3)
  const levels = await sharp(imageOf(baseColorTexture)).raw().toBuffer()
  const light = Array.from({ length: 256 }, (_, level) => toLinear(level / 255))
  const sums = [0, 0, 0]
  for (let i = 0; i < levels.length; i++) sums[i % 3] += (3 * light[levels[i]]) / levels.length
  return sums.map((sum, k) => sum * baseColorFactor[k])
}

const near = (hex) => linearOfHex(hex).map((channel) => expect.closeTo(channel, 1.7))

test.each(OPAQUE)('%s has small maps that average to its colour', async (material) => {
  const inside = await exported({ material })
  expect(await meanColorOf(inside)).toEqual(near(MATERIALS[material].inner.color))
  expect(inside.imageOf(inside.baseColorTexture).length + inside.imageOf(inside.normalTexture).length).toBeLessThan(
    150e3,
  )
})

test.each(OPAQUE)('the maps of %s tile', async (material) => {
  for (const image of Object.values((await generatedMaps(material)).images)) {
    const { data, info } = await sharp(image).raw().toBuffer({ resolveWithObject: true })
    for (const [step, along] of [
      [3, 3 * info.width],
      [3 * info.width, 3],
    ]) {
      const jump = (from, to) => {
        let sum = 0
        for (let i = 0; i < info.width; i++)
          sum += Math.abs(data[from * step + i * along + 1] - data[to * step + i * along + 1])
        return sum
      }
      // Against the borders of the JPEG's other blocks.
      const within = Array.from({ length: info.width / 8 - 1 }, (_, block) => jump(8 * block + 7, 8 * block + 8))
      expect(jump(info.width - 1, 0)).toBeLessThan(1.2 * Math.max(...within))
    }
  }
})

test.each(['glass', 'ice'])('%s is smooth and clear', async (material) => {
  const { baseColorTexture, normalTexture, baseColorFactor } = await exported({ material })
  expect([baseColorTexture, normalTexture, baseColorFactor[3] < 1]).toEqual([undefined, undefined, true])
})

test.each(['#803020', '#ffffff'])('a chosen colour, %s, is the colour of broken faces', async (color) => {
  expect(await meanColorOf(await exported({ material: 'concrete', inner: { color } }))).toEqual(near(color))
})

test("the designer's own maps replace the generated ones, which keep their density beside them", async () => {
  const settings = { material: 'concrete', inner: { tileSize: 2 } }
  const coloured = await exported(settings, { innerTexture: PNG })
  expect(coloured.baseColorFactor).toEqual([1, 1, 1, 1])
  expect(coloured.normalTexture.extensions.KHR_texture_transform.scale).toEqual([4, 4])
  expect(Object.keys(innerImagesIn(coloured.model, 'concrete'))).toEqual(['texture'])

  const all = await exported(settings, { innerTexture: PNG, innerNormalMap: PNG, innerRoughnessMap: PNG })
  for (const map of [all.baseColorTexture, all.normalTexture, all.metallicRoughnessTexture]) {
    expect(Buffer.from(all.imageOf(map))).toEqual(PNG)
  }
  expect(all.roughnessFactor).toBe(1)
  expect([...(await validatorErrors(coloured.model)), ...(await validatorErrors(all.model))]).toEqual([])
  await expect(exported(settings, { innerNormalMap: new Uint8Array(9) })).rejects.toThrow(/not a PNG or JPEG/)
})
