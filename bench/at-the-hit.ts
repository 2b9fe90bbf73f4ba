// From a hit to fragments with colliders that are ready to draw, beside Manifold's cut alone. Usage: at-the-hit.ts [MESH]...
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { Group, Mesh, MeshBasicMaterial } from 'three'
import { pointAt } from '../src/core/math/vec3.ts'
import { prepareProp } from '../src/core/pipeline/prepare-prop.ts'
import { randomSites } from '../src/core/pipeline/random-sites.ts'
import { loadMesh, type FractureSettings } from '../src/index.ts'
import { readModel } from '../src/node/read-files.ts'
import { presetOfBuffers, type LoadedPreset } from '../src/three/index.ts'
import { cutWithManifold, toManifold } from './support/manifold.ts'
import { median, printTable, timed } from './support/measure.ts'

const FRAGMENTS = 30
const WARM_UP = 40
const RUNS = 21
const WAYS: Record<string, FractureSettings> = {
  'Plain, random sites': { look: 'plain', method: 'voronoi' },
  'Plain, policy': { look: 'plain' },
  "The material's look, policy": {},
}

const rows = []
for (const file of process.argv.length > 2 ? process.argv.slice(2) : ['resources/samples/vase.glb']) {
  const [{ solid }] = (await prepareProp((await readModel(file)).model, { parts: [] })).bodies
  const peer = toManifold(solid)
  const settings = { material: 'ceramic', fragments: FRAGMENTS } as const
  const mesh = await loadMesh({ name: basename(file), bytes: readFileSync(file) }, { settings })
  // Stands for the baked preset whose materials a game lends to each fracture.
  const { preset, meshes } = await mesh.buffers()
  const lent = meshes.flat().map(({ material: name }) => new Mesh(undefined, new MeshBasicMaterial({ name })))
  const like: LoadedPreset = { preset, fractured: new Group().add(...lent), intact: new Group() }

  for (const [way, own] of Object.entries(WAYS)) {
    const [ours, manifold]: number[][] = [[], []]
    for (let seed = 0; seed < WARM_UP + RUNS; seed++) {
      const impacts = [{ point: pointAt(solid.positions, (97 * seed) % (solid.positions.length / 3)) }]
      const sites = randomSites(solid, FRAGMENTS, seed)
      ours.push((await timed(async () => presetOfBuffers(await mesh.buffers({ ...own, seed, impacts }), like))).ms)
      manifold.push((await timed(() => cutWithManifold(peer, sites))).ms)
    }
    const [ms, peerMs] = [ours, manifold].map((times) => median(times.slice(WARM_UP)))
    rows.push({
      Mesh: basename(file),
      Fracture: way,
      'Ready to draw, ms': ms,
      "Manifold's cut alone, ms": peerMs,
      'Ours ÷ Manifold': ms / peerMs,
    })
  }
}
printTable(`From a hit to ${FRAGMENTS} fragments with colliders`, rows)
