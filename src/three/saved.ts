import { Matrix4, Vector3 } from 'three'
import { isIndex, isList, isNumber } from '../runtime/breaking/checks.ts'
import type { SavedStructure } from '../runtime/breaking/saved.ts'
import { motionOf, type Motion } from './bodies.ts'
import type { Debris } from './rubble.ts'

interface SavedPiece {
  /** The first of its fragments. */
  fragment: number
  /** From the model's own space to the world. */
  matrix: number[]
  /** Its centre of mass, its velocity and its spin. */
  motion: number[]
  /** In seconds. It is absent for a piece that stays. */
  life?: number
  crushed: number
}

/** A prop's bonds and debris, as plain JSON. Store it as it is. */
export interface SavedProp {
  structure: SavedStructure
  pieces: SavedPiece[]
  /** Which of a `Breakable`'s variants it broke as. */
  variant?: number
}

export function savePiece(piece: Debris, placement: Matrix4): SavedPiece {
  const { pose, pivot, velocity, spin } = motionOf(piece)
  // Adding zero turns -0 into 0, as JSON would.
  const plain = (numbers: number[]): number[] => numbers.map((value) => value + 0)
  return {
    fragment: piece.fragments[0],
    matrix: plain(pose.multiply(placement).elements),
    motion: plain([...pivot, ...velocity, ...spin]),
    ...(piece.life < Infinity && { life: piece.life }),
    crushed: Math.max(0, piece.crushed),
  }
}

export function motionIn({ matrix, motion }: SavedPiece, placement: Matrix4): Motion {
  const [pivot, velocity, spin] = [0, 3, 6].map((offset) => new Vector3().fromArray(motion, offset))
  return { pose: new Matrix4().fromArray(matrix).multiply(placement.clone().invert()), pivot, velocity, spin }
}

export function checkPieces(saved: SavedProp, fragments: number): void {
  const isSound = (piece: SavedPiece): boolean => {
    const { fragment, matrix, motion, life = 0, crushed } = Object(piece) as SavedPiece
    return isIndex(fragment, fragments) && isList(matrix, 16) && isList(motion, 9) && [life, crushed].every(isNumber)
  }
  if (!Array.isArray(saved?.pieces) || !saved.pieces.every(isSound)) {
    throw new RangeError('The saved state is damaged, or is not what `save` gave.')
  }
}
