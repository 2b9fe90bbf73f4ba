import { signal } from '@preact/signals-core'

const SECONDS_SHOWN = { info: 5, warn: 12, error: Infinity }
/** An offer has to be read, weighed and reached, often while a new prop is still being cut. */
const SECONDS_OFFERED = { info: 20, warn: Infinity, error: Infinity }
const MOST_SHOWN = 4

export interface NoticeAction {
  label: string
  run(): unknown
}

export interface Notice {
  level: keyof typeof SECONDS_SHOWN
  text: string
  action?: NoticeAction
  dismiss(): void
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What the designer is told without being stopped. Errors, and warnings with an action, stay until dismissed. */
export class Notices {
  readonly shown = signal<Notice[]>([])
  /** What to offer for a kind of error, wherever it turns up. It comes before the caller's own offer. */
  remedyFor: (error: unknown) => NoticeAction | undefined = () => undefined

  info(text: string, action?: NoticeAction): Notice {
    return this.show('info', text, action)
  }

  warn(text: string, action?: NoticeAction): Notice {
    return this.show('warn', text, action)
  }

  error(error: unknown, action?: NoticeAction): Notice {
    return this.show('error', messageOf(error), this.remedyFor(error) ?? action)
  }

  /** Runs something the designer asked for, and turns its failure into a notice. */
  async attempt<Result>(action: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      return await action()
    } catch (error) {
      this.error(error)
      return undefined
    }
  }

  private show(level: Notice['level'], text: string, action?: NoticeAction): Notice {
    const { shown } = this
    const dismiss = (): void => void (shown.value = shown.peek().filter((other) => other !== notice))
    const notice: Notice = { level, text, action, dismiss }
    shown.value = [...shown.peek().filter((other) => other.text !== text), notice].slice(-MOST_SHOWN)
    const seconds = (action ? SECONDS_OFFERED : SECONDS_SHOWN)[level]
    if (seconds < Infinity) setTimeout(dismiss, seconds * 1000)
    return notice
  }
}
