import type { Signal } from '@preact/signals-core'

export interface Command {
  /** Unique among the commands in force. Default: its label. */
  id?: string
  label: string
  /** Without one, it has only its shortcut and a line in the list of shortcuts. */
  menu?: string
  /** The label of a submenu to put it in. */
  submenu?: string
  /** Groups are listed by rising number, with a line between. Default 50, which is after the editor's own. */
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

export type Placing = Pick<Command, 'menu' | 'submenu' | 'group' | 'enabled'>

/** Commands that share a place in the menus, or a condition. */
export function within(shared: Placing, commands: Command[]): Command[] {
  return commands.map((command) => ({ ...shared, ...command }))
}

export function idOf({ id, label }: Command): string {
  return id ?? label
}

/** The titles of the menus that hold any of the commands, in order. A workspace's own come before Help. */
export function menuTitlesOf(commands: Command[]): string[] {
  const used = new Set(commands.flatMap(({ menu }) => menu ?? []))
  const own = [...used].filter((title) => title !== 'Help')
  return [...new Set(['File', 'Edit', 'View', ...own, 'Help'])].filter((title) => used.has(title))
}

/** For a command that turns something on and off. */
export function toggle(isOn: Signal<boolean>): Pick<Command, 'checked' | 'run'> {
  return { checked: isOn.value, run: () => (isOn.value = !isOn.value) }
}

/** A ticked command for each value that a signal can have. */
export function choices<Value>(
  chosen: Signal<Value>,
  options: { value: Value; label: string; shortcut?: string }[],
): Command[] {
  return options.map(({ value, label, shortcut }) => ({
    label,
    shortcut,
    checked: chosen.value === value,
    run: () => (chosen.value = value),
  }))
}
