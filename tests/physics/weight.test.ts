import { expect, test } from 'vitest'
import { presetSchema } from '../../src/core/formats/preset.ts'
import { loadMesh } from '../../src/index.ts'
import { Structure } from '../../src/runtime/index.ts'
import { boxPreset, objOf, weigh, where } from './props.ts'

const WALL = [2.4, 1.6, 0.2]
const walls = await Promise.all(
  [{ seed: 1 }, { seed: 2, levels: 3 }].map((own) => boxPreset(WALL, { fragments: 160, anchor: 'base', ...own })),
)
const [wall, layered] = walls
const BANDS = {
  'one end': (x) => x < 0.84,
  'both ends': (x) => Math.abs(x) < 1.02,
  'the middle': (x) => Math.abs(x) > 0.18,
}
const bandOf = (preset, isCut = BANDS['both ends']) => where(preset, (x, y) => isCut(x) && y > 0.3 && y < 0.7)

function play(structure, seconds, gravity = undefined, dt = 1 / 60) {
  return Array.from({ length: Math.round(seconds / dt) }, () => structure.step(dt, gravity))
}

test('the root of a beam bears what beam theory says, as a cantilever and as a column', async () => {
  const [side, count] = [0.2, 10]
  const blocks = Array.from({ length: count }, (_, i) => [
    `block${i}`,
    [
      [side, side, side],
      [side * i, 0, 0],
    ],
  ])
  const { preset } = await (
    await loadMesh(objOf(Object.fromEntries(blocks)), { settings: { keepParts: true } })
  ).buffers()
  const [first] = where(preset, (x) => x < side / 2)
  preset.fragments[first].anchored = true
  const root = preset.bonds.findIndex(({ a, b }) => a === first || b === first)
  const [weight, length] = [preset.density * 9.81, side * (count - 1)]
  const beam = new Structure(preset)
  expect(play(beam, 1).flat()).toEqual([])
  const { tension, compression, shear } = beam.stress(root)
  expect(tension / ((3 * weight * length ** 2) / side)).toBeCloseTo(1, 2)
  expect(compression / tension).toBeCloseTo(1, 2)
  expect(shear / (weight * length)).toBeCloseTo(1, 1)
  play(beam, 1, [-9.81, 0, 0])
  expect(beam.stress(root).compression / (weight * length)).toBeCloseTo(1, 2)
  expect(beam.stress(root).tension).toBe(0)
})

test('a whole prop stands at any setting and under any gravity, and the setting is its worst load', () => {
  for (const [stress, gravity] of [
    [1, undefined],
    [0.6, [0, 0, 300]],
  ]) {
    const structure = new Structure({ ...wall, stress })
    expect(play(structure, 1, gravity).flat()).toEqual([])
    expect(Math.max(...wall.bonds.map((_, bond) => structure.load(bond)))).toBeCloseTo(stress, 2)
  }
})

test.each(walls)('a wall stands over a doorway, and falls when most of a band is cut out', (preset) => {
  const door = new Structure(preset)
  const gap = where(preset, (x, y) => Math.abs(x) < 0.36 && y < 1.1)
  door.remove(gap)
  play(door, 5)
  expect(weigh(preset, door.standing)).toBeGreaterThan(
    0.97 *
      (weigh(
        preset,
        where(preset, () => true),
      ) -
        weigh(preset, gap)),
  )

  const above = where(preset, (_, y) => y >= 0.7)
  for (const [left, isCut] of Object.entries(BANDS)) {
    const structure = new Structure(preset)
    structure.remove(bandOf(preset, isCut))
    play(structure, 5)
    const standing = above.filter((i) => structure.standing.includes(i))
    expect(weigh(preset, standing), `held at ${left}`).toBeLessThan(0.3 * weigh(preset, above))
    expect(structure.settled).toBe(true)
  }
})

test('weight breaks nothing at a stress of 0, or in a preset from before there was any', () => {
  const old = { ...wall, stress: undefined, bonds: wall.bonds.map(({ a, b, area }) => ({ a, b, area })) }
  for (const preset of [{ ...wall, stress: 0 }, old]) {
    const structure = new Structure(preset)
    structure.remove(bandOf(wall))
    expect(play(structure, 1).flat()).toEqual([])
  }
})

test('a collapse ends alike at any frame rate, and goes on from a saved state step for step', () => {
  const undercut = () => {
    const structure = new Structure(layered)
    structure.remove(bandOf(layered))
    return structure
  }
  const [slow, fast] = [undercut(), undercut()]
  play(fast, 0.2, undefined, 1 / 240)
  play(slow, 5, undefined, 1 / 20)
  play(fast, 5, undefined, 1 / 240)
  expect(slow.save()).toEqual(fast.save())

  for (const steps of [0, 1, 2, 5, 40]) {
    const [host, joiner] = [undercut(), new Structure(layered)]
    const loose = play(host, steps / 60).flat()
    const restored = joiner.restore(JSON.parse(JSON.stringify(host.save())))
    expect(restored.map(({ fragments }) => fragments)).toEqual(
      expect.arrayContaining(loose.map(({ fragments }) => fragments)),
    )
    expect(play(joiner, 1)).toEqual(play(host, 1))
    expect(joiner.save()).toEqual(host.save())
  }
})

test('bad numbers and states that are not its own are refused, and change nothing', () => {
  const structure = new Structure(wall)
  structure.hit({ point: [0, 1, 0], strength: 0.05 })
  const [saved, point] = [structure.save(), [0, 1, 0]]
  for (const call of [
    () => structure.step(NaN),
    () => structure.step(-1),
    () => structure.step(1, [0, -9.81]),
    () => structure.hit({ point, direction: [1, 0] }),
    () => structure.hit({ point, strength: 1e308 }),
    () => structure.hit({ point }, 160),
    () => structure.crash({ point }, 0.5),
    () => structure.remove([3, -1]),
    () => structure.stress(1e6),
    () => structure.isBroken(NaN),
    () => structure.restore(null),
    () => structure.restore(new Structure(layered).save()),
    () => structure.restore({ ...saved, health: saved.health.map(() => null) }),
  ]) {
    expect(call).toThrow(RangeError)
  }
  expect(structure.save()).toEqual(saved)
})

test('each level shares all fragments out among connected clusters, within those of the level above', () => {
  const { clusters, fragments, bonds } = presetSchema.parse(layered)
  const levels = [1, 2].map((depth) => clusters.filter(({ level }) => level === depth))
  expect(levels.map(({ length }) => length)).toEqual([5, 29])
  for (const level of levels) {
    expect(level.flatMap((cluster) => cluster.fragments).sort((a, b) => a - b)).toEqual([...fragments.keys()])
  }
  for (const { parent, level, fragments: members } of clusters) {
    expect(level === 1 ? parent === -1 : members.every((i) => clusters[parent].fragments.includes(i))).toBe(true)
    const reached = new Set([members[0]])
    for (const i of reached) {
      for (const { a, b } of bonds) if ((a === i || b === i) && members.includes(a + b - i)) reached.add(a + b - i)
    }
    expect(reached.size).toBe(members.length)
  }
})

test('with levels a hard hit frees chunks, which break again', () => {
  const hit = { point: [0, 1.2, 0.1], direction: [0, 0, -1], strength: 0.3 }
  const chunksOf = (structure) => structure.hit(hit).filter(({ fragments }) => fragments.length >= 4)
  expect(chunksOf(new Structure({ ...layered, clusters: undefined })).length).toBeLessThan(2)
  const structure = new Structure(layered)
  const chunks = chunksOf(structure)
  expect(chunks.length).toBeGreaterThanOrEqual(3)
  expect(structure.hit({ ...hit, strength: 0.05 }, chunks[0].fragments[0]).length).toBeGreaterThan(1)
})

test('the lightest hit takes a chip off a pillar, anywhere up a corner', async () => {
  const pillar = await boxPreset([0.5, 3, 0.5], { fragments: 150, levels: 3, chips: 200, anchor: 'base' })
  for (let y = 0.1; y < 3; y += 0.2) {
    const islands = new Structure(pillar).hit({ point: [0.25, y, 0.25], direction: [-1, 0, -1], strength: 0.0005 })
    const mass = weigh(
      pillar,
      islands.flatMap(({ fragments }) => fragments),
    )
    expect(mass).toBeGreaterThan(0.005)
    expect(mass).toBeLessThan(2)
  }
})
