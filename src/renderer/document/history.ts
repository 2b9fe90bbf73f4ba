// Undo, as plain values.
import { freeze } from 'immer'
import { isEqual, shareUnchanged } from './share-unchanged.ts'

const MOST_STEPS = 500

export interface Content<Value> {
  value: Value
  /** Text in the JSON view that does not stand for a value, and so is not applied. */
  typed?: string
}

export interface Step<Value> extends Content<Value> {
  /** The edit's name, as in "Undo Move impact". */
  label: string
  /** Its place among the steps of all documents. */
  number: number
}

/** Each step holds the content that undoing or redoing it leads to. */
export interface History<Value> extends Content<Value> {
  past: Step<Value>[]
  future: Step<Value>[]
}

export type Direction = 'past' | 'future'

export function historyOf<Value>(value: Value, typed?: string): History<Value> {
  return { value: freeze(value, true), typed, past: [], future: [] }
}

/** An edit with the number of the latest step joins it. One that changes nothing is no step. */
export function record<Value>(history: History<Value>, step: Step<Value>): History<Value> {
  const { label, number, typed } = step
  const value = freeze(shareUnchanged(history.value, step.value), true)
  if (value === history.value && typed === history.typed) return history
  const last = history.past.at(-1)
  if (last?.number !== number) {
    const back = { label, number, value: history.value, typed: history.typed }
    return { value, typed, past: [...history.past, back].slice(-MOST_STEPS), future: [] }
  }
  const isBackAtStart = typed === last.typed && isEqual(last.value, value)
  if (isBackAtStart) return { value: last.value, typed, past: history.past.slice(0, -1), future: [] }
  return { value, typed, past: history.past, future: [] }
}

/** Undoes or redoes a step. The way back gets `number`. */
export function travel<Value>(history: History<Value>, from: Direction, number: number): History<Value> {
  const step = history[from].at(-1)
  if (!step) return history
  const to = from === 'past' ? 'future' : 'past'
  const back = { label: step.label, number, value: history.value, typed: history.typed }
  const { value, typed } = step
  return { ...history, value, typed, [from]: history[from].slice(0, -1), [to]: [...history[to], back] }
}

export function mapHistory<Value>(history: History<Value>, change: (value: Value) => Value): History<Value> {
  const changed = <Each extends Content<Value>>(each: Each): Each => ({ ...each, value: change(each.value) })
  return { ...changed(history), past: history.past.map(changed), future: history.future.map(changed) }
}
