import type { GLTF } from '@gltf-transform/core'
import sharp, { type Sharp } from 'sharp'
import type { Palette } from '../../src/core/import/palette.ts'
import { normalize } from '../../src/core/math/vec3.ts'

export interface Texel {
  /** sRGB from 0 to 255, with alpha for a finish that lets light through. */
  color: number[]
  /** In metres. */
  height: number
  roughness: number
}

/** How a material appears, as a function over the unit square with its origin at the top left. */
export interface Finish {
  name: string
  pixels: number
  /** The metres that the square covers. */
  span: number
  at: (u: number, v: number) => Texel
}

export function texelsOf<Value>(pixels: number, at: (u: number, v: number) => Value): Value[] {
  return Array.from({ length: pixels * pixels }, (_, i) =>
    at(((i % pixels) + 0.5) / pixels, (Math.floor(i / pixels) + 0.5) / pixels),
  )
}

export function imageOf(pixels: number, paint: (index: number) => number[]): Sharp {
  const channels = paint(0).length as 3 | 4
  const data = new Uint8ClampedArray(channels * pixels * pixels)
  for (let i = 0; i < pixels * pixels; i++) data.set(paint(i), channels * i)
  return sharp(data, { raw: { width: pixels, height: pixels, channels } })
}

/** With green up, as in glTF. The heights tile over a square of `span` metres. */
export function normalMapOf(texels: { height: number }[], pixels: number, span: number): Sharp {
  const heightAt = (x: number, y: number): number =>
    texels[((y + pixels) % pixels) * pixels + ((x + pixels) % pixels)].height
  return imageOf(pixels, (i) => {
    const [x, y] = [i % pixels, Math.floor(i / pixels)]
    return normalize([
      heightAt(x - 1, y) - heightAt(x + 1, y),
      heightAt(x, y + 1) - heightAt(x, y - 1),
      (2 * span) / pixels,
    ]).map((component) => 127.5 * (1 + component))
  })
}

/** Bakes a finish into colour, normal and roughness maps, and gives its material's index. */
export async function addFinish(palette: Palette, { name, pixels, span, at }: Finish): Promise<number> {
  const texels = texelsOf(pixels, at)
  const image = (paint: (texel: Texel) => number[]): Sharp => imageOf(pixels, (i) => paint(texels[i]))
  const normals = normalMapOf(texels, pixels, span)
  const jpeg = (map: Sharp, quality: number): Sharp => map.jpeg({ quality, chromaSubsampling: '4:4:4', mozjpeg: true })
  const texture = async (kind: string, map: Sharp): Promise<GLTF.ITextureInfo> => ({
    index: (await palette.texture({ name: `${name}_${kind}`, read: () => map.toBuffer() }))!,
  })
  const isClear = texels[0].color.length === 4
  const colors = image(({ color }) => color)
  return palette.add({
    name,
    pbrMetallicRoughness: {
      baseColorTexture: await texture('color', isClear ? colors.png({ compressionLevel: 9 }) : jpeg(colors, 80)),
      metallicRoughnessTexture: await texture(
        'roughness',
        jpeg(image(({ roughness }) => [0, 255 * roughness, 0]).resize(pixels / 2), 70),
      ),
      metallicFactor: 0,
    },
    normalTexture: await texture('normal', jpeg(normals, 80)),
    alphaMode: isClear ? 'BLEND' : undefined,
  })
}

/** Draws SVG shapes, white on black, on a square of 1000 units. Gives how much ink lies at each place. */
export async function stencil(shapes: string, pixels: number): Promise<(u: number, v: number) => number> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" width="${pixels}" height="${pixels}">
    <rect width="1000" height="1000"/><g fill="none" stroke="#fff" stroke-linecap="round">${shapes}</g></svg>`
  const ink = await sharp(Buffer.from(svg)).blur(0.5).extractChannel(0).raw().toBuffer()
  return (u, v) => ink[Math.floor(v * pixels) * pixels + Math.floor(u * pixels)] / 255
}

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join('')
