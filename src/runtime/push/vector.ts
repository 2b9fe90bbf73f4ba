/**
 * A step allocates nothing, so vectors are changed in place. For the same reason the solver's functions pass vectors
 * and not bare numbers, which JavaScript engines box wherever a call is not inlined.
 */
export class Vector {
  x = 0
  y = 0
  z = 0

  set(x: number, y: number, z: number): void {
    this.x = x
    this.y = y
    this.z = z
  }

  clear(): void {
    this.x = this.y = this.z = 0
  }

  copy(other: Vector): void {
    this.x = other.x
    this.y = other.y
    this.z = other.z
  }

  negate(): void {
    this.x = -this.x
    this.y = -this.y
    this.z = -this.z
  }

  setDifference(a: Vector, b: Vector): void {
    this.x = a.x - b.x
    this.y = a.y - b.y
    this.z = a.z - b.z
  }

  add(other: Vector): void {
    this.x += other.x
    this.y += other.y
    this.z += other.z
  }

  isZero(): boolean {
    return this.x === 0 && this.y === 0 && this.z === 0
  }

  setCross(a: Vector, b: Vector): void {
    const x = a.y * b.z - a.z * b.y
    const y = a.z * b.x - a.x * b.z
    this.z = a.x * b.y - a.y * b.x
    this.x = x
    this.y = y
  }

  /** Returns false, and changes nothing, if the vector is too short to have a direction. */
  normalize(): boolean {
    const length = Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z)
    if (length < 1e-100) return false
    this.x /= length
    this.y /= length
    this.z /= length
    return true
  }
}

/** The shortest move that takes one shape out of another. A negative depth is the gap between them. */
export class Separation extends Vector {
  depth = 0
}

/** Shapes that overlap by no more than this many metres only touch. */
export const TOUCH = 1e-7
/** A surface holds a body up if its normal points up by this much: a slope of 60° or less. */
export const GROUND = 0.5
/** Adding and taking away this rounds a number to 2^-40. Sums of such numbers are exact, whatever their order. */
export const ROUNDER = 6144
