import { Fragment, useState, type ReactNode } from 'react'
import type { OpenDialog, Question, TextQuestion } from '../shell/dialogs.ts'
import { Button, Dialog, useShell, useValue } from '../ui/index.ts'
import { FileDialog } from './file-dialog.tsx'

/** Draws the editor's open questions. */
export function Dialogs(): ReactNode {
  return useValue(useShell().dialogs.open).map((dialog) => <Fragment key={dialog.key}>{draw(dialog)}</Fragment>)
}

function draw({ key: _key, ...dialog }: OpenDialog): ReactNode {
  switch (dialog.kind) {
    case 'choice':
      return <ChoiceDialog {...dialog} />
    case 'text':
      return <TextDialog {...dialog} />
    case 'file':
      return <FileDialog {...dialog} />
    case 'custom':
      return dialog.render(dialog.close)
  }
}

type Closing = { close(answer?: string): void }

function ChoiceDialog({ title, message, choices: [first, ...others], cancel, close }: Question & Closing): ReactNode {
  const footer = (
    <>
      {others.map((choice) => (
        <Button key={choice} onClick={() => close(choice)}>
          {choice}
        </Button>
      ))}
      <Button onClick={() => close()}>{cancel ?? 'Cancel'}</Button>
      <Button primary submit>
        {first}
      </Button>
    </>
  )
  return (
    <Dialog title={title} footer={footer} onClose={close} onSubmit={() => close(first)}>
      <p>{message}</p>
    </Dialog>
  )
}

function TextDialog({ title, label, value = '', confirm = 'OK', close }: TextQuestion & Closing): ReactNode {
  const [text, setText] = useState(value)
  const footer = (
    <>
      <Button onClick={() => close()}>Cancel</Button>
      <Button primary submit disabled={text.trim() === ''}>
        {confirm}
      </Button>
    </>
  )
  return (
    <Dialog title={title} footer={footer} onClose={close} onSubmit={() => close(text.trim())}>
      <label className="dialog-field">
        {label}
        <input className="input" data-autofocus value={text} onChange={(event) => setText(event.target.value)} />
      </label>
    </Dialog>
  )
}
