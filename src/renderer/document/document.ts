import { freeze, produce, type Draft } from 'immer'
import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { currentGesture } from '../ui/gesture.ts'
import { shareUnchanged } from './share-unchanged.ts'

const MOST_STEPS = 500

interface Step<Value> {
  /** The edit's name, as in "Undo Move impact". */
  label: string
  /** What undoing or redoing it leads to. */
  value: Value
}

interface History<Value> {
  value: Value
  past: Step<Value>[]
  future: Step<Value>[]
}

/** An immutable value with undo. The parts that an edit leaves alone keep their identity. */
export interface Document<Value> {
  get(): Value
  /** A React hook. The selector must return a part of the value or a primitive, not a new object. */
  use<Part>(selector: (value: Value) => Part): Part
  subscribe(listener: (value: Value, previous: Value) => void): () => void
  /** One undo step, or part of one during a gesture. An edit that changes nothing is no step. */
  edit(label: string, change: (draft: Draft<Value>) => unknown): void
  replace(label: string, value: Value): void
  undo(): void
  redo(): void
  /** Starts again with no history. */
  reset(value: Value): void
  /** Changes the value and its whole history alike, without a step, as when its paths get a new base. */
  rewrite(change: (value: Value) => Value): void
  useHistory: UseBoundStore<StoreApi<History<Value>>>
}

export function createDocument<Value>(initial: Value): Document<Value> {
  const useHistory = create<History<Value>>(() => ({ value: freeze(initial, true), past: [], future: [] }))
  const { getState, setState } = useHistory
  /** The gesture that made the latest step. */
  let lastGesture: object | undefined

  function replace(label: string, wanted: Value): void {
    const { value, past } = getState()
    const next = shareUnchanged(value, wanted)
    if (next === value) return
    const continues = lastGesture !== undefined && lastGesture === currentGesture()
    lastGesture = currentGesture()
    setState({
      value: freeze(next, true),
      past: continues ? past : [...past, { label, value }].slice(-MOST_STEPS),
      future: [],
    })
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const history = getState()
    const step = history[from].at(-1)
    if (!step) return
    lastGesture = undefined
    const wayBack = { label: step.label, value: history.value }
    setState({ value: step.value, [from]: history[from].slice(0, -1), [to]: [...history[to], wayBack] })
  }

  return {
    useHistory,
    replace,
    get: () => getState().value,
    use: (selector) => useHistory(({ value }) => selector(value)),
    subscribe: (listener) =>
      useHistory.subscribe((now, before) => now.value !== before.value && listener(now.value, before.value)),
    edit: (label, change) =>
      replace(
        label,
        produce(getState().value, (draft) => void change(draft)),
      ),
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    reset(value) {
      lastGesture = undefined
      setState({ value: freeze(value, true), past: [], future: [] })
    },
    rewrite(change) {
      const { value, past, future } = getState()
      const changeStep = (step: Step<Value>): Step<Value> => ({ ...step, value: change(step.value) })
      setState({ value: change(value), past: past.map(changeStep), future: future.map(changeStep) })
    },
  }
}
