// tests/godot/project plays the scenes in Godot and says what it saw.
import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { demoProps, exportOf } from '../../scripts/godot/exports.ts'
import { runInGodot } from '../../scripts/godot/project.ts'
import { DEFAULT_TABLE } from '../../src/core/push/default-table.ts'
import { objOf } from '../physics/props.ts'

let seen, errors

const standing = (name, size, settings) =>
  exportOf(`props/${name}`, objOf({ box: [size, [0, size[1] / 2, 0]] }), {
    method: 'voronoi',
    look: 'plain',
    pattern: 'uniform',
    material: 'concrete',
    anchor: 'base',
    ...settings,
  })

/** An export of release 1, and what may become of one. */
function oldFiles() {
  const read = (ending) => readFileSync(`tests/fixtures/version-1/post.${ending}`)
  const text = read('fracture.json').toString()
  const preset = JSON.parse(text)
  const changed = (changes) => JSON.stringify({ ...preset, ...changes })
  const presets = {
    post: text,
    marked: `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    cut: text.slice(0, 500),
    table: JSON.stringify(DEFAULT_TABLE),
    newer: changed({ version: 2 }),
    heavy: changed({ fragments: preset.fragments.with(1, { ...preset.fragments[1], mass: 'a lot' }) }),
    stray: changed({ bonds: [{ a: 0, b: 999, area: 1 }] }),
    lonely: changed({ model: 'lonely.fractured.glb' }),
    mixed: changed({ model: 'post.intact.glb' }),
  }
  return Object.fromEntries([
    ...['intact.glb', 'fractured.glb'].map((ending) => [`props/post.${ending}`, read(ending)]),
    ...Object.entries(presets).map(([name, content]) => [`props/${name}.fracture.json`, content]),
  ])
}

beforeAll(async () => {
  const cart = objOf({
    body: [
      [1, 0.4, 0.4],
      [0, 0.6, 0],
    ],
    front_wheel: [
      [0.4, 0.4, 0.1],
      [0.5, 0.2, 0],
    ],
  })
  const table = { ...DEFAULT_TABLE, classes: [...DEFAULT_TABLE.classes, { name: 'pet', mass: 1 }] }
  const run = runInGodot('tests/godot/project/scenes.gd', {
    ...(await standing('wall', [2, 2, 0.2], { fragments: 60, levels: 2, impacts: [{ point: [-0.5, 1, 0.1] }] })),
    ...(await standing('wall-right', [2, 2, 0.2], { fragments: 30, impacts: [{ point: [0.5, 1, 0.1] }] })),
    ...(await standing('column', [0.3, 3, 0.3], { fragments: 30 })),
    ...(await standing('brief', [0.5, 0.5, 0.5], {
      fragments: 12,
      anchor: undefined,
      physics: { debrisLifetime: 0.5 },
    })),
    ...(await exportOf('props/cart', cart, { fragments: 6, parts: [{ name: 'front_wheel', breaks: false }] })),
    ...(await demoProps()),
    ...oldFiles(),
    'props/game.masses.json': JSON.stringify(table),
  })
  seen = Object.fromEntries(run.results)
  errors = run.errors
})

const near = (list, digits = 2) => list.map((value) => expect.closeTo(value, digits))

test('a hit makes a hole, whose chunks fly on, land and are told of, and a reset mends it', () => {
  const { hit } = seen
  expect(hit).toMatchObject({
    whole_meshes: 1,
    copied_meshes: 1,
    meshes: 60,
    told_at_once: hit.islands,
    material: 'concrete',
  })
  expect(hit).toMatchObject({ is_found: true, chunk_is_found: true, has_hole: true, has_foot: true, is_mended: true })
  expect(hit.islands).toBeGreaterThan(3)
  expect(hit.landed).toBeGreaterThan(hit.islands / 2)
  expect(hit.lowest).toBeGreaterThan(0)
  expect(hit.farthest).toBeLessThan(-0.5)
})

test('a turned, scaled or mirrored prop collides and breaks at its size, into the same chunks', () => {
  const [plain] = seen.placements
  const scales = [
    [1, 1, 1],
    [2, 2, 2],
    [1.5, 0.5, 3],
  ]
  scales.forEach(([x, y, z], i) => {
    const bounds = near([10 * i - x, 0, -0.1 * z, 10 * i + x, 2 * y, 0.1 * z])
    expect(seen.placements[i]).toEqual({
      face: expect.closeTo(0.1 * z, 1.5),
      whole: bounds,
      broken: bounds,
      masses: near(plain.masses.map((mass) => mass * x * y * z)),
    })
  })
})

test('an undercut wall stands for a moment, and then comes down under its weight', () => {
  expect(seen.collapse.before).toBeGreaterThan(35)
  expect(seen.collapse.seconds).toBeGreaterThan(0)
  expect(seen.collapse.after).toBeLessThan(seen.collapse.before / 2)
})

test('a dynamic prop survives being set down, and breaks when it is dropped', () => {
  expect(seen.crash[0]).toEqual({ chunks: 1, height: expect.closeTo(0.15, 1.5) })
  expect(seen.crash[1].chunks).toBeGreaterThan(3)
})

test('with contact damage a fast ball goes through and is slowed, and a slow one only leans', () => {
  const { fast, slow, off } = seen.contact
  expect([fast.is_broken, slow.is_broken, off.is_broken]).toEqual([true, false, false])
  expect(fast.z).toBeLessThan(-0.5)
  expect(fast.speed).toBeGreaterThan(5)
  expect(fast.speed).toBeLessThan(19)
  expect(Math.min(slow.z, off.z)).toBeGreaterThan(0)
})

test('no ray slips between the hulls of whole glass, and a ball goes through it', () => {
  expect(seen.glass).toEqual({ missed: 0, is_broken: true, is_through: true })
})

test('debris shrinks away and frees its bodies, though the game has freed one itself', () => {
  expect(seen.fading).toEqual({ gone: 1, bodies: 0, least_size: expect.closeTo(0, 1) })
})

test('a prop breaks as the variant nearest the hit', () => expect(seen.variants).toEqual([60, 30]))

test('a hit on a fallen chunk breaks that, and not what stands', () => {
  expect(seen.second_hit.islands).toBeGreaterThan(1)
  expect(seen.second_hit.lost_standing).toBe(0)
})

test("a hit from an area's signal works, and what slept on the prop falls", () => {
  expect(seen.trap.slept).toBe(true)
  expect(seen.trap.height).toBeLessThan(1)
})

test('a saved prop comes back as it was, and only into the same preset', () => {
  const { before, after, error, other_error } = seen.saving
  expect(after).toEqual([...before.slice(0, 3), near(before[3])])
  expect([error, other_error > 0]).toEqual([0, true])
})

test('imported scenes serve in place of the GLBs, and a part named front_wheel stays a part', () => {
  expect(seen.imported).toEqual({
    names: ['static_front_wheel_part'],
    error: 0,
    left: near([0.3, 0, -0.05, 0.7, 0.4, 0.05]),
    is_solid: true,
  })
})

test('an export of release 1 plays, and bad files and calls are refused by name, and change nothing', () => {
  const { post_islands, ...files } = seen.files
  expect(post_islands).toBeGreaterThan(0)
  expect(Object.keys(files).filter((name) => files[name] === true)).toEqual(['marked', 'post'])
  expect(files).toMatchObject({ kept: 'res://props/marked.fracture.json', empty_hit: 0, bad_calls: 0 })
  const expected = [
    /missing.fracture.json": there is no such file/,
    /cut.fracture.json": it is not JSON/,
    /table.fracture.json": it is not a "shardwright.fracture" file/,
    /newer.fracture.json": it has format version 2, so update/,
    /heavy.fracture.json": fragments\[1\].mass must be above 0/,
    /stray.fracture.json": a bond names a fragment/,
    /cannot load "res:\/\/props\/lonely.fractured.glb"/,
    /post.intact.glb has no node "fragment_000"/,
    /A hit needs a finite point/,
    /The preset has fragments 0 to/,
    /The saved state is damaged, or is of another preset/,
    /The mass table has no class "dragon"/,
  ]
  for (const message of expected) expect(errors).toContainEqual(expect.stringMatching(message))
  expect(errors.filter((error) => !expected.some((message) => message.test(error)))).toEqual([])
})

test("each of the demo's props breaks", () => {
  expect(seen.demo.map((islands) => islands > 0)).toEqual([true, true, true, true])
})

test('characters part by their masses, in the shapes of their classes or else their own', () => {
  expect(seen.shares).toEqual({ player: near([-0.1, 0, 0]), enemy: near([0.65, 0, 0]), pets: expect.closeTo(0.6, 2) })
})

test("a boss shoves an enemy to the level's wall, and there both stop", () => {
  expect(seen.crush).toMatchObject({ enemy: expect.closeTo(2.7, 1), is_on_floor: true, teleported: -8 })
  expect(seen.crush.enemy - seen.crush.boss).toBeGreaterThan(0.8)
})

test('2D characters part sideways or, seen from above, along y too, in pixels', () => {
  expect(seen.side).toEqual(near([-10, 0, 65, -10], 1))
  expect(seen.top_down).toEqual(near([0, -10, 0, 65], 1))
})
