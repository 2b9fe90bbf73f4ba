import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useShell, useValue } from './signals.ts'

const ICONS = { info: CircleCheck, warn: TriangleAlert, error: CircleAlert }

export function Notices(): ReactNode {
  const { notices } = useShell()
  const shown = useValue(notices.shown)
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {shown.map((notice) => {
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
                  notice.dismiss()
                  void notices.attempt(action.run)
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
              onClick={() => notice.dismiss()}
            >
              <X aria-hidden />
            </button>
          </div>
        )
      })}
    </section>
  )
}
