import { Box3, Box3Helper } from 'three'
import { create } from 'zustand'
import type { Stage } from '../../viewport/stage.ts'
import { boxOf, overlapsOf, type Overlap } from '../arena/overlaps.ts'
import { useArena } from '../arena/store.ts'
import { Arrows } from './arrows.ts'
import { frameScene } from './camera.ts'
import { Figures } from './figures.ts'
import { listenForPointer } from './pointer.ts'

/** The stage once it exists, and the overlaps that are on it. */
export const useDrawn = create<{ stage?: Stage; overlaps?: Overlap[] }>(() => ({}))

/** Keeps a stage showing the arena, until the returned function is called. */
export function showArena(stage: Stage): () => void {
  const figures = new Figures()
  const arrows = new Arrows()
  const outline = new Box3Helper(new Box3(), '#f0a44b')
  stage.scene.add(figures, arrows, outline)

  function draw(state: ReturnType<typeof useArena.getState>, previous?: typeof state): void {
    const { simulation, selected, showsOverlaps, placing } = state
    if (simulation !== previous?.simulation) figures.show(simulation)
    if (state.opening !== previous?.opening) frameScene(stage, simulation)
    figures.update()
    const overlaps = overlapsOf(simulation)
    arrows.show((showsOverlaps && overlaps) || [])
    const chosen = simulation.actors.find(({ start }) => start.id === selected)
    outline.visible = chosen !== undefined
    if (chosen) outline.box.copy(boxOf(chosen.body)).expandByScalar(0.02)
    stage.canvas.style.cursor = placing === undefined ? '' : 'crosshair'
    stage.invalidate()
    useDrawn.setState({ stage, overlaps })
  }

  const listening = new AbortController()
  listenForPointer(stage, figures, listening.signal)
  draw(useArena.getState())
  const unsubscribe = useArena.subscribe(draw)
  return () => {
    unsubscribe()
    listening.abort()
    useDrawn.setState({ stage: undefined })
  }
}
