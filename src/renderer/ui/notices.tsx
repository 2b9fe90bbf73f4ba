import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { create } from 'zustand'

const ICONS = { info: CircleCheck, warn: TriangleAlert, error: CircleAlert }
const SECONDS_SHOWN = { info: 5, warn: 12, error: Infinity }
const MOST_SHOWN = 4

interface NoticeAction {
  label: string
  run(): unknown
}

interface Notice {
  level: keyof typeof ICONS
  text: string
  action?: NoticeAction
}

const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

function show(notice: Notice): () => void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN),
  }))
  const seconds = notice.action && notice.level === 'warn' ? Infinity : SECONDS_SHOWN[notice.level]
  if (seconds < Infinity) setTimeout(() => dismiss(notice), seconds * 1000)
  return () => dismiss(notice)
}

function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }))
}

/** Each returns a function that takes its notice away. Errors, and warnings with an action, stay until dismissed. */
export const notify = {
  info: (text: string, action?: NoticeAction) => show({ level: 'info', text, action }),
  warn: (text: string, action?: NoticeAction) => show({ level: 'warn', text, action }),
  error: (error: unknown, action?: NoticeAction) => show({ level: 'error', text: messageOf(error), action }),
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Runs something the designer asked for, and turns its failure into a notice. */
export async function attempt<Result>(action: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await action()
  } catch (error) {
    notify.error(error)
    return undefined
  }
}

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices)
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => {
        const { level, text, action } = notice
        const Icon = ICONS[level]
        return (
          <div key={text} className={`notice ${level}`} role={level === 'info' ? 'status' : 'alert'}>
            <Icon aria-hidden />
            <p>{text}</p>
            {action && (
              <button
                type="button"
                className="button"
                onClick={() => {
                  dismiss(notice)
                  void attempt(action.run)
                }}
              >
                {action.label}
              </button>
            )}
            <button
              type="button"
              className="button icon"
              aria-label="Dismiss"
              title="Dismiss"
              onClick={() => dismiss(notice)}
            >
              <X aria-hidden />
            </button>
          </div>
        )
      })}
    </section>
  )
}
