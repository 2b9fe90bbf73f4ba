import { scramble } from '../math/random.ts'

/** Cancels with the same edge run backwards, so the sum over a closed surface is 0. */
export function edgeChecksum(from: number, to: number): number {
  return (scramble(Math.imul(from, 0x9e3779b1) + to) - scramble(Math.imul(to, 0x9e3779b1) + from)) | 0
}

export function triangleChecksum(a: number, b: number, c: number): number {
  return (edgeChecksum(a, b) + edgeChecksum(b, c) + edgeChecksum(c, a)) | 0
}
