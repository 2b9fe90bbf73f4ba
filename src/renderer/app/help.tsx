import type { ReactNode } from 'react'
import { useSession } from '../host/session.ts'
import { Button, Dialog, Hint, showDialog } from '../ui/index.ts'
import { formatShortcut } from '../ui/shortcut.ts'
import { allCommands, MENU_TITLES } from './commands.ts'

function showPage(title: string, width: number, content: ReactNode): Promise<unknown> {
  const footer = (
    <Button primary submit>
      Close
    </Button>
  )
  return showDialog((close) => (
    <Dialog title={title} width={width} footer={footer} onClose={close} onSubmit={close}>
      {content}
    </Dialog>
  ))
}

/** Lists the shortcuts of the workspace that is shown. */
export function showShortcuts(): Promise<unknown> {
  const commands = allCommands()
    .filter(({ shortcut }) => shortcut)
    .sort((a, b) => (a.group ?? 50) - (b.group ?? 50))
  const groups = [...MENU_TITLES, undefined]
    .map((title) => ({ title: title ?? 'Other', members: commands.filter(({ menu }) => menu === title) }))
    .filter(({ members }) => members.length > 0)
  return showPage(
    'Keyboard shortcuts',
    840,
    <div className="shortcuts" role="group" aria-label="Shortcuts" tabIndex={0}>
      {groups.map(({ title, members }) => (
        <section key={title}>
          <h3>{title}</h3>
          {members.map(({ id, label, shortcut }) => (
            <p key={id}>
              {label.replace(/^(Undo|Redo) .*/, '$1')} <kbd>{formatShortcut(shortcut!)}</kbd>
            </p>
          ))}
        </section>
      ))}
    </div>,
  )
}

export function showAbout(): Promise<unknown> {
  return showPage(
    `Shardwright ${useSession.getState().version}`,
    420,
    <>
      <p>Breaks any game mesh the way you ask, and tunes who shoves whom.</p>
      <Hint>MIT licence. The licences of the packages in it are in each dist folder's LICENSES.md.</Hint>
    </>,
  )
}
