/** A slider from 0 to 1. */
export interface Control {
  label: string
  tip: string
  /** Its default. */
  value: number
}

/** How cracks run. */
export interface Look<Name extends string = string> {
  label: string
  /** One line, for choosing it. */
  tip: string
  controls: Record<Name, Control>
}
