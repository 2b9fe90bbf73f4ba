// Writes the colour and normal maps of broken faces to resources/inner.
import { GENERATED_SPAN, type StoredMaps } from '../src/core/export/inner-maps.ts'
import { formatJson } from '../src/core/formats/parse.ts'
import { writeFiles } from '../src/node/write-files.ts'
import { imageOf, normalMapOf, texelsOf } from './textures/finish.ts'
import { INSIDES } from './textures/insides.ts'

const PIXELS = 512

const toSrgb = (light: number): number => (light < 0.0031 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055)

const wanted = process.argv.slice(2)
for (const [name, at] of Object.entries(INSIDES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  const texels = texelsOf(PIXELS, at)
  const shades = texels.flatMap(({ shade }) => shade)
  // As bright as it can be with little clipped, so that it can be tinted to light colours.
  const white = Float32Array.from(shades).sort()[Math.floor(0.99 * shades.length)]
  const light = shades.map((shade) => Math.min(1, shade / white))
  const mean = [0, 1, 2].map((k) => texels.reduce((sum, _, i) => sum + light[3 * i + k], 0) / texels.length)
  const colors = imageOf(PIXELS, (i) => light.slice(3 * i, 3 * i + 3).map((value) => 255 * toSrgb(value)))
  const normals = normalMapOf(texels, PIXELS, GENERATED_SPAN)
  const [texture, normalMap] = await Promise.all([
    // Not progressive, which some engines' decoders refuse.
    colors.jpeg({ quality: 72 }).toBuffer(),
    normals.jpeg({ quality: 62, chromaSubsampling: '4:4:4' }).toBuffer(),
  ])
  const maps: StoredMaps = {
    mean: mean.map((channel) => Number(channel.toFixed(3))),
    texture: texture.toString('base64'),
    normalMap: normalMap.toString('base64'),
  }
  await writeFiles([{ path: `resources/inner/${name}.json`, bytes: formatJson(maps) }])
}
