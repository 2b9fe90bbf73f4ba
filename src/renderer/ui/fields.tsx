import { RotateCcw } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { IconButton } from './button.tsx'
import { useShell } from './signals.ts'
import { Tooltip } from './tooltip.tsx'

export interface FieldProps {
  label: string
  /** A sentence on what it does. */
  tip: string
  unit?: string
  /** Leaves out the visible label, for a table cell or a toolbar. The name and the tooltip stay. */
  bare?: boolean
  disabled?: boolean
}

/** A row of a panel: the label on the left, any control on the right, and a tooltip over both. */
export function Field({ label, tip, unit, bare, disabled, children }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <Tooltip label={label} tip={tip} unit={unit}>
      <div className={bare ? 'field bare' : 'field'} aria-disabled={disabled || undefined}>
        {!bare && <span className="field-label">{label}</span>}
        <div className="field-control">{children}</div>
      </div>
    </Tooltip>
  )
}

/** A figure that is shown and not edited. */
export function Readout({ children, ...field }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <Field {...field}>
      <span className="readout" role="group" aria-label={field.label}>
        {children}
        {field.unit && <span className="unit"> {field.unit}</span>}
      </span>
    </Field>
  )
}

interface ValueProps<Value> extends FieldProps {
  value: Value
  onChange(value: Value): void
}

export function Toggle({ value, onChange, ...field }: ValueProps<boolean>): ReactNode {
  return (
    <Field {...field}>
      <input
        type="checkbox"
        className="toggle"
        aria-label={field.label}
        disabled={field.disabled}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </Field>
  )
}

/** Reports its text on Enter or on leaving, so that typing a name is one undo step. */
export function TextField({ value, onChange, ...field }: ValueProps<string>): ReactNode {
  const [typed, setTyped] = useState<string>()
  function commit(): void {
    setTyped(undefined)
    if (typed !== undefined && typed !== value) onChange(typed)
  }
  return (
    <Field {...field}>
      <input
        className="input"
        aria-label={field.label}
        disabled={field.disabled}
        spellCheck={false}
        data-settled={typed === undefined}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.nativeEvent.isComposing) commit()
          if (event.key === 'Escape') setTyped(undefined)
        }}
      />
    </Field>
  )
}

/** `value` is like `#a0522d`. `onClear` adds a button that goes back to the default. */
export function ColorField({
  value,
  onChange,
  onClear,
  ...field
}: ValueProps<string> & { onClear?(): void }): ReactNode {
  const { gestures } = useShell()
  const input = useRef<HTMLInputElement>(null)
  const picking = useRef(false)

  // React's onChange fires at each move in the picker; only the native event tells that it has closed.
  useEffect(() => {
    const element = input.current!
    const finish = (): void => {
      if (picking.current) gestures.end()
      picking.current = false
    }
    element.addEventListener('change', finish)
    element.addEventListener('blur', finish)
    return () => {
      element.removeEventListener('change', finish)
      element.removeEventListener('blur', finish)
    }
  }, [gestures])

  return (
    <Field {...field}>
      <input
        ref={input}
        type="color"
        className="color"
        aria-label={field.label}
        disabled={field.disabled}
        value={value}
        onChange={(event) => {
          if (event.nativeEvent.type === 'input' && !picking.current) {
            picking.current = true
            gestures.begin()
          }
          onChange(event.target.value)
        }}
      />
      {onClear && <IconButton icon={RotateCcw} label={`Reset ${field.label}`} onClick={onClear} />}
    </Field>
  )
}
