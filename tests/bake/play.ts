// Plays a baked file in three.js, as a game would.
import { AnimationMixer, Box3, LoopOnce, Texture, Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

export async function play(glb) {
  const loader = new GLTFLoader().register(() => ({ name: 'blank', loadTexture: async () => new Texture() }))
  const { scene, animations } = await loader.parseAsync(new Uint8Array(glb).buffer, '')
  const [clip] = animations
  const mixer = new AnimationMixer(scene)
  const action = Object.assign(mixer.clipAction(clip).setLoop(LoopOnce), { clampWhenFinished: true })
  const meshes = scene.getObjectsByProperty('isMesh', true)
  function seek(time) {
    action.reset().play()
    mixer.setTime(time)
    scene.updateMatrixWorld(true)
  }
  const boxAt = (time) => (seek(time), new Box3().setFromObject(scene, true))
  return {
    clip,
    meshes,
    boxAt,
    placeAt: (time, name) => (seek(time), scene.getObjectByName(name).getWorldPosition(new Vector3())),
    sizeAt: (time, name) => (seek(time), scene.getObjectByName(name).scale.x),
    /** The height of the lowest vertex ever, at moments that fall between the keys too. */
    lowest(rate = 97) {
      const moments = Array.from({ length: Math.ceil(clip.duration * rate) + 1 }, (_, i) => i / rate)
      return Math.min(...moments.map((time) => boxAt(time).min.y))
    },
  }
}
