import { settingsSchema } from '../../src/core/formats/settings.ts'
import { importModel } from '../../src/core/import/import-model.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'

const QUADS = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
]

/** A named box in OBJ text. `uvOf` maps a corner and its face's number to a UV. */
export function box(name, low, high, uvOf = ([x, y]) => [x, y]) {
  const corner = (i) => [0, 1, 2].map((axis) => ((i >> axis) & 1 ? high : low)[axis])
  const faces = QUADS.flatMap((quad, face) => [
    ...quad.flatMap((i) => [`v ${corner(i).join(' ')}`, `vt ${uvOf(corner(i), face).join(' ')}`]),
    'f -4/-4 -3/-3 -2/-2 -1/-1',
  ])
  return [`o ${name}`, ...faces, ''].join('\n')
}

export const modelOf = (obj) => importModel({ name: 'prop.obj', bytes: Buffer.from(obj) }, async () => undefined)

export async function broken(obj, chosen) {
  const model = await modelOf(obj)
  const settings = settingsSchema.parse({ method: 'voronoi', ...chosen })
  return { model, ...breakProp(await prepareProp(model, settings), settings, undefined) }
}
