import { ceramic } from './ceramic.ts'
import { glass } from './glass.ts'
import type { Look } from './look.ts'
import { plain } from './plain.ts'
import { concrete, stone } from './rubble.ts'
import { taught } from './taught.ts'
import { wood } from './wood.ts'

const ALL = { plain, concrete, stone, ceramic, glass, wood }

export type LookName = keyof typeof ALL | 'taught'
export const LOOKS: Record<LookName, Look> = { ...ALL, taught }
/** Those that need no policy of their own. */
export const LOOK_NAMES = Object.keys(ALL) as [LookName, ...LookName[]]
export const EVERY_LOOK: typeof LOOK_NAMES = [...LOOK_NAMES, 'taught']

/** The value of each of a look's controls: as the designer set it, or else the look's own. */
export function controlsOf(
  name: LookName,
  set?: Record<string, Record<string, number | undefined> | undefined>,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(LOOKS[name].controls).map(([key, { value }]) => [key, set?.[name]?.[key] ?? value]),
  )
}
