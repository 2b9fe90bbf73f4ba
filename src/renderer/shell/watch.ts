import { computed, effect, untracked } from '@preact/signals-core'

/**
 * Calls `react` now, and whenever `read` gives another value, until the returned function is called. Only what `read`
 * looks at is followed. Changes made in one `batch` are seen together.
 */
export function watch<Value>(read: () => Value, react: (now: Value, before?: Value) => unknown): () => void {
  const current = computed(read)
  let last: Value | undefined
  return effect(() => {
    const [now, before] = [current.value, last]
    last = now
    untracked(() => react(now, before))
  })
}

/** Resolves with what `read` gives, as soon as that is truthy. */
export function until<Value>(read: () => Value): Promise<NonNullable<Value>> {
  let stop!: () => void
  return new Promise<NonNullable<Value>>((done) => (stop = watch(read, (value) => value && done(value)))).finally(stop)
}
