import { ChevronDown, type LucideIcon } from 'lucide-react'
import { ToggleGroup } from 'radix-ui'
import type { ReactNode } from 'react'
import { Field, type FieldProps } from './fields.tsx'
import { Tooltip } from './tooltip.tsx'

export interface Option<Value> {
  value: Value
  label: string
  tip?: string
  icon?: LucideIcon
  shortcut?: string
  disabled?: boolean
}

interface ChoiceProps<Value extends string | number> extends FieldProps {
  value: Value
  /** A plain value is its own label, with a capital. */
  options: readonly (Option<Value> | Value)[]
  onChange(value: NoInfer<Value>): void
}

function optionOf<Value extends string | number>(option: Option<Value> | Value): Option<Value> {
  if (typeof option === 'object') return option
  return { value: option, label: String(option).replace(/^./, (first) => first.toUpperCase()) }
}

export function Select<Value extends string | number>({ value, onChange, ...props }: ChoiceProps<Value>): ReactNode {
  const options = props.options.map(optionOf)
  return (
    <Field {...props}>
      <span className="select">
        <select
          aria-label={props.label}
          disabled={props.disabled}
          value={value}
          onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown aria-hidden />
      </span>
    </Field>
  )
}

interface SegmentedProps<Value extends string | number> extends ChoiceProps<Value> {
  /** Shows each option's icon alone, as for tools. */
  iconsOnly?: boolean
  vertical?: boolean
}

/** A few choices side by side, each with the role `radio`. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const options = props.options.map(optionOf)
  const hasOwnTips = props.iconsOnly || options.some((option) => option.tip || option.shortcut)
  const group = (
    <ToggleGroup.Root
      type="single"
      className={props.iconsOnly ? 'segmented icons' : 'segmented'}
      aria-label={props.label}
      orientation={props.vertical ? 'vertical' : 'horizontal'}
      disabled={props.disabled}
      value={String(props.value)}
      onValueChange={(chosen) => {
        const option = options.find(({ value }) => String(value) === chosen)
        if (option) props.onChange(option.value)
      }}
    >
      {options.map(({ value, label, tip, shortcut, disabled, icon: Icon }) => (
        <Tooltip key={value} {...(hasOwnTips && { label, shortcut, unit: props.unit, tip: tip ?? props.tip })}>
          <ToggleGroup.Item value={String(value)} aria-label={label} disabled={disabled}>
            {Icon && <Icon aria-hidden />}
            {!props.iconsOnly && label}
          </ToggleGroup.Item>
        </Tooltip>
      ))}
    </ToggleGroup.Root>
  )
  if (!hasOwnTips) return <Field {...props}>{group}</Field>
  return (
    <div className={props.bare ? 'field bare' : 'field'}>
      {!props.bare && (
        <Tooltip label={props.label} tip={props.tip} unit={props.unit}>
          <span className="field-label">{props.label}</span>
        </Tooltip>
      )}
      <div className="field-control">{group}</div>
    </div>
  )
}
