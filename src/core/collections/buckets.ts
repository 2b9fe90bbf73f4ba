/** The members of bucket `k` are `members[starts[k]]` up to `members[starts[k + 1]]`, in rising order. */
export interface Buckets {
  starts: Int32Array
  members: Int32Array
}

/** Sorts the indices of `keys` into buckets by key. Those with a negative key are left out. */
export function bucketsOf(keys: Int32Array, count: number): Buckets {
  const starts = new Int32Array(count + 2)
  for (let i = 0; i < keys.length; i++) if (keys[i] >= 0) starts[keys[i] + 2]++
  for (let k = 2; k < starts.length; k++) starts[k] += starts[k - 1]
  const members = new Int32Array(starts[count + 1])
  for (let i = 0; i < keys.length; i++) if (keys[i] >= 0) members[starts[keys[i] + 1]++] = i
  return { starts, members }
}

export function membersOf({ starts, members }: Buckets, key: number): Int32Array {
  return members.subarray(starts[key], starts[key + 1])
}
