// Plays a baked file in three.js, as a game would.
import { AnimationMixer, Box3, LoopOnce, Texture, Vector3, type AnimationClip, type Mesh } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

/** Each call poses the meshes as they are at its time, in seconds. */
export interface Played {
  clip: AnimationClip
  meshes: Mesh[]
  boxAt(time: number): Box3
  placeAt(time: number, node: string): Vector3
  sizeAt(time: number, node: string): number
  /** The height of the lowest vertex ever, looking `rate` times a second, and so between the keys too. */
  lowest(rate?: number): number
}

export async function play(glb: Uint8Array): Promise<Played> {
  const loader = new GLTFLoader().register(() => ({ name: 'blank', loadTexture: async () => new Texture() }))
  const { scene, animations } = await loader.parseAsync(new Uint8Array(glb).buffer, '')
  const [clip] = animations
  const mixer = new AnimationMixer(scene)
  const action = Object.assign(mixer.clipAction(clip).setLoop(LoopOnce, 1), { clampWhenFinished: true })
  function sceneAt(time: number): typeof scene {
    action.reset().play()
    mixer.setTime(time)
    scene.updateMatrixWorld(true)
    return scene
  }
  const boxAt = (time: number): Box3 => new Box3().setFromObject(sceneAt(time), true)
  return {
    clip,
    meshes: scene.getObjectsByProperty('isMesh', true) as Mesh[],
    boxAt,
    placeAt: (time, node) => sceneAt(time).getObjectByName(node)!.getWorldPosition(new Vector3()),
    sizeAt: (time, node) => sceneAt(time).getObjectByName(node)!.scale.x,
    lowest: (rate = 97) =>
      Math.min(...Array.from({ length: Math.ceil(clip.duration * rate) + 1 }, (_, i) => boxAt(i / rate).min.y)),
  }
}
