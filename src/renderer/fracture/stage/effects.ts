import { Group, Mesh, MeshStandardMaterial, SphereGeometry, Vector3 } from 'three'
import { FRAMES_PER_SECOND, type Frame } from '../../../bake/timeline.ts'
import { Dust } from '../../../three/dust.ts'
import { watch } from '../../shell/watch.ts'
import type { Stage } from '../../viewport/stage.ts'
import type { Playback } from '../preview/playback.ts'

/** Dust has settled after this many frames. */
const DUST_FRAMES = 2 * FRAMES_PER_SECOND

/** Shows the preview's balls, grit and dust on a stage, until the function that it returns is called. */
export function showEffects(stage: Stage, playback: Playback, floor: number): () => void {
  const dust = new Dust({ floor })
  const balls = new Group()
  const ball = new Mesh(new SphereGeometry(), new MeshStandardMaterial({ color: '#4a4f58', roughness: 0.35 }))
  ball.castShadow = true
  /** The last frame whose dust has been raised. */
  let raised: { index: number; frame?: Frame } = { index: -1 }

  function raiseDust(time: number): void {
    const [frames, now] = [playback.frames, Math.floor(time)]
    if (now < raised.index || frames[raised.index] !== raised.frame) {
      dust.reset()
      raised = { index: -1 }
    }
    for (let index = Math.max(raised.index + 1, now - DUST_FRAMES); index <= now; index++) {
      dust.time = index / FRAMES_PER_SECOND
      if (frames[index] !== frames[index - 1]) frames[index].events.forEach(dust.emit)
    }
    raised = { index: now, frame: frames[now] }
    dust.time = time / FRAMES_PER_SECOND
  }

  stage.scene.add(dust, balls)
  const stop = watch(
    () => playback.moment.value,
    (moment) => {
      dust.visible = moment !== undefined
      balls.clear()
      if (!moment) return
      raiseDust(moment.time)
      moment.from.balls.forEach(({ position, radius }, i) => {
        const shown = ball.clone()
        shown.position.set(...position).lerp(new Vector3(...moment.to.balls[i].position), moment.share)
        balls.add(shown)
        shown.scale.setScalar(radius)
      })
    },
  )
  return () => {
    stop()
    stage.scene.remove(dust, balls)
    for (const part of [dust, ball.geometry, ball.material]) part.dispose()
    stage.invalidate()
  }
}
