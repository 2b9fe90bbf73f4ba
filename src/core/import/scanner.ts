import { InputError } from '../errors.ts'
import { damaged } from './source.ts'

const [LINE_FEED, RETURN, SPACE, HASH, PLUS, MINUS, DOT, ZERO, BACKSLASH, LOWER_E] = [...'\n\r #+-.0\\e'].map((c) =>
  c.charCodeAt(0),
)
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, n) => Number(`1e${n}`))
const decoder = new TextDecoder()

/** Reads the words and numbers of a text mesh straight from its bytes: making strings would take most of the time. */
export class Scanner {
  at: number
  readonly bytes: Uint8Array
  private readonly name: string

  constructor(name: string, bytes: Uint8Array) {
    this.name = name
    this.bytes = bytes
    this.at = bytes[0] === 0xef && bytes[1] === 0xbb ? 3 : 0
  }

  /** Moves to the next word on any line. False at the end of the file. */
  seekWord(): boolean {
    const { bytes } = this
    let { at } = this
    while (at < bytes.length && bytes[at] <= SPACE) at++
    this.at = at
    return at < bytes.length
  }

  /** Moves to the next word on this line, which a final backslash continues. False if there is none, or a comment. */
  seekOnLine(): boolean {
    const { bytes } = this
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at]
      if (byte === BACKSLASH && (bytes[this.at + 1] === LINE_FEED || bytes[this.at + 1] === RETURN)) {
        this.at += bytes[this.at + 1] === RETURN && bytes[this.at + 2] === LINE_FEED ? 2 : 1
      } else if (byte > SPACE) return byte !== HASH
      else if (byte === LINE_FEED || byte === RETURN) return false
    }
    return false
  }

  skipLine(): void {
    const { bytes } = this
    let { at } = this
    while (at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++
    this.at = at
  }

  restOfLine(): string {
    const start = this.at
    this.skipLine()
    return decoder.decode(this.bytes.subarray(start, this.at)).trim()
  }

  /** The next word as a number that `keyword` also gives, so that it can be told without making a string. */
  keyword(): number {
    const { bytes } = this
    let code = 0
    for (; this.at < bytes.length && bytes[this.at] > SPACE; this.at++) code = mix(code, bytes[this.at])
    return code
  }

  /** Steps over `byte` if it comes next. */
  take(byte: number): boolean {
    if (this.bytes[this.at] !== byte) return false
    this.at++
    return true
  }

  /** A number that is a whole word. */
  number(): number {
    const start = this.at
    const value = this.leadingNumber()
    if (this.at < this.bytes.length && this.bytes[this.at] > SPACE && this.bytes[this.at] !== HASH) {
      this.at = start
      return NaN
    }
    return value
  }

  /** Like `number`, but refuses anything else. */
  finiteNumber(): number {
    const value = this.number()
    if (!Number.isFinite(value)) throw this.notANumber()
    return value
  }

  /** The whole number that starts here, or 0. Kept apart from `leadingNumber`, so that it needs no floating point. */
  index(): number {
    const { bytes } = this
    const sign = this.take(MINUS) ? -1 : 1
    let { at } = this
    let value = 0
    for (; at < bytes.length && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++) {
      value = Math.min(1e9, 10 * value + bytes[at] - ZERO)
    }
    this.at = at
    return value === 0 ? 0 : sign * value
  }

  /** The number that starts here, to 15 significant digits, or NaN without moving. */
  private leadingNumber(): number {
    const { bytes } = this
    const end = bytes.length
    let { at } = this
    const sign = at < end && bytes[at] === MINUS ? -1 : 1
    if (at < end && (sign < 0 || bytes[at] === PLUS)) at++
    let digits = 0
    let mantissa = 0
    let exponent = 0
    for (let fraction = false; at < end; at++) {
      const digit = bytes[at] - ZERO
      if (digit >= 0 && digit <= 9) {
        digits++
        if (mantissa < 1e14) mantissa = 10 * mantissa + digit
        else exponent++
        if (fraction) exponent--
      } else if (bytes[at] === DOT && !fraction) fraction = true
      else break
    }
    if (digits === 0) return NaN
    this.at = at
    if (at < end && (bytes[at] | SPACE) === LOWER_E) {
      this.at++
      exponent += this.leadingNumber()
    }
    if (exponent <= 0 && exponent > -23) return (sign * mantissa) / POWERS_OF_TEN[-exponent]
    return sign * Number(`${mantissa}e${exponent}`)
  }

  notANumber(): InputError {
    const [word] = decoder.decode(this.bytes.subarray(this.at, this.at + 24)).split(/\s/)
    if (word === '') return this.fault('a number is missing')
    const remedy = /^[-+]?\d+,\d/.test(word)
      ? 'Export it with a point as the decimal separator.'
      : 'Mend or delete that vertex in your modelling tool, and export again.'
    return new InputError(`${this.name}, line ${this.line()}: "${word}" is not a finite number. ${remedy}`)
  }

  fault(cause: string): InputError {
    return damaged(this.name, `on line ${this.line()}, ${cause}`)
  }

  private line(): number {
    let line = 1
    for (let i = 0; i < this.at; i++) {
      if (this.bytes[i] === LINE_FEED || (this.bytes[i] === RETURN && this.bytes[i + 1] !== LINE_FEED)) line++
    }
    return line
  }
}

/** Ignores letter case. */
const mix = (code: number, byte: number): number => (Math.imul(code, 131) + (byte | SPACE)) & 0x3fffffff

export function keyword(word: string): number {
  return [...word].reduce((code, letter) => mix(code, letter.charCodeAt(0)), 0)
}
