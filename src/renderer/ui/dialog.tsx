import { Dialog as Radix } from 'radix-ui'
import { useRef, type ReactNode } from 'react'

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
