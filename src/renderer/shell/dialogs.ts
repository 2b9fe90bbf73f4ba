import { signal } from '@preact/signals-core'
import type { ReactNode } from 'react'
import type { ChooseOptions } from '../../shared/host.ts'

export interface Question<Choice extends string = string> {
  title: string
  message: string
  /** The first is the default. */
  choices: Choice[]
  /** The label of the button that gives no answer. */
  cancel?: string
}

export interface TextQuestion {
  title: string
  label: string
  value?: string
  /** The label of the button that accepts the text. */
  confirm?: string
}

export interface FileQuestion extends ChooseOptions {
  mode: 'open' | 'save' | 'folder'
}

type Request =
  | ({ kind: 'choice' } & Question)
  | ({ kind: 'text' } & TextQuestion)
  | ({ kind: 'file' } & FileQuestion)
  | { kind: 'custom'; render(close: (answer?: unknown) => void): ReactNode }

export type OpenDialog = Request & { key: number; close(answer?: unknown): void }

/** The questions that wait for the designer, as data. The frame draws them. Each gives nothing on Cancel. */
export class Dialogs {
  readonly open = signal<OpenDialog[]>([])
  private count = 0

  get isOpen(): boolean {
    return this.open.value.length > 0
  }

  ask<const Choice extends string>(question: Question<Choice>): Promise<Choice | undefined> {
    return this.request({ kind: 'choice', ...question })
  }

  askText(question: TextQuestion): Promise<string | undefined> {
    return this.request({ kind: 'text', ...question })
  }

  /** For a host with no file dialogs of its own. */
  askFile(question: FileQuestion): Promise<string | undefined> {
    return this.request({ kind: 'file', ...question })
  }

  /** Shows the `Dialog` that `render` makes, until it calls `close` with the answer. */
  show<Answer>(render: (close: (answer?: Answer) => void) => ReactNode): Promise<Answer | undefined> {
    return this.request({ kind: 'custom', render })
  }

  async mayReplace(message: string): Promise<boolean> {
    return (await this.ask({ title: 'Replace the file?', message, choices: ['Replace'] })) !== undefined
  }

  private request<Answer>(request: Request): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const key = this.count++
      const close = (answer?: unknown): void => {
        this.open.value = this.open.peek().filter((dialog) => dialog.key !== key)
        resolve(answer as Answer)
      }
      this.open.value = [...this.open.peek(), { ...request, key, close }]
    })
  }
}
