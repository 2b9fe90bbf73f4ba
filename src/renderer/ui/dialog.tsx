import { Dialog as Radix } from 'radix-ui'
import { Fragment, useRef, useState, type ReactNode } from 'react'
import { create } from 'zustand'
import { Button } from './button.tsx'

interface DialogProps {
  title: string
  /** In pixels. */
  width?: number
  footer: ReactNode
  children: ReactNode
  /** On Escape. */
  onClose(): void
  /** On Enter, or on a `submit` button. */
  onSubmit?(): void
}

/** A modal dialog. The focus starts on the element marked `data-autofocus`, or else on the submit button. */
export function Dialog({ title, width = 420, footer, children, onClose, onSubmit }: DialogProps): ReactNode {
  const form = useRef<HTMLFormElement>(null)
  function focusFirst(event: Event): void {
    const first = form.current?.querySelector<HTMLElement>('[data-autofocus], [type=submit]')
    if (!first) return
    event.preventDefault()
    first.focus()
    if (first instanceof HTMLInputElement) first.setSelectionRange(0, first.value.split('.')[0].length)
  }
  return (
    <Radix.Root open onOpenChange={() => onClose()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop" />
        <Radix.Content
          className="dialog"
          style={{ width }}
          aria-describedby={undefined}
          onOpenAutoFocus={focusFirst}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <form
            ref={form}
            onSubmit={(event) => {
              event.preventDefault()
              onSubmit?.()
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            <div className="dialog-body">{children}</div>
            <footer>{footer}</footer>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

const useDialogs = create<{ dialogs: { key: number; node: ReactNode }[] }>(() => ({ dialogs: [] }))
let dialogCount = 0

/** Shows the `Dialog` that `render` makes, until it calls `close` with the answer. */
export function showDialog<Answer>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const key = dialogCount++
    const node = render((answer) => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.key !== key) }))
      resolve(answer)
    })
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { key, node }] }))
  })
}

export function isDialogOpen(): boolean {
  return useDialogs.getState().dialogs.length > 0
}

export function Dialogs(): ReactNode {
  return useDialogs((state) => state.dialogs).map(({ key, node }) => <Fragment key={key}>{node}</Fragment>)
}

interface Question<Choice> {
  title: string
  message: string
  /** The first is the default. */
  choices: Choice[]
  /** The label of the button that gives no answer. */
  cancel?: string
}

export function ask<const Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
  const [first, ...others] = question.choices
  return showDialog<Choice>((close) => (
    <Dialog
      title={question.title}
      onClose={close}
      onSubmit={() => close(first)}
      footer={
        <>
          {others.map((choice) => (
            <Button key={choice} onClick={() => close(choice)}>
              {choice}
            </Button>
          ))}
          <Button onClick={() => close()}>{question.cancel ?? 'Cancel'}</Button>
          <Button primary submit>
            {first}
          </Button>
        </>
      }
    >
      <p>{question.message}</p>
    </Dialog>
  ))
}

interface TextQuestion {
  title: string
  label: string
  value?: string
  /** The label of the button that accepts the text. */
  confirm?: string
}

export function askText(question: TextQuestion): Promise<string | undefined> {
  return showDialog<string>((close) => <TextDialog {...question} close={close} />)
}

function TextDialog({
  title,
  label,
  value = '',
  confirm = 'OK',
  close,
}: TextQuestion & { close(text?: string): void }): ReactNode {
  const [text, setText] = useState(value)
  return (
    <Dialog
      title={title}
      onClose={close}
      onSubmit={() => close(text.trim())}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button primary submit disabled={text.trim() === ''}>
            {confirm}
          </Button>
        </>
      }
    >
      <label className="dialog-field">
        {label}
        <input className="input" data-autofocus value={text} onChange={(event) => setText(event.target.value)} />
      </label>
    </Dialog>
  )
}
