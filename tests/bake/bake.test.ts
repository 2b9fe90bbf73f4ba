import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bake } from '../../src/bake/bake.ts'
import { reopen } from '../../src/core/export/reopen.ts'
import { splitGlb } from '../../src/core/gltf/glb.ts'
import { loadMesh } from '../../src/index.ts'
import { CLI, cli } from '../editor/command.ts'
import { boxObj } from '../editor/files.ts'
import { folderWith, validatorErrors } from '../files/helpers.ts'
import { play } from '../../scripts/bake/play.ts'

/** 2 m wide and 1 m high, standing at a height of 3 m. */
const WALL = boxObj().replace(/^v (\d) (\d) (\d)$/gm, (_, x, y, z) => `v ${2 * x} ${3 + +y} ${z / 5}`)
const impacts = [{ point: [1, 3.3, 0.2], direction: [0, -0.5, -1], strength: 2 }]
const wall = await loadMesh({ name: 'wall.obj', bytes: Buffer.from(WALL) }, { settings: { fragments: 16, impacts } })
const struck = await wall.fracture()

async function baked(animation = {}, { preset, model } = struck) {
  const staged = { ...preset, settings: { ...preset.settings, animation } }
  const { files, ...facts } = await bake('wall', staged, reopen(preset, model))
  const [glb, list] = files.map(({ bytes }) => Buffer.from(bytes))
  return { ...facts, glb, events: JSON.parse(list).events, ...(await play(glb)) }
}

const near = (...values) => values.map((value) => expect.closeTo(value, 4))

describe('a struck wall', async () => {
  const plain = await baked()

  test('is whole until the hit, and then falls apart', async () => {
    expect(await validatorErrors(plain.glb)).toEqual([])
    expect(plain.warnings).toEqual([])
    for (const { node, centerOfMass } of struck.preset.fragments) {
      for (const time of [0, 0.15]) expect(plain.placeAt(time, node).toArray()).toEqual(near(...centerOfMass))
    }
    expect(plain.boxAt(plain.seconds).min.z).toBeLessThan(-0.5)
    expect(plain.boxAt(plain.seconds).min.y).toBeCloseTo(3, 2)
  })

  test('lists its breaks and landings in order', () => {
    expect(plain.events[0]).toMatchObject({ type: 'break', time: 0.2, material: 'concrete' })
    expect(plain.events.some(({ type, point }) => type === 'land' && Math.abs(point[1] - 3) < 0.05)).toBe(true)
    const times = plain.events.map(({ time }) => time)
    expect(times).toEqual(times.toSorted((a, b) => a - b))
  })

  test('gives the same bytes again, and spends no keys on a long wait or a long rest', async () => {
    expect((await baked()).glb.equals(plain.glb)).toBe(true)
    const [long, late] = [await baked({ seconds: 120 }), await baked({ impactTime: 20.2 })]
    expect([long.clip.duration, long.keys]).toEqual([120, plain.keys + 1])
    expect(late.keys / plain.keys).toBeCloseTo(1, 1)
  })

  test('moves alike as one skinned mesh, with a draw for each material', async () => {
    const skinned = await baked({ skinned: true })
    expect(await validatorErrors(skinned.glb)).toEqual([])
    expect(skinned.meshes.map(({ material }) => material.name)).toEqual(['default', 'inner_concrete'])
    for (const time of [0, 0.41, 9]) {
      const { min, max } = plain.boxAt(time)
      expect([...skinned.boxAt(time).min, ...skinned.boxAt(time).max]).toEqual(near(...min, ...max))
    }
  })
})

test.each([{}, { fps: 4 }, { fps: 24, drop: 6 }])('nothing sinks into the floor: %o', async (animation) => {
  expect((await baked({ ...animation, seconds: 3 })).lowest()).toBeGreaterThan(3 - 0.003)
})

test('timed hits land at their times: a piece is removed, and a ball is thrown', async () => {
  const { node, centerOfMass: point } = struck.preset.fragments.toSorted(
    (a, b) => b.centerOfMass[1] - a.centerOfMass[1],
  )[0]
  const ball = { kind: 'ball', time: 2, point: [1, 3.5, 0.2], direction: [0, 0, -1], mass: 200, speed: 20 }
  const hits = [{ ...ball, time: 99 }, ball, { kind: 'remove', time: 1, point }]
  const { glb, events, sizeAt, meshes } = await baked({ strikes: false, seconds: 3, hits })
  expect(await validatorErrors(glb)).toEqual([])
  expect([sizeAt(0.9, node), sizeAt(1.1, node), sizeAt(1.9, 'ball_0'), sizeAt(2.1, 'ball_0')]).toEqual(near(1, 0, 0, 1))
  expect(meshes.filter(({ name }) => name.startsWith('ball'))).toHaveLength(1)
  expect(events.some(({ type, time }) => type === 'break' && time > 2.1 && time < 2.3)).toBe(true)
})

test('glass shows no cracks until it breaks, and a bake in which nothing breaks says so', async () => {
  const pane = await wall.fracture({ material: 'glass', look: 'plain' })
  for (const skinned of [false, true]) {
    const { glb, sizeAt } = await baked({ skinned, seconds: 1 }, pane)
    expect(await validatorErrors(glb)).toEqual([])
    expect([0, 0.3].map((time) => sizeAt(time, 'fragment_003_cracks'))).toEqual(near(0, 1))
  }
  const still = await baked({ strikes: false })
  expect([still.warnings, await validatorErrors(still.glb)]).toEqual([[expect.stringContaining('Nothing breaks')], []])
})

test('the command takes shared textures in, and names what it cannot use', () => {
  const folder = folderWith({ 'wall.obj': WALL })
  cli(folder, 'fracture', 'wall.obj', '--fragments=6', '--share-textures', '--out=out')
  const result = cli(folder, 'bake', 'out/wall.fracture.json', '--out=film', '--seconds=2', '--fps=10')
  expect(result).toMatchObject({
    files: [join('film', 'wall.baked.glb'), join('film', 'wall.events.json')],
    seconds: 2,
  })
  const { images } = splitGlb(readFileSync(join(folder, result.files[0]))).json
  expect(images.map(({ bufferView }) => typeof bufferView)).toEqual(['number', 'number'])

  function failure(...args) {
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'bake', ...args, '--out=none'], { cwd: folder })
    return `${status} ${stderr}`
  }
  expect(failure('wall.obj')).toMatch(/^1 .*wall.obj is not a preset/)
  expect(failure('out/wall.fracture.json', '--seconds=1e9')).toMatch(/^2 .*--seconds/)
  writeFileSync(join(folder, 'out/wall.fractured.glb'), struck.model)
  expect(failure('out/wall.fracture.json')).toMatch(/^1 .*wall.fractured.glb is not the model that was exported/)
  expect(readdirSync(folder)).not.toContain('none')
})
