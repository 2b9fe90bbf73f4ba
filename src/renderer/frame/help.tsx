import type { ReactNode } from 'react'
import { idOf, menuTitlesOf, type Command } from '../editor/commands.ts'
import type { Editor } from '../editor/editor.ts'
import { Button, Dialog, Hint } from '../ui/index.ts'
import { formatShortcut } from '../ui/shortcut.ts'

export function helpCommands(editor: Editor): Command[] {
  return [
    { label: 'Keyboard shortcuts', menu: 'Help', shortcut: 'F1', run: () => showShortcuts(editor) },
    { label: 'About Shardwright', menu: 'Help', run: () => showAbout(editor) },
  ]
}

function showPage(editor: Editor, title: string, width: number, content: ReactNode): Promise<unknown> {
  const footer = (
    <Button primary submit>
      Close
    </Button>
  )
  return editor.dialogs.show((close) => (
    <Dialog title={title} width={width} footer={footer} onClose={close} onSubmit={close}>
      {content}
    </Dialog>
  ))
}

/** Lists the shortcuts of the workspace that is shown. */
function showShortcuts(editor: Editor): Promise<unknown> {
  const commands = editor.commands.value
    .filter(({ shortcut }) => shortcut)
    .sort((a, b) => (a.group ?? 50) - (b.group ?? 50))
  const groups = [...menuTitlesOf(commands), undefined]
    .map((title) => ({ title: title ?? 'Other', members: commands.filter(({ menu }) => menu === title) }))
    .filter(({ members }) => members.length > 0)
  return showPage(
    editor,
    'Keyboard shortcuts',
    840,
    <div className="shortcuts" role="group" aria-label="Shortcuts" tabIndex={0}>
      {groups.map(({ title, members }) => (
        <section key={title}>
          <h3>{title}</h3>
          {members.map((command) => (
            <p key={idOf(command)}>
              {command.label.replace(/^(Undo|Redo) .*/, '$1')} <kbd>{formatShortcut(command.shortcut!)}</kbd>
            </p>
          ))}
        </section>
      ))}
    </div>,
  )
}

function showAbout(editor: Editor): Promise<unknown> {
  return showPage(
    editor,
    `Shardwright ${editor.session.info.value.version}`,
    420,
    <>
      <p>Breaks any game mesh the way you ask, and tunes who shoves whom.</p>
      <Hint>MIT licence. The licences of the packages in it are in each dist folder's LICENSES.md.</Hint>
    </>,
  )
}
