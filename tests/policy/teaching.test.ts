import { encode } from 'fast-png'
import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { CUBE, PANE } from '../../bench/policy/breaks.ts'
import { MOTIFS, pictureOf } from '../../scripts/examples/pictures.ts'
import { projectSchema } from '../../src/core/formats/project.ts'
import { recipeSchema } from '../../src/core/formats/recipe.ts'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { stitched } from '../../src/core/fragment/stitch.ts'
import { momentsOf } from '../../src/core/geometry/moments.ts'
import { beddingOf } from '../../src/core/likeness/bedding.ts'
import { exampleOf } from '../../src/core/likeness/example.ts'
import { gapBetween, meanOf, rootMeanSquare, Tally } from '../../src/core/likeness/figures.ts'
import { figuresOf, logSizesOf, scaleOf, tallyOfMosaic } from '../../src/core/likeness/mosaic.ts'
import { seededRandom } from '../../src/core/math/random.ts'
import { lookOf } from '../../src/core/pipeline/chosen-looks.ts'
import { cutBody } from '../../src/core/pipeline/cut-body.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { loadBundledPolicy } from '../../src/core/policy/bundled.ts'
import { readPolicy, writePolicy } from '../../src/core/policy/policy-file.ts'
import { policyHash } from '../../src/core/policy/policy.ts'
import { patternFigures, variationOf } from '../../src/core/target/figures.ts'
import { fittedChooser } from '../../src/core/taught/choosers.ts'
import { nearestTogether } from '../../src/core/taught/drafts.ts'
import { mosaicOf } from '../../src/core/taught/surface.ts'
import { cropped, decodePicture } from '../../src/core/tracing/picture.ts'
import { upright } from '../../src/core/tracing/upright.ts'
import { Actor } from '../../src/core/training/actor.ts'
import { Trainer } from '../../src/core/training/trainer.ts'
import { readModel } from '../../src/node/read-files.ts'

const recipe = recipeSchema.parse({})
const train = (options, actors = [new Actor()]) => new Trainer(actors, { recipe, seed: 1, ...options }).run()
const cut = (solid, policy, settings, options) =>
  cutBody(solid, settingsSchema.parse({ look: 'taught', fragments: 60, ...settings }), policy, options)
const volumesOf = (pieces) => pieces.map((piece) => momentsOf(piece).volume)
const drawn = (size, lightAt) => ({
  width: size,
  height: size,
  values: new Float32Array(size * size).map((_, at) => lightAt(at % size, Math.floor(at / size))),
})

async function exampleFrom(name) {
  const { png, areas } = pictureOf(MOTIFS[name], 400)
  return { example: exampleOf(name, await decodePicture(name, png)), areas }
}

function figuresOn(solid, policy, settings, options) {
  const bedding = beddingOf(policy.taught.example.direction, momentsOf(solid).covariance)
  return figuresOf(mosaicOf(stitched(cut(solid, policy, settings, options)), bedding))
}

/** Bricks of 90 by 30 pixels in a running bond, at 30 degrees. */
const BOND = drawn(400, (x, y) => {
  const [u, v] = [0.866 * x - 0.5 * y + 900, 0.5 * x + 0.866 * y]
  return v % 30 < 3 || (u + 45 * Math.floor(v / 30)) % 90 < 3 ? 0.1 : 0.9
})

describe('an example', () => {
  test('of known bricks has their figures, also when cropped', () => {
    for (const picture of [BOND, cropped(BOND, { left: 0.2, top: 0.1, right: 1, bottom: 0.9 })]) {
      const { direction, sizes, figures } = exampleOf('bond.png', picture)
      expect(Math.abs(direction - 30)).toBeLessThan(1)
      expect(rootMeanSquare(sizes)).toBeLessThan(0.05)
      expect(Math.exp(meanOf(figures, 'slenderness'))).toBeCloseTo(3, 0.7)
      expect(Math.abs(meanOf(figures, 'corner') - 90)).toBeLessThan(5)
      expect(meanOf(figures, 'tee')).toBeGreaterThan(0.9)
      expect(meanOf(figures, 'curve')).toBeLessThan(0.003)
    }
  })

  test.each(['mud', 'ice'])('is found in a photograph of %s, through noise, uneven light and gaps', async (name) => {
    const { example, areas } = await exampleFrom(name)
    expect(Math.abs(example.pieces / areas.length - 1)).toBeLessThan(0.12)
    expect(Math.abs(rootMeanSquare(example.sizes) - rootMeanSquare(logSizesOf(areas)))).toBeLessThan(0.12)
  })

  test('with no pattern, or too little of one, is refused by name', () => {
    const random = seededRandom(1)
    for (const lightAt of [() => 1, random, (x) => x / 200])
      expect(() => exampleOf('a.png', drawn(200, lightAt))).toThrow(/^a.png shows no pattern of cracks/)
    const cross = drawn(200, (x, y) => Number(Math.abs(x - 100) > 1 && Math.abs(y - 100) > 1))
    expect(() => exampleOf('a.png', cross)).toThrow(/only 4 whole fragments/)
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'from a camera stands as a viewer shows it, in orientation %i',
    async (orientation) => {
      const data = Uint8Array.from({ length: 6 * 4 }, (_, at) => 10 * at)
      const stored = sharp(encode({ width: 6, height: 4, channels: 1, data })).withMetadata({ orientation })
      const jpeg = await stored.jpeg({ quality: 100 }).toBuffer()
      const shown = await decodePicture('a.png', await sharp(jpeg).rotate().png().toBuffer())
      const { width, values } = upright(await decodePicture('a.jpg', jpeg), jpeg)
      expect(width).toBe(shown.width)
      expect(Math.max(...values.map((value, at) => Math.abs(value - shown.values[at])))).toBeLessThan(0.02)
    },
  )
})

describe('a taught policy', () => {
  const rewards = []
  let policy
  beforeAll(async () => {
    const { png } = pictureOf({ ...MOTIFS.mud, swing: 0, isPhotograph: false }, 400)
    const example = exampleOf('squares.png', await decodePicture('squares.png', png))
    policy = await train({ example, updates: 15, onCheckpoint: ({ scores }) => void rewards.push(scores.reward) })
  }, 120_000)

  test('comes nearer its example than its fitted settings do, on sheets and in the real cut', () => {
    expect(1 - rewards.at(-1)).toBeLessThan(0.85 * (1 - rewards[0]))
    // On a pane that stands square to this example, the fitted settings get its directions for nothing.
    const positions = PANE.positions.map(
      (x, i, all) => [0.8 * x - 0.6 * all[i + 1], 0.6 * all[i - 1] + 0.8 * x, x][i % 3],
    )
    const gapWith = (chooser) =>
      gapBetween(
        figuresOn({ ...PANE, positions }, policy, { fragments: 120 }, { chooser, drafts: 1 }),
        policy.taught.example.figures,
      )
    expect(gapWith()).toBeLessThan(0.85 * gapWith(fittedChooser))
  })

  test('comes nearer still on a solid by keeping the best of its drafts', () => {
    const gapWith = (drafts) =>
      [1, 2, 3]
        .map((seed) => figuresOn(CUBE, policy, { fragments: 40, seed }, { drafts }))
        .reduce((sum, figures) => sum + gapBetween(figures, policy.taught.example.figures), 0)
    expect(gapWith()).toBeLessThan(0.9 * gapWith(1))
  })

  test('has the same junctions and length of cracks, measured whole or in parts', () => {
    const pieces = cut(PANE, policy, { fragments: 12 }, { drafts: 1 })
    const whole = mosaicOf(stitched(pieces), [0, 1, 0])
    const totalsOf = (mosaic) => tallyOfMosaic(mosaic, scaleOf(whole.pieces)).totals
    // With one draft, the pieces on one side of the first crack come first.
    const sums = pieces.slice(1).map((_, i) => {
      const parts = [pieces.slice(0, i + 1), pieces.slice(i + 1)]
      const [one, other] = parts.map((part) => totalsOf(mosaicOf(stitched(part), [0, 1, 0], true)))
      return { heading: one.heading + other.heading, corner: one.corner + other.corner }
    })
    for (const { heading } of sums) expect(heading).toBeCloseTo(totalsOf(whole).heading, 3)
    expect(Math.max(...sums.map(({ corner }) => corner))).toBe(totalsOf(whole).corner)
  })

  test("has the example's sizes everywhere, until an impact or the uniform pattern has a say", () => {
    const level = cut(PANE, policy, {})
    const point = [0, 0, 0]
    const growthOf = (pieces) => patternFigures(pieces.map(momentsOf), [{ point }]).sizeGrowsWithDistance
    expect(rootMeanSquare(logSizesOf(volumesOf(level)))).toBeCloseTo(rootMeanSquare(policy.taught.example.sizes), 0.8)
    expect(Math.abs(growthOf(level))).toBeLessThan(0.4)
    expect(growthOf(cut(PANE, policy, { impacts: [{ point }] }))).toBeGreaterThan(0.8)
    expect(variationOf(volumesOf(cut(PANE, policy, { pattern: 'uniform' })))).toBeLessThan(0.12)
  })

  const whole = { brush: 'whole', points: [0.3, 0.3, 0.3], radius: 0.25 }
  const grain = { brush: 'grain', points: [0, 0, 0], radius: 2, direction: [0, 1, 0] }
  test.each([{ fragments: 2 }, { pattern: 'radial' }, { strokes: [whole, grain] }])(
    'keeps the count and the volume of a block with %j, in tees and in a net',
    (settings) => {
      const { fitted } = policy.taught
      const netted = {
        ...policy,
        taught: { ...policy.taught, fitted: { ...fitted, net: 0.7, scatter: 0.5, stretch: 0.4 } },
      }
      for (const each of [policy, netted]) {
        const volumes = volumesOf(cut(CUBE, each, { fragments: 16, ...settings }))
        expect(volumes).toHaveLength(settings.fragments ?? 16)
        expect(volumes.reduce((a, b) => a + b)).toBeCloseTo(1, 8)
      }
    },
  )

  test('carries its look in either kind of file, and a damaged one is refused', async () => {
    for (const name of ['a.policy.json', 'a.onnx']) {
      const read = readPolicy(name, writePolicy(name, policy))
      expect(policyHash(read)).toBe(policyHash(policy))
      expect(lookOf({}, settingsSchema.parse({}), read)).toBe('taught')
    }
    const bundled = await loadBundledPolicy()
    expect(policyHash(policy)).not.toBe(policyHash(bundled))
    expect(lookOf({}, settingsSchema.parse({ look: 'taught' }), bundled)).toBe('concrete')
    const damaged = { ...policy, taught: { ...policy.taught, layers: policy.taught.layers.slice(1) } }
    expect(() => readPolicy('a.json', writePolicy('a.json', damaged))).toThrow(/a.json is damaged/)
  })

  test('keeps its count of updates when trained further, by any number of actors', async () => {
    const checkpoints = []
    const options = { from: policy, example: policy.taught.example, updates: 1 }
    const further = await train({ ...options, onCheckpoint: (each, update) => void checkpoints.push(update) })
    expect(further.training.updates).toBe(policy.training.updates + checkpoints.at(-1))
    expect(further.training.updates).toBeGreaterThanOrEqual(15)
    expect(await train(options, [new Actor(), new Actor()])).toEqual(further)
  })
})

test("drafts make up for each other's errors, in the figures that are heeded", () => {
  const draft = (...directions) => {
    const tally = new Tally()
    for (const direction of directions) tally.add('direction', direction)
    return tally
  }
  const wanted = draft(10, 45, 80).histograms()
  const drafts = [[draft(10)], [draft(10), draft(45)], [draft(10), draft(45), draft(80)]]
  expect(nearestTogether(drafts, { wanted, heeded: ['direction'] })).toEqual([0, 1, 2])
  expect(nearestTogether(drafts, { wanted, heeded: ['size'] })).toEqual([0, 0, 0])
})

test('an example of forks gives forks, and one with a direction gives that direction', async () => {
  const forked = await train({ example: (await exampleFrom('basalt')).example, updates: 0 })
  expect(meanOf(figuresOn(PANE, forked), 'tee')).toBeLessThan(0.45)
  const layered = await train({ example: exampleOf('bond.png', BOND), updates: 0 })
  const turns = cut(PANE, layered).map((piece) => {
    const [xx, yy, , xy] = momentsOf(piece).covariance
    return (Math.atan2(2 * xy, xx - yy) * 90) / Math.PI
  })
  expect(Math.abs(turns.sort((a, b) => a - b)[30] - 30)).toBeLessThan(5)
})

test('a recipe whose rewards are all 0 is refused, but a stored policy that has one still opens', async () => {
  const idle = { ...recipe, reward: Object.fromEntries(Object.keys(recipe.reward).map((name) => [name, 0])) }
  await expect(train({ recipe: idle, updates: 1 })).rejects.toThrow(/rewards is 0/)
  const stored = writePolicy('a.json', { ...(await loadBundledPolicy()), recipe: idle })
  expect(readPolicy('a.json', stored).recipe.reward.size).toBe(0)
})

test("a branching prop's uniform fragments are even, except in a version 1 project", async () => {
  const [{ solid }] = (await prepareProp((await readModel('resources/samples/statue.glb')).model, { parts: [] })).bodies
  const policy = await loadBundledPolicy()
  const variationIn = (version) => {
    const settings = { pattern: 'uniform', fragments: 12, ...(version > 1 && { look: 'plain' }) }
    const project = projectSchema.parse({ format: 'shardwright.project', version, source: { file: 'a.obj' }, settings })
    return variationOf(volumesOf(cutBody(solid, project.settings, policy)))
  }
  expect(variationIn(1)).toBeGreaterThan(0.05)
  expect(variationIn(2)).toBeLessThan(0.03)
})
