// One contender on one mesh, in a process of its own, so that its memory is its own and a hang can be stopped.
import { readFileSync } from 'node:fs'
import type { Sites } from '../../src/core/cut/sites.ts'
import type { Model } from '../../src/core/import/model.ts'
import { readModel } from '../../src/node/read-files.ts'
import { peakMegabytes, timed, warmTime } from '../support/measure.ts'

export interface Outcome {
  /** Of the cut alone. */
  ms: number
  triangles: number
  peakMegabytes: number
}

/** Prepares whatever does not depend on the sites. The function it gives cuts, and counts the triangles. */
type Contender = (model: Model, sites: Sites) => Promise<() => number>

const CONTENDERS: Record<string, Contender> = {
  async shardwright(model, sites) {
    const { prepareProp } = await import('../../src/core/pipeline/prepare-prop.ts')
    const { bondsOf } = await import('../../src/core/cut/bonds.ts')
    const { cutSolid } = await import('../../src/core/cut/cut-solid.ts')
    const [{ solid }] = (await prepareProp(model, { parts: [] })).bodies
    return () => {
      const pieces = cutSolid(solid, sites, { seed: 1 })
      bondsOf(pieces)
      return pieces.reduce((sum, { sources }) => sum + sources.length, 0)
    }
  },

  async manifold(model, sites) {
    const { cutWithManifold, toManifold } = await import('../support/manifold.ts')
    const solid = toManifold(model)
    return () => cutWithManifold(solid, sites)
  },

  async pinata({ positions, triangles, normals, uvs }, sites) {
    const { BufferAttribute, BufferGeometry, Vector3 } = await import('three')
    const { DestructibleMesh, FractureOptions } = await import('@dgreenheck/three-pinata')
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('uv', new BufferAttribute(uvs[0] ?? new Float32Array((2 * positions.length) / 3), 2))
      .setIndex(new BufferAttribute(triangles, 1))
    const seedPoints = Array.from(sites.weights, (_, site) => new Vector3().fromArray(sites.positions, 3 * site))
    const options = new FractureOptions({
      fragmentCount: seedPoints.length,
      voronoiOptions: { mode: '3D', seedPoints },
    })
    return () =>
      new DestructibleMesh(geometry).fracture(options).reduce((sum, piece) => sum + piece.geometry.index!.count / 3, 0)
  },
}

const [name, mesh, sitesFile, mode] = process.argv.slice(2)
const positions = new Float64Array(JSON.parse(readFileSync(sitesFile, 'utf8')) as number[])
const { model } = await readModel(mesh)
const cut = await CONTENDERS[name](model, { positions, weights: new Float64Array(positions.length / 3) })
const first = await timed(cut)
const peak = peakMegabytes()
// A cut that takes many seconds has warmed itself up.
const ms = mode === 'once' || first.ms > 5000 ? first.ms : warmTime(cut, 1000)
console.log(JSON.stringify({ ms, triangles: first.result, peakMegabytes: peak } satisfies Outcome))
