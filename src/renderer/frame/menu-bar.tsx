import { Check, ChevronRight } from 'lucide-react'
import { Menubar } from 'radix-ui'
import { Fragment, useRef, type ReactNode } from 'react'
import type { Menu, MenuItem } from '../../shared/desktop.ts'
import { menusOf } from '../editor/menus.ts'
import { useValue } from '../ui/index.ts'
import { formatShortcut } from '../ui/shortcut.ts'
import { useEditor } from './context.ts'

/** The menus, for a browser. The desktop app has native ones. */
export function MenuBar(): ReactNode {
  const editor = useEditor()
  // As text, so that the menus are drawn again only when what they show has changed.
  const menus: Menu[] = JSON.parse(useValue(() => JSON.stringify(menusOf(editor.commands.value))))

  // A command runs once its menu has closed and the focus is back, as with a native menu.
  const chosen = useRef<string>(undefined)
  const focusBefore = useRef<EventTarget | null>(null)
  function finish(event: Event): void {
    if (chosen.current === undefined) return
    event.preventDefault()
    if (focusBefore.current instanceof HTMLElement) focusBefore.current.focus()
    void editor.run(chosen.current)
    chosen.current = undefined
  }

  function draw({ id, label, shortcut, enabled, checked, items }: MenuItem): ReactNode {
    if (items) {
      return (
        <Menubar.Sub key={id}>
          <Menubar.SubTrigger className="menu-item">
            <span>{label}</span>
            <ChevronRight aria-hidden />
          </Menubar.SubTrigger>
          <Menubar.Portal>
            <Menubar.SubContent className="menu" alignOffset={-4}>
              {items.map(draw)}
            </Menubar.SubContent>
          </Menubar.Portal>
        </Menubar.Sub>
      )
    }
    const Item = checked === undefined ? Menubar.Item : Menubar.CheckboxItem
    return (
      <Item key={id} className="menu-item" checked={checked} disabled={!enabled} onSelect={() => (chosen.current = id)}>
        {checked && <Check className="menu-check" aria-hidden />}
        <span>{label}</span>
        {shortcut && <kbd aria-hidden>{formatShortcut(shortcut)}</kbd>}
      </Item>
    )
  }

  return (
    <Menubar.Root
      className="menu-bar"
      aria-label="Menus"
      onValueChange={(opened) => {
        if (opened && !document.activeElement?.closest('[role^=menu]')) focusBefore.current = document.activeElement
      }}
    >
      {menus.map(({ title, groups }) => (
        <Menubar.Menu key={title}>
          <Menubar.Trigger>{title}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={2} onCloseAutoFocus={finish}>
              {groups.map((items, index) => (
                <Fragment key={index}>
                  {index > 0 && <Menubar.Separator className="menu-line" />}
                  {items.map(draw)}
                </Fragment>
              ))}
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}
