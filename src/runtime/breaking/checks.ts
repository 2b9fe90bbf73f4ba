/** Beyond any game's needs, and small enough that no product of such numbers overflows a physics engine's floats. */
const LARGEST = 1e12

export const isNumber = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= LARGEST

export const isList = (value: unknown, length: number): boolean =>
  (value as unknown[] | undefined)?.length === length && Array.from(value as unknown[]).every(isNumber)

export const isIndex = (value: number, count: number): boolean => Number.isInteger(value) && value >= 0 && value < count

export function checkVector(name: string, value: unknown): void {
  if (!isList(value, 3)) throw new RangeError(`${name} must be three finite numbers, within ±1e12.`)
}

export function checkAmount(name: string, value: number): void {
  if (!isNumber(value) || value < 0) throw new RangeError(`${name} must be a finite number from 0 to 1e12.`)
}

export function checkIndex(name: string, value: number, count: number): void {
  if (!isIndex(value, count)) throw new RangeError(`There is no ${name} ${value}: the preset has ${count}.`)
}
