import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import { readData, writeData } from '../node/app-data.ts'

const FILE = 'window.json'
const FIRST_SIZE = { width: 1440, height: 900 }

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
})

export function rememberPlacement(window: BrowserWindow): Promise<void> {
  return writeData(FILE, { bounds: window.getNormalBounds(), maximized: window.isMaximized() })
}

/** Where the window last was, moved onto a display if its own has been unplugged since. */
export async function recallPlacement(): Promise<{ bounds: Partial<Rectangle>; maximized: boolean }> {
  const last = await readData(FILE, placementSchema)
  const area = (last ? screen.getDisplayMatching(last.bounds) : screen.getPrimaryDisplay()).workArea
  const wanted = last?.bounds ?? FIRST_SIZE
  const [width, height] = [Math.min(wanted.width, area.width), Math.min(wanted.height, area.height)]
  if (!last) return { bounds: { width, height }, maximized: false }
  const x = Math.max(area.x, Math.min(last.bounds.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(last.bounds.y, area.y + area.height - height))
  return { bounds: { x, y, width, height }, maximized: last.maximized }
}
