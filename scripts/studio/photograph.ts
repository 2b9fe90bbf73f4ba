// Draws on the CPU, so that pictures come out the same on a machine with no graphics card.
import sharp, { type OverlayOptions, type Sharp } from 'sharp'
import { MathUtils, Matrix4, PerspectiveCamera, Sphere } from 'three'
import { lampsFor } from './lamps.ts'
import { fill, project } from './raster.ts'
import { boundsOf, CLAY, explode, type Patch, type Solid } from './scene.ts'
import { shade } from './shade.ts'

export interface Shot {
  width: number
  height: number
  /** How far fragments move from the middle, as a share of their distance. */
  apart: number
  /** Multiplies that across the prop's longest axis, so that a slender one opens out. */
  sideways?: number
  /** The most that one turns, in radians. */
  tumble?: number
  /** Where the camera stands, in degrees round from +Z and up. */
  from?: [number, number]
  zoom?: number
  /** Takes all colour away, and leaves the relief. */
  clay?: boolean
  /** Samples a pixel along each side. Lamps grow with it. */
  quality?: number
}

export const BACKDROP = '#23262c'
const BACKDROP_LIGHT = [0.017, 0.019, 0.025]

const STEPS = 4096
/** The sRGB level for each step of light, with highlights rolled off. */
const TONES = Uint8ClampedArray.from({ length: 4 * STEPS }, (_, step) => {
  const light = step / STEPS
  return 255 * (1.055 * (light / Math.cbrt(1 + light ** 3)) ** (1 / 2.4) - 0.055)
})

export async function photograph(solids: Solid[], shot: Shot): Promise<Buffer> {
  const { apart, tumble = 0, sideways = 1, clay, quality = 1.5 } = shot
  const [width, height] = [Math.round(quality * shot.width), Math.round(quality * shot.height)]
  const patches = explode(solids, apart, sideways, tumble).map((patch) => (clay ? inClay(patch) : patch))
  const reach = boundsOf(patches).getBoundingSphere(new Sphere())
  const camera = cameraFor(patches, reach, shot)
  const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  const isSolid = ({ paint }: Patch): boolean => !paint.isClear
  const lamps = lampsFor(patches.filter(isSolid), reach, Math.round(4 * quality * quality))

  const faces = patches.flatMap((patch) => {
    const screen = project(patch.positions, matrix, width, height)
    return Array.from({ length: patch.triangles.length / 3 }, (_, t) => {
      const depth = [0, 1, 2].reduce((sum, k) => sum + screen[4 * patch.triangles[3 * t + k] + 2], 0)
      return { patch, screen, first: 3 * t, depth }
    })
  })
  // Solid faces from the front, so that few are shaded in vain; then clear ones from the back.
  faces.sort((a, b) => a.depth - b.depth)
  const order = [
    ...faces.filter(({ patch }) => isSolid(patch)),
    ...faces.filter(({ patch }) => !isSolid(patch)).reverse(),
  ]
  const light = new Float32Array(3 * width * height)
  for (let i = 0; i < light.length; i++) light[i] = BACKDROP_LIGHT[i % 3]
  const depths = new Float64Array(width * height).fill(Infinity)
  const color = new Float32Array(4)
  for (const { patch, screen, first } of order) {
    fill(screen, patch.triangles, first, width, height, (pixel, depth, s, t) => {
      if (depth >= depths[pixel]) return
      if (isSolid(patch)) depths[pixel] = depth
      shade(patch, first, s, t, camera.position, lamps, color)
      for (let k = 0; k < 3; k++) light[3 * pixel + k] = color[k] + (1 - color[3]) * light[3 * pixel + k]
    })
  }
  const levels = new Uint8ClampedArray(light.length)
  for (let i = 0; i < light.length; i++) levels[i] = TONES[Math.min(TONES.length - 1, (STEPS * light[i]) | 0)]
  return sharp(levels, { raw: { width, height, channels: 3 } })
    .resize(shot.width, shot.height)
    .png({ compressionLevel: 1 })
    .toBuffer()
}

function inClay(patch: Patch): Patch {
  const { normalMap, isInner } = patch.paint
  return { ...patch, colors: undefined, paint: { ...CLAY, normalMap: isInner ? normalMap : undefined } }
}

/** Frames every vertex closely. */
function cameraFor(patches: Patch[], { center, radius }: Sphere, shot: Shot): PerspectiveCamera {
  const { width, height, from: [round, up] = [24, 16], zoom = 1 } = shot
  const camera = new PerspectiveCamera(30, 1, radius, 10 * radius)
  camera.position.setFromSphericalCoords(5 * radius, MathUtils.degToRad(90 - up), MathUtils.degToRad(round)).add(center)
  camera.lookAt(center)
  camera.updateMatrixWorld()
  const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity]
  for (const { positions } of patches) {
    const screen = project(positions, matrix, 1, 1)
    for (let at = 0; at < screen.length; at += 4) {
      ;[left, right] = [Math.min(left, screen[at]), Math.max(right, screen[at])]
      ;[top, bottom] = [Math.min(top, screen[at + 1]), Math.max(bottom, screen[at + 1])]
    }
  }
  const pixel = (1.08 * Math.max((right - left) / width, (bottom - top) / height)) / zoom
  const [across, down] = [pixel * width, pixel * height]
  camera.setViewOffset(1, 1, (left + right - across) / 2, (top + bottom - down) / 2, across, down)
  return camera
}

/** Pictures of one size, in rows. */
export function sheetOf(
  pictures: Buffer[],
  columns: number,
  width: number,
  height: number,
  more: OverlayOptions[] = [],
): Sharp {
  const rows = Math.ceil(pictures.length / columns)
  const tiles = pictures.map((input, i) => ({
    input,
    left: width * (i % columns),
    top: height * Math.floor(i / columns),
  }))
  return sharp({
    create: { width: columns * width, height: rows * height, channels: 3, background: BACKDROP },
  }).composite([...tiles, ...more])
}
