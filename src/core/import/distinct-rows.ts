export interface DistinctRows {
  /** For each row, the number of its value, counted in order of first appearance. */
  ids: Uint32Array
  /** For each value, the first row that has it. */
  firsts: Uint32Array
}

/** Finds the equal rows of a table that is `width` numbers wide. */
export function distinctRows(table: Int32Array, width: number): DistinctRows {
  const rows = table.length / width
  const mask = (1 << (33 - Math.clz32(rows))) - 1
  const slots = new Int32Array(mask + 1).fill(-1)
  const ids = new Uint32Array(rows)
  const firsts = new Uint32Array(rows)
  let count = 0
  for (let row = 0; row < rows; row++) {
    const start = row * width
    let hash = 0
    for (let k = 0; k < width; k++) {
      hash = Math.imul(hash ^ table[start + k], 0x9e3779b1)
      hash ^= hash >>> 15
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] < 0) {
        firsts[count] = row
        ids[row] = slots[slot] = count++
        break
      }
      const other = firsts[slots[slot]] * width
      let k = 0
      while (k < width && table[other + k] === table[start + k]) k++
      if (k === width) {
        ids[row] = slots[slot]
        break
      }
    }
  }
  return { ids, firsts: firsts.subarray(0, count) }
}

/** The same for one column of numbers below `limit`, which needs no hashing. */
export function distinctIndices(indices: Int32Array, limit: number): DistinctRows {
  const numbers = new Int32Array(limit).fill(-1)
  const ids = new Uint32Array(indices.length)
  const firsts = new Uint32Array(limit)
  let count = 0
  for (let row = 0; row < indices.length; row++) {
    if (numbers[indices[row]] < 0) firsts[(numbers[indices[row]] = count++)] = row
    ids[row] = numbers[indices[row]]
  }
  return { ids, firsts: firsts.subarray(0, count) }
}

export function distinctPoints(positions: Float64Array): DistinctRows {
  return distinctRows(new Int32Array(positions.buffer, positions.byteOffset, 2 * positions.length), 6)
}

/** Fills `target` with the listed rows of a table. A row of -1 is left as it is. */
export function gather<Target extends Float32Array | Float64Array | Int32Array>(
  target: Target,
  table: ArrayLike<number>,
  rows: ArrayLike<number>,
): Target {
  const width = (target.length / rows.length) | 0
  for (let i = 0; i < rows.length; i++) {
    const from = rows[i] * width
    if (from >= 0) for (let k = 0; k < width; k++) target[i * width + k] = table[from + k]
  }
  return target
}
