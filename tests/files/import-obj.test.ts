import fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { surfaceArea } from '../../src/core/geometry/mesh.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { Scanner } from '../../src/core/import/scanner.ts'
import { BOX, load, OBJ, paletteOf, PNG, shapeOf } from './helpers.ts'

test.each([
  ['a byte order mark and CRLF', `\ufeff${OBJ.replaceAll('\n', '\r\n')}`],
  ['CR alone, and no last line end', OBJ.trim().replaceAll('\n', '\r')],
  ['tabs and comments', OBJ.replaceAll(' ', ' \t').replaceAll('\n', ' # note\n  ')],
  ['relative indices', OBJ.replace(/^f.*/gm, (line) => line.replace(/\d/g, (index) => index - 9))],
  ['continued lines', OBJ.replace(/^f \d/gm, '$& \\\r\n')],
  ['exponents and weights', OBJ.replace(/^v.*/gm, (line) => `${line.replace(/\d/g, '+$&0.0E-01')} 1.0`)],
])('%s change nothing', async (_, text) => {
  expect(await load('box.OBJ', text)).toEqual({ ...(await load('box.obj', OBJ)), name: 'box.OBJ' })
})

test('numbers are read as JavaScript reads them, to 15 digits', () => {
  const property = fc.property(
    fc.double({ noNaN: true, min: -1e300, max: 1e300 }),
    fc.integer({ min: 1, max: 15 }),
    (value, digits) => {
      const text = value.toPrecision(digits)
      expect(new Scanner('', Buffer.from(text)).number() + 0).toBe(Number(text) + 0)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('scale and up axis are applied', async () => {
  expect(shapeOf(await load('box.obj', OBJ))).toEqual(BOX)
  expect(shapeOf(await load('box.obj', OBJ, {}, { scale: 2, up: 'z' }))).toEqual({
    low: [0, 0, -4],
    high: [2, 6, 0],
    volume: 48,
  })
})

test('a concave face keeps its area and its side, from any first corner', async () => {
  const vertices = ['0 0', '3 0', '3 3', '2 3', '2 1', '1 1', '1 3', '0 3'].map((point) => `v ${point} 0\n`).join('')
  for (const side of [1, -1]) {
    for (let first = 0; first < 8; first++) {
      const model = await load(
        'u.obj',
        `${vertices}f ${[...Array(8).keys()].map((i) => ((8 + first + side * i) % 8) + 1).join(' ')}`,
      )
      expect(surfaceArea(model)).toBeCloseTo(7)
      expect(new Set(model.normals.filter((_, i) => i % 3 === 2))).toEqual(new Set([side]))
    }
  }
})

test('missing normals are sharp on a box and smooth on a gentle fold', async () => {
  expect((await load('box.obj', OBJ)).positions).toHaveLength(3 * 24)
  const fold = await load('fold.obj', 'v 0 0 0\nv 0 1 0\nv -1 0 -0.2\nv 1 0 -0.2\nf 1 2 3\nf 2 1 4\n')
  expect([...fold.normals.subarray(0, 3)]).toEqual([0, 0, 1])
})

const textured = (link, sides, asked) =>
  load(
    'box.obj',
    `mtllib my box.mtl\nusemtl red paint\n${OBJ}`,
    { 'my box.mtl': `newmtl red paint\r\nd 0.5\r\nmap_Kd ${link}\r\n`, ...sides },
    {},
    asked,
  )

test("a texture is found beside the model, whatever the artist's path", async () => {
  const model = await textured('-s 2 2 1 C:\\Users\\me\\old paint.png', { 'textures/old paint.png': PNG })
  expect(model.warnings).toEqual([])
  const baseColorTexture = { index: 0, extensions: { KHR_texture_transform: { scale: [2, 2], offset: [0, -1] } } }
  expect(paletteOf(model).materials).toMatchObject([
    { name: 'red paint', alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorTexture } },
  ])
})

test('a TGA becomes a PNG', async () => {
  const tga = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 24, 0, 255, 0, 0, 0, 0, 255])
  const { json, binary } = splitGlb((await textured('a.tga', { 'a.tga': tga })).palette)
  const pixels = await sharp(binary.subarray(0, json.bufferViews[0].byteLength)).removeAlpha().raw().toBuffer()
  expect([...pixels]).toEqual([255, 0, 0, 0, 0, 255])
})

test.each([
  ['gone.png', /was not found/],
  ['notes.png', /not an image/],
  ['https://example.invalid/a.png', /never fetched/],
  ['\\\\server.invalid\\share\\a.png', /never fetched/],
])('the texture %s is a warning, and nothing is embedded', async (link, warning) => {
  const asked = []
  const model = await textured(link, { 'notes.png': 'private text, long enough to have a header' }, asked)
  expect(model.warnings).toEqual([expect.stringMatching(warning)])
  expect(splitGlb(model.palette).binary).toHaveLength(0)
  expect(asked.join()).not.toContain('.invalid')
})

test.each([
  ['box.obj', '', /is empty/],
  ['box.obj', OBJ.replace('v 1 0 0', 'v nan 0 0'), /line 2: "nan" is not a finite number/],
  ['box.obj', OBJ.replace('v 1 0 0', 'v 1,5 0 0'), /decimal separator/],
  ['box.obj', OBJ.slice(0, -5), /ends in the middle of a face/],
  ['box.obj', `${OBJ}f 1 2 9\n`, /vertex that is not among its 8/],
  ['box.obj', 'v 0 0 0\n', /no faces/],
  ['box.glb', OBJ, /holds OBJ data.*\.obj/],
  ['box.fbx', 'version https://git-lfs.github.com/spec/v1\n', /git lfs pull/],
  ['box.stl', '<!DOCTYPE html>', /web page/],
  ['box.blend', 'anything', /Export > glTF/],
  ['box.max', 'anything', /not in a mesh format/],
])('%s is refused with the cause: %#', async (name, text, message) => {
  await expect(load(name, text)).rejects.toThrow(message)
})
