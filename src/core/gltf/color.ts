import { pow } from '../math/portable.ts'

/** One sRGB channel, from 0 to 1, in the linear light that glTF's factors and vertex colours use. */
export function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : Math.min(1, pow((channel + 0.055) / 1.055, 2.4))
}

/** A colour such as #a0522d as linear red, green and blue. */
export function linearOfHex(hex: string): number[] {
  return [1, 3, 5].map((at) => toLinear(parseInt(hex.slice(at, at + 2), 16) / 255))
}
