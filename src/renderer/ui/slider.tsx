import { Slider as Radix } from 'radix-ui'
import type { KeyboardEvent, ReactNode } from 'react'
import { Field } from './fields.tsx'
import { useShell } from './signals.ts'
import { NumberInput, type NumberProps } from './number-field.tsx'

interface SliderProps extends NumberProps {
  min: number
  max: number
  /** Where the track ends, if typing may go further. */
  softMax?: number
  /** Gives each doubling the same length of track. `min` must be above 0. */
  logarithmic?: boolean
  /** Leaves out the number beside the track. */
  trackOnly?: boolean
}

const LOG_STEPS = 200

/** A track and a number, with the roles `slider` and `spinbutton`. A drag or a held key is one undo step. */
export function Slider(props: SliderProps): ReactNode {
  const { gestures } = useShell()
  const { min, softMax: end = props.max, logarithmic, integer, step = integer ? 1 : 0.01 } = props
  const value = props.value ?? (typeof props.placeholder === 'number' ? props.placeholder : min)
  const track = logarithmic
    ? { min: 0, max: LOG_STEPS, step: 1, at: (LOG_STEPS * Math.log(value / min)) / Math.log(end / min) }
    : { min, max: end, step, at: value }

  function change(next: number): void {
    const clamped = Math.min(props.max, Math.max(min, next))
    if (clamped !== props.value) props.onChange(clamped)
  }

  function slide([at]: number[]): void {
    const exact = logarithmic ? min * (end / min) ** (at / LOG_STEPS) : at
    change(integer ? Math.round(exact) : Number(exact.toPrecision(logarithmic ? 3 : 12)))
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!/^(Arrow|Page|Home|End)/.test(event.key)) return
    if (!event.repeat) gestures.begin()
    // One notch of a logarithmic track can be less than 1, and would round back to where it was.
    if (logarithmic && integer && event.key.startsWith('Arrow')) {
      event.preventDefault()
      change(value + (/Right|Up/.test(event.key) ? step : -step) * (event.shiftKey ? 10 : 1))
    }
  }

  return (
    <Field {...props}>
      <Radix.Root
        className="slider"
        min={track.min}
        max={track.max}
        step={track.step}
        value={[Math.min(track.max, Math.max(track.min, track.at))]}
        disabled={props.disabled}
        onValueChange={slide}
        onPointerDown={() => gestures.begin()}
        onLostPointerCapture={() => gestures.end()}
        onKeyDown={onKeyDown}
        onKeyUp={() => gestures.end()}
      >
        <Radix.Track className="slider-track">
          <Radix.Range className="slider-range" />
        </Radix.Track>
        <Radix.Thumb
          className="slider-thumb"
          aria-label={props.label}
          aria-valuetext={`${value} ${props.unit ?? ''}`.trim()}
        />
      </Radix.Root>
      {!props.trackOnly && <NumberInput {...props} step={step} />}
    </Field>
  )
}
