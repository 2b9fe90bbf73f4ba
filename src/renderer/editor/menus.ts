import type { Menu, MenuItem } from '../../shared/desktop.ts'
import { idOf, menuTitlesOf, type Command } from './commands.ts'

const DEFAULT_GROUP = 50

/** The menus that the commands make, as plain data for either the native menu bar or the page's. */
export function menusOf(commands: Command[]): Menu[] {
  return menuTitlesOf(commands)
    .map((title) => {
      const own = commands.filter(({ menu, run }) => menu === title && run)
      const groupOf = ({ group = DEFAULT_GROUP }: Command): number => group
      const numbers = [...new Set(own.map(groupOf))].sort((a, b) => a - b)
      return { title, groups: numbers.map((number) => itemsOf(own.filter((command) => groupOf(command) === number))) }
    })
    .filter(({ groups }) => groups.length > 0)
}

function itemsOf(commands: Command[]): MenuItem[] {
  const items: MenuItem[] = []
  for (const command of commands) {
    const { label, shortcut, enabled = true, checked, submenu } = command
    const item = { id: idOf(command), label, shortcut, enabled, checked }
    const parent = items.find((candidate) => candidate.items && candidate.label === submenu)
    if (parent) parent.items!.push(item)
    else items.push(submenu ? { id: submenu, label: submenu, enabled: true, items: [item] } : item)
  }
  return items
}
