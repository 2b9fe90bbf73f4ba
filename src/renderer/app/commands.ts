import { use, useEffect, useId, useLayoutEffect, useRef } from 'react'
import { create } from 'zustand'
import { attempt } from '../ui/index.ts'
import { useFrame, WorkspaceContext } from './workspace.ts'

export const MENU_TITLES = ['File', 'Edit', 'View', 'Fracture', 'Train', 'Push-apart', 'Help'] as const

export interface Command {
  /** Unique, such as `fracture.export`. */
  id: string
  label: string
  /** Without one, it has only its shortcut and a line in the list of shortcuts. */
  menu?: (typeof MENU_TITLES)[number]
  /** The label of a submenu to put it in. */
  submenu?: string
  /** Groups are listed by rising number, with a line between. Default 50, which is after the frame's own. */
  group?: number
  /** Such as `Mod+E`, `Shift+R`, `Space`, `Delete` or `[`. One without Mod is ignored while typing. */
  shortcut?: string
  /** Holding the shortcut runs it again and again. */
  repeats?: boolean
  enabled?: boolean
  checked?: boolean
  /** A failure, at once or later, becomes a notice. Without `run`, it only documents a key or a mouse gesture. */
  run?(): unknown
}

const useRegistry = create<{ sets: Record<string, Command[]> }>(() => ({ sets: {} }))

/** Puts commands in the menus and gives them their shortcuts, while the component's workspace is shown. */
export function useCommands(commands: Command[]): void {
  const owner = useId()
  const workspace = use(WorkspaceContext)
  const active = useFrame(({ shown }) => !workspace || workspace.id === shown)
  const latest = useRef(commands)
  useLayoutEffect(() => void (latest.current = commands))

  // The menus are rebuilt only when what they show has changed.
  const looks = JSON.stringify(commands)
  useEffect(() => {
    const live = (command: Command, index: number): Command => ({
      ...command,
      run: command.run && (() => latest.current[index]?.run?.()),
    })
    setCommands(owner, active ? latest.current.map(live) : [])
    return () => setCommands(owner, [])
  }, [owner, active, looks])
}

function setCommands(owner: string, commands: Command[]): void {
  useRegistry.setState(({ sets }) => ({ sets: { ...sets, [owner]: commands } }))
}

export function allCommands(): Command[] {
  return Object.values(useRegistry.getState().sets).flat()
}

export function useAllCommands(): Command[] {
  return Object.values(useRegistry(({ sets }) => sets)).flat()
}

export function runCommand(id: string): void {
  const command = allCommands().find((candidate) => candidate.id === id)
  if (command?.run && command.enabled !== false) void attempt(command.run)
}
