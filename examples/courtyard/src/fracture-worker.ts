import { expose } from 'comlink'
import { loadMesh, type FracturableMesh, type FractureSettings, type Impact, type FragmentBuffers } from 'shardwright'

let mesh: FracturableMesh

const api = {
  /** Importing and repairing happen once, before the game starts. */
  async load(url: string, settings: FractureSettings): Promise<void> {
    const bytes = await (await fetch(url)).arrayBuffer()
    mesh = await loadMesh({ name: url.split('/').at(-1)!, bytes }, { settings })
    // A first run warms up the code, so that the real hit is answered sooner.
    await mesh.buffers()
  },
  fracture: (impact: Impact): Promise<FragmentBuffers> => mesh.buffers({ impacts: [impact] }),
}

export type FractureWorker = typeof api

expose(api)
