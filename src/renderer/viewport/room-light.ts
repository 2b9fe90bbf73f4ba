import {
  CubeTexture,
  DataTexture,
  DataUtils,
  HalfFloatType,
  PMREMGenerator,
  RGBAFormat,
  Vector3,
  type Texture,
} from 'three'

/** The side of each mip level. The last is never sampled. */
const SIZES = [64, 32, 16, 8, 4]
const WALLS = 0.55
/** `light` is what each gives a matte surface that faces it. */
const LAMPS = [
  { way: [0, 0.45, 0.9], light: 1.2 },
  { way: [0, 1, 0], light: 0.45 },
  { way: [1, 0.35, 0], light: 0.15 },
  { way: [-1, 0.4, 0], light: 0.3 },
  { way: [0, 0.4, -1], light: 0.1 },
].map(({ way, light }) => ({ way: new Vector3(...way).normalize(), light }))
/** The exponent of a lamp's lobe in a mirror. */
const SHARPEST = 24

/** The direction of a point on each face of a cube map, from -1 to 1 across and down. */
const FACES: ((across: number, down: number) => [number, number, number])[] = [
  (across, down) => [1, -down, -across],
  (across, down) => [-1, -down, across],
  (across, down) => [across, 1, down],
  (across, down) => [across, -1, -down],
  (across, down) => [across, -down, 1],
  (across, down) => [-across, -down, -1],
]

/**
 * Soft light from all round, blurred for each roughness by a formula. Having three blur a picture of a room instead
 * takes a software renderer ten seconds for each viewport.
 */
export function roomLight(): Texture {
  const [sharpest, ...blurred] = SIZES.map((size, level) => {
    const roughness = PMREMGenerator.lodToRoughness(Math.min(level, SIZES.length - 2), SIZES.length - 2)
    const exponent = Math.max(1, Math.min(SHARPEST, 0.5 / roughness ** 4))
    return new CubeTexture(FACES.map((face) => faceOf(face, size, exponent)))
  })
  return Object.assign(sharpest, {
    mipmaps: blurred,
    type: HalfFloatType,
    generateMipmaps: false,
    isPMREMTexture: true,
    needsUpdate: true,
  })
}

function faceOf(face: (typeof FACES)[number], size: number, exponent: number): DataTexture {
  const texels = new Uint16Array(4 * size * size)
  const direction = new Vector3()
  const middleOf = (cell: number): number => (2 * cell + 1) / size - 1
  for (let texel = 0; texel < size * size; texel++) {
    direction.set(...face(middleOf(texel % size), middleOf(Math.floor(texel / size)))).normalize()
    let radiance = WALLS
    // A lobe holds the same light however wide it is.
    for (const { way, light } of LAMPS)
      radiance += (light * (exponent + 1) * Math.max(0, way.dot(direction)) ** exponent) / 2
    texels.fill(DataUtils.toHalfFloat(radiance), 4 * texel, 4 * texel + 4)
  }
  return new DataTexture(texels, size, size, RGBAFormat, HalfFloatType)
}
