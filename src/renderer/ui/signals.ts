import { computed, type ReadonlySignal } from '@preact/signals-core'
import { createContext, use, useSyncExternalStore } from 'react'
import type { Shell } from '../shell/shell.ts'

/** The value of a signal, or of a function that reads signals. The component renders again when that changes. */
export function useValue<Value>(source: Pick<ReadonlySignal<Value>, 'peek' | 'subscribe'> | (() => Value)): Value {
  const current = typeof source === 'function' ? computed(source) : source
  return useSyncExternalStore(
    (onChange) => current.subscribe(onChange),
    () => current.peek(),
  )
}

export const ShellContext = createContext<Shell | undefined>(undefined)

export function useShell(): Shell {
  return use(ShellContext)!
}
