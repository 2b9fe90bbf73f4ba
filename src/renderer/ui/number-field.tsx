import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import { Field, type FieldProps } from './fields.tsx'
import { useShell } from './signals.ts'
import { parseNumber } from './parse-number.ts'

export interface NumberProps extends FieldProps {
  /** With no value, the field shows `placeholder`. */
  value: number | undefined
  onChange(value: number): void
  /** Called when the field is emptied, for a setting that may be left to its default. */
  onClear?(): void
  /** The default that applies while there is no value. */
  placeholder?: number | string
  min?: number
  max?: number
  /** For an arrow key, or a few pixels of drag. Default: 1 for an integer, else 0.1. */
  step?: number
  integer?: boolean
}

const PIXELS_PER_STEP = 4

/** Four significant digits, but every digit before the point. */
export function formatNumber(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)))
}

/** Click to type, drag sideways to scrub, or use the arrow keys. Shift takes larger steps. */
export function NumberField(props: NumberProps): ReactNode {
  return (
    <Field {...props}>
      <NumberInput {...props} />
    </Field>
  )
}

export function NumberInput(props: NumberProps): ReactNode {
  const { gestures, notices } = useShell()
  const { label, unit, value, placeholder, min = -Infinity, max = Infinity, integer, step = integer ? 1 : 0.1 } = props
  const [typed, setTyped] = useState<string>()
  const drag = useRef<{ x: number; from: number; moved: boolean }>(undefined)
  const current = value ?? (typeof placeholder === 'number' ? placeholder : 0)

  function change(wanted: number): void {
    const next = Math.min(max, Math.max(min, integer ? Math.round(wanted) : Number(wanted.toPrecision(12))))
    if (next !== value) props.onChange(next)
  }

  function commit(): void {
    if (typed === undefined) return
    setTyped(undefined)
    if (typed.trim() === '') return props.onClear?.()
    const number = parseNumber(typed, unit)
    if (number === undefined) notices.warn(`${label} needs a number such as 1500 or 1.5, not "${typed}".`)
    else change(number)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit()
    if (event.key === 'Escape') setTyped(undefined)
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    if (!event.repeat) gestures.begin()
    setTyped(undefined)
    change(current + (event.key === 'ArrowUp' ? step : -step) * (event.shiftKey ? 10 : 1))
  }

  function onPointerDown(event: PointerEvent<HTMLInputElement>): void {
    if (event.button !== 0 || event.currentTarget === document.activeElement) return
    event.preventDefault()
    ;(document.activeElement as HTMLElement | null)?.blur()
    event.currentTarget.setPointerCapture(event.pointerId)
    drag.current = { x: event.clientX, from: current, moved: false }
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current) return
    const steps = Math.trunc((event.clientX - drag.current.x) / PIXELS_PER_STEP)
    if (!drag.current.moved && steps === 0) return
    if (!drag.current.moved) gestures.begin()
    drag.current.moved = true
    change(drag.current.from + steps * step * (event.shiftKey ? 10 : 1))
  }

  function onRelease(event: PointerEvent<HTMLInputElement>): void {
    if (drag.current?.moved) gestures.end()
    else if (drag.current) event.currentTarget.focus()
    drag.current = undefined
  }

  return (
    <span className="number">
      <input
        role="spinbutton"
        inputMode="decimal"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={props.min}
        aria-valuemax={props.max}
        disabled={props.disabled}
        data-settled={typed === undefined}
        placeholder={typeof placeholder === 'number' ? formatNumber(placeholder) : placeholder}
        value={typed ?? (value === undefined ? '' : formatNumber(value))}
        onChange={(event) => setTyped(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={commit}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => event.key.startsWith('Arrow') && gestures.end()}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={onRelease}
      />
      {unit && <span className="unit">{unit}</span>}
    </span>
  )
}
