import RAPIER from '@dimforge/rapier3d-compat'
import { createServer } from 'node:http'
import { Box3, Group, Matrix4, Raycaster, Vector3 } from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { loadMesh } from '../../src/index.ts'
import { Breakable, loadPreset, parsePreset, presetOfBuffers } from '../../src/three/index.ts'
import { objOf } from './props.ts'

await RAPIER.init()

const SLAB = [
  [2, 1, 0.2],
  [1, 0.5, 0],
]
const settings = { fragments: 12, method: 'voronoi', physics: { debrisLifetime: 0.1 } }
const slab = await loadMesh(objOf({ slab: SLAB }, '벽 #1.obj'), { settings })
const bake = async (own) => parsePreset(await slab.fracture(own))

function place(presets) {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  const prop = new Breakable(presets, { rapier: RAPIER, world })
  const play = (seconds) => {
    for (let step = 0; step < 60 * seconds; step++) {
      world.step()
      prop.update(1 / 60)
    }
  }
  return { world, prop, play }
}

const batchesOf = (prop) => prop.getObjectsByProperty('isBatchedMesh', true)
const boundsOf = (prop) => Object.values(new Box3().setFromObject(prop)).flatMap((v) => v.toArray?.() ?? [])

test('a prop is one mesh and one body, which follows it and its parent until it breaks', async () => {
  const { world, prop, play } = place(await bake())
  const parent = new Group().add(prop)
  play(0.05)
  parent.position.x = 10
  play(0.05)
  expect([prop.getObjectsByProperty('isMesh', true).length, world.bodies.len()]).toEqual([1, 1])
  const met = world.castRay(new RAPIER.Ray({ x: 11, y: 0.5, z: 1 }, { x: 0, y: 0, z: -1 }), 2, true)
  expect(prop.owns(met.collider)).toBe(true)
  prop.dispose()
  expect([world.bodies.len(), prop.parent]).toEqual([0, null])
})

test.each([1, -2])('at a scale of %i in x, fragments are drawn where the whole was, and face outwards', async (x) => {
  const { prop } = place(await bake())
  prop.position.set(3, 1, -2)
  prop.rotation.y = Math.PI / 2
  prop.scale.set(x, 1.5, 1)
  const whole = boundsOf(prop)
  const point = prop.localToWorld(new Vector3(1, 0.5, 0.1))
  expect(prop.hit({ point, strength: 2 })).toBe(12)
  prop.updateMatrixWorld()
  // One batch for the outer faces and one for the inner.
  expect(batchesOf(prop)).toHaveLength(2)
  boundsOf(prop).forEach((value, i) => expect(value).toBeCloseTo(whole[i], 4))
  for (const batch of batchesOf(prop)) {
    expect(batch.matrixWorld.determinant()).toBe(Math.sign(x))
    expect(batch.getMatrixAt(0, new Matrix4()).determinant()).toBeGreaterThan(0)
  }
  const [seen] = new Raycaster(point.clone().setX(9), new Vector3(-1, 0, 0)).intersectObject(prop)
  expect(seen.point.distanceTo(point)).toBeLessThan(1e-4)
})

test('a prop breaks as the variant nearest the hit, or as a fracture made for it', async () => {
  const at = (x, fragments) => bake({ fragments, impacts: [{ point: [x, 0.5, 0] }] })
  const { prop } = place([await at(0, 5), await at(2, 7)])
  prop.scale.x = -1
  const hit = { point: [-1.9, 0.5, 0.1], direction: [-2, 0, 0], strength: 3 }
  expect(prop.hit(hit)).toBe(7)
  prop.reset()
  expect(prop.impactOf(hit)).toEqual({ point: [1.9, 0.5, 0.1], direction: [1, 0, 0], strength: 3 })
  expect(prop.hit(hit, await bake({ impacts: [prop.impactOf(hit)] }))).toBe(12)
})

test('the meshes of debris that has faded serve the next prop', async () => {
  const preset = await bake()
  const [first, second] = [place(preset), place(preset)]
  const hit = { point: [1, 0.5, 0], strength: 2 }
  first.prop.hit(hit)
  const [batch] = batchesOf(first.prop)
  first.play(2)
  expect([first.prop.gone, first.prop.children.length]).toEqual([true, 0])
  second.prop.hit(hit)
  expect(batchesOf(second.prop)[0]).toBe(batch)
  expect(batch.getVisibleAt(0)).toBe(true)
})

test('a static part is still drawn and solid when the rest has gone', async () => {
  const file = objOf({ slab: SLAB, 'sill.001': [SLAB[0], [1, -0.5, 0]] })
  const mesh = await loadMesh(file, { settings: { ...settings, parts: [{ name: 'sill.001', breaks: false }] } })
  const { world, prop, play } = place(await parsePreset(await mesh.fracture()))
  prop.hit({ point: [1, 0.5, 0], strength: 2 })
  play(2)
  const sill = prop.getObjectsByProperty('isMesh', true).find((mesh) => !mesh.isBatchedMesh)
  expect(boundsOf(sill).map((value) => Math.round(10 * value) + 0)).toEqual([0, -10, -1, 20, 0, 1])
  expect([prop.gone, world.colliders.len()]).toEqual([true, 1])
})

test('a preset loads by URL whatever its name, and a wrong file is named', async () => {
  const { preset, model, intact } = await slab.fracture()
  const files = {
    'a.json': `\uFEFF${JSON.stringify(preset)}`,
    'new.json': JSON.stringify({ ...preset, version: 2 }),
    'moved.json': JSON.stringify({ ...preset, model: 'lost.glb' }),
    [preset.model]: model,
    [preset.intact]: intact,
  }
  const server = createServer(({ url }, response) => {
    const file = files[decodeURIComponent(url.slice(1))]
    response.writeHead(file ? 200 : 404).end(file)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  // three's loaders report progress with this, which Node lacks.
  vi.stubGlobal('ProgressEvent', Event)
  onTestFinished(() => void server.close())
  const load = (name) => loadPreset(`http://127.0.0.1:${server.address().port}/${name}`)
  expect((await load('a.json')).preset.fragments).toHaveLength(12)
  await expect(load('absent.json')).rejects.toThrow(/absent.json is missing/)
  await expect(load('new.json')).rejects.toThrow(/version 2/)
  await expect(load('moved.json')).rejects.toThrow(/lost.glb could not be loaded/)
})

test('bad numbers are refused by name and change nothing, and a prop that is disposed of stays away', async () => {
  const { world, prop, play } = place(await bake())
  const point = [1, 0.5, 0]
  for (const hit of [{ point, direction: [1, 0] }, { point, strength: 1e308 }, { point: { x: 1, y: NaN, z: 0 } }, {}]) {
    expect(() => prop.hit(hit)).toThrow(RangeError)
  }
  expect(() => prop.removeFragments([0, 12])).toThrow(/no fragment 12/)
  expect(() => prop.restore({ pieces: [] })).toThrow(RangeError)
  prop.position.x = NaN
  expect(() => prop.update(0)).toThrow(/position, rotation and scale must be finite/)
  prop.position.x = 0
  expect([prop.broken, world.bodies.len()]).toEqual([false, 1])

  prop.hit({ point, strength: 2 })
  expect(() => prop.update(NaN)).toThrow(RangeError)
  play(2)
  expect(prop.gone).toBe(true)
  prop.dispose()
  play(0.1)
  expect([prop.hit({ point }), world.bodies.len()]).toEqual([0, 0])
})

test('a dynamic prop follows its body, and keeps its motion when it breaks as another variant', async () => {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 })
  const far = await bake({ impacts: [{ point: [50, 0, 0] }] })
  const prop = new Breakable([far, await bake()], { rapier: RAPIER, world, dynamic: true })
  new Group().add(prop).position.y = 5
  prop.body.setLinvel({ x: 6, y: 0, z: 0 }, true)
  for (let step = 0; step < 30; step++) {
    world.step()
    prop.update(1 / 60)
  }
  expect(prop.position.distanceTo(new Vector3(3, 0, 0))).toBeLessThan(1e-3)
  const broken = []
  prop.addEventListener('break', (event) => broken.push(event))
  expect(prop.hit({ point: [4, 5.5, 0], strength: 2 })).toBe(12)
  expect(broken).toHaveLength(12)
  expect(world.bodies.getAll().reduce((sum, body) => sum + body.linvel().x, 0) / 12).toBeCloseTo(6, -0.3)
})

test('a saved prop comes back as its variant, with its rubble drawn', async () => {
  const variants = [await bake({ impacts: [{ point: [50, 0, 0] }] }), await bake({ fragments: 7 })]
  const [first, second] = [place(variants), place(variants)]
  first.prop.hit({ point: [1, 0.5, 0], strength: 2 })
  first.play(0.1)
  second.prop.restore(JSON.parse(JSON.stringify(first.prop.save())))
  expect(second.world.bodies.len()).toBe(first.world.bodies.len())
  boundsOf(second.prop).forEach((value, i) => expect(value).toBeCloseTo(boundsOf(first.prop)[i], 4))
})

test('buffers play like a GLB, and a fallen fragment is fractured again where it lies', async () => {
  const baked = await bake()
  const { world, prop, play } = place(baked)
  const whole = boundsOf(prop)
  const buffers = structuredClone(await slab.buffers({ fragments: 5, physics: { debrisLifetime: 0 } }))
  expect(prop.hit({ point: [1, 0.5, 0], strength: 2 }, presetOfBuffers(buffers, baked))).toBe(5)
  boundsOf(prop).forEach((value, i) => expect(value).toBeCloseTo(whole[i], 4))
  expect(batchesOf(prop)).toHaveLength(2)

  play(1)
  const body = world.bodies.getAll().find((each) => each.isDynamic())
  const [hit, velocity, mass] = [{ point: body.translation(), strength: 2 }, body.linvel(), body.mass()]
  const fragment = prop.fragmentAt(hit.point)
  const impact = prop.impactOf(hit, fragment)
  impact.point.forEach((value, i) => expect(value).toBeCloseTo(buffers.preset.fragments[fragment].centerOfMass[i], 4))
  const again = await slab.buffers({ fragments: 4, impacts: [impact] }, buffers.solids[fragment])
  expect(again.preset.fragments.reduce((sum, each) => sum + each.mass, 0)).toBeCloseTo(mass, 2)
  const piece = prop.detach(fragment, presetOfBuffers(again, baked))
  expect(new Vector3().copy(piece.body.translation()).distanceTo(hit.point)).toBeLessThan(1e-4)
  expect(piece.body.linvel()).toEqual(velocity)
  expect(piece.hit(hit)).toBe(4)
  expect(world.bodies.getAll().filter((each) => each.isDynamic())).toHaveLength(8)
})
