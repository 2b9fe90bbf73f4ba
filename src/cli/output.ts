import { formatJson } from '../core/formats/parse.ts'
import { InputError } from '../core/errors.ts'

/** Names from users' files could otherwise send commands to the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd')

export function printText(text: string): void {
  process.stdout.write(`${printable(text)}\n`)
}

export function printJson(value: unknown): void {
  process.stdout.write(formatJson(value))
}

export function printWarning(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`)
}

export function printError(message: string): void {
  process.stderr.write(`error: ${printable(message)}\n`)
}

/** What to tell the user of a failure. SHARDWRIGHT_DEBUG adds the stack of one that is not theirs. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message
  const { message, stack } = error instanceof Error ? error : new Error(String(error))
  if (process.env.SHARDWRIGHT_DEBUG) return stack ?? message
  return `Shardwright failed (${message}). Please report it, with the input and the command.`
}

/** To four significant digits. */
export const figure = (value: number): string => String(Number(value.toPrecision(4)))

export { fileSize } from '../core/export/cost.ts'
