import { InvalidArgumentError } from 'commander'
import type { Vec3 } from '../core/math/vec3.ts'

// Parsers for flags' values. What they throw is wrong usage: exit code 2, with the flag's name.

const toNumber = (text: string): number =>
  /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : NaN

export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = toNumber(text)
    if (Number.isInteger(value) && value >= least && value <= most) return value
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`
    throw new InvalidArgumentError(`Give a whole number ${range}.`)
  }
}

export const seed = integer(0, 0xffffffff)

export function positive(text: string): number {
  const value = toNumber(text)
  if (value > 0 && value < Infinity) return value
  throw new InvalidArgumentError('Give a number above 0, such as 2.5.')
}

export function share(text: string): number {
  const value = toNumber(text)
  if (value >= 0 && value <= 1) return value
  throw new InvalidArgumentError('Give a number from 0 to 1.')
}

export function vector(text: string): Vec3 {
  const values = text.split(',').map(toNumber)
  if (values.length === 3 && values.every(Number.isFinite)) return values as Vec3
  throw new InvalidArgumentError('Give three numbers with commas between them, such as -1,0.5,2.')
}

export function brickSize(text: string): { length: number; height: number } {
  const values = text.split(',').map(toNumber)
  if (values.length === 2 && values.every((value) => value > 0 && value < Infinity))
    return { length: values[0], height: values[1] }
  throw new InvalidArgumentError('Give a length and a height in metres, such as 0.225,0.075.')
}
