import { expect, test } from 'vitest'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { box, broken, modelOf } from './props.ts'

const cube = box('cube', [0, 0, 0], [1, 1, 1])
const anchorAt = (points) => ({ strokes: [{ brush: 'anchor', points, radius: 0.2 }] })

test.each([
  [{ impacts: [{ point: [0, 50, 0] }] }, [/^The impact at 0,50,0 is far off prop.obj/]],
  [{ impacts: [{ point: [0, 2, 0] }, { point: [0, 50, 0], radius: 49.5 }] }, []],
  [anchorAt([0, -1, 0]), [/anchors nothing/]],
  [anchorAt([0, 0, 0]), []],
])('%j is warned of as %s', async (settings, expected) => {
  const { warnings } = await broken(cube, { fragments: 4, ...settings })
  expect(warnings).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
})

test.each([1000, 1e6])('a radial impact %i m away gives the count, and an old project is told', async (x) => {
  const settings = settingsSchema.parse({ look: 'plain', pattern: 'radial', impacts: [{ point: [x, 0, 0] }] })
  const { fragments, corrections } = breakProp(
    await prepareProp(await modelOf(cube), settings),
    settings,
    await loadBundledPolicy(),
  )
  expect(fragments).toHaveLength(50)
  expect(corrections).toEqual([expect.stringContaining('a radial impact so far off')])
})
