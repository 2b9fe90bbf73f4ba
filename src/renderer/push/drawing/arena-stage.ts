import { Box3, Box3Helper, GridHelper } from 'three'
import { watch } from '../../shell/watch.ts'
import type { Stage } from '../../viewport/stage.ts'
import { boxOf } from '../arena/overlaps.ts'
import type { Arena } from '../state/arena.ts'
import { Arrows } from './arrows.ts'
import { frameScene } from './camera.ts'
import { Figures } from './figures.ts'
import { listenForPointer } from './pointer.ts'

/** Keeps a stage showing the arena, until the returned function is called. */
export function showArena(stage: Stage, arena: Arena): () => void {
  const figures = new Figures()
  const arrows = new Arrows()
  const outline = new Box3Helper(new Box3(), '#f0a44b')
  // From above there is no floor to tell size and motion by.
  const metres = new GridHelper(400, 400, '#454a52', '#2e3238').rotateX(Math.PI / 2)
  stage.scene.add(metres, figures, arrows, outline)

  const listening = new AbortController()
  listenForPointer(stage, arena, figures, listening.signal)
  const stop = watch(
    () => ({
      simulation: arena.simulation.value,
      frame: arena.play.frame.value,
      framings: arena.framings.value,
      overlaps: arena.showsOverlaps.value ? arena.survey.value.drawn : undefined,
      pressures: arena.showsPressure.value ? arena.survey.value.pressures : undefined,
      selected: arena.selected.value,
      placing: arena.placing.value,
    }),
    ({ simulation, framings, overlaps, pressures, selected, placing }, before) => {
      if (simulation !== before?.simulation) figures.show(simulation)
      if (framings !== before?.framings) frameScene(stage, simulation)
      metres.visible = simulation.scenario.topDown === true
      figures.update(pressures)
      arrows.show(overlaps ?? [])
      const chosen = simulation.actors.find(({ start }) => start.id === selected)
      outline.visible = chosen !== undefined
      if (chosen) outline.box.copy(boxOf(chosen.body)).expandByScalar(0.02)
      stage.canvas.style.cursor = placing === undefined ? '' : 'crosshair'
      stage.invalidate()
    },
  )
  return () => {
    stop()
    listening.abort()
  }
}
