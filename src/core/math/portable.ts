// Engines disagree in the last bit of Math.log, pow, sin and their kin, and the policy amplifies that.
// These use arithmetic alone, so the editor and the command line write the same bytes.
import { exp } from '../../runtime/exp.ts'

export { exp }

const bits = new DataView(new ArrayBuffer(8))
const SMALLEST_NORMAL = 2.2250738585072014e-308

export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN
  if (x < SMALLEST_NORMAL) return log(x * 0x10000000000000) - 52 * Math.LN2
  bits.setFloat64(0, x)
  const high = bits.getUint32(0)
  let exponent = (high >>> 20) - 1023
  bits.setUint32(0, (high & 0xfffff) | 0x3ff00000)
  let mantissa = bits.getFloat64(0)
  if (mantissa > Math.SQRT2) {
    mantissa /= 2
    exponent++
  }
  // log m = 2 atanh((m - 1) / (m + 1))
  const s = (mantissa - 1) / (mantissa + 1)
  let series = 0
  for (let odd = 21; odd > 0; odd -= 2) series = series * s * s + 1 / odd
  return exponent * Math.LN2 + 2 * s * series
}

/** For a base of zero or more. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(exponent * log(base))
}

export function cbrt(x: number): number {
  return Math.sign(x) * exp(log(Math.abs(x)) / 3)
}

export function sin(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI)
  const x = angle - halfTurns * Math.PI
  let series = 1
  for (let n = 20; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1))
  return (halfTurns % 2 === 0 ? x : -x) * series
}

export function cos(angle: number): number {
  return sin(Math.PI / 2 - angle)
}

/** The angle of (x, y), from -π to π. */
export function atan2(y: number, x: number): number {
  if (x < 0) return (y < 0 ? -Math.PI : Math.PI) - atan2(y, -x)
  // Halving the angle three times makes the series converge quickly.
  for (let halvings = 0; halvings < 3; halvings++) x += Math.sqrt(x * x + y * y)
  const tan = x > 0 ? y / x : 0
  let series = 0
  for (let odd = 21; odd > 0; odd -= 2) series = 1 / odd - series * tan * tan
  return 8 * tan * series
}
