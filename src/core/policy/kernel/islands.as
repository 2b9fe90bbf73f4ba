// In a concave solid a cell can fall into islands, and the cutter gives all but the largest to neighbours. Doing the
// same to the samples lets the policy see the pieces that will really be made. This continues cells.as.

/** A sample's record: its parent in a union-find forest and, for a root, its island's volume, adopter and votes. */
const RECORD: usize = 16

let records: usize

/** `links` lists pairs of samples that touch. `mainlands` has room for a sample of each cell. */
export function joinIslands(count: usize, links: usize, linkCount: usize, recordsAt: usize, mainlands: usize): void {
  records = recordsAt
  const end = links + 8 * linkCount
  for (let i: usize = 0; i < samples; i++) v128.store(records + RECORD * i, i32x4(<i32>i, 0, -1, 0))
  for (let at = links; at < end; at += 8) {
    const a = load<usize>(at), b = load<usize>(at, 4)
    if (ownerOf(a) == ownerOf(b)) store<usize>(records + RECORD * rootOf(b), rootOf(a))
  }

  memory.fill(mainlands, 0xff, 4 * count)
  for (let i: usize = 0; i < samples; i++) {
    const root = rootOf(i), mainland = load<i32>(mainlands + 4 * ownerOf(i))
    const volume = load<f32>(records + RECORD * root, 4) + <f32>load<f64>(moments + MOMENTS * i, 8)
    store<f32>(records + RECORD * root, volume, 4)
    store<usize>(records + RECORD * i, root)
    if (mainland < 0 || volume > load<f32>(records + RECORD * mainland, 4)) store<usize>(mainlands + 4 * ownerOf(i), root)
  }
  let strays = 0
  for (let i: usize = 0; i < samples; i++) strays += <i32>isStray(i, mainlands)
  if (strays == 0) return

  for (let at = links; at < end; at += 8) {
    const a = load<usize>(at), b = load<usize>(at, 4)
    if (isStray(a, mainlands) == isStray(b, mainlands)) continue
    const stray = isStray(a, mainlands) ? a : b, shore = a + b - stray
    // Boyer and Moore's vote finds the neighbour with most of the island's shore.
    const record = records + RECORD * load<usize>(records + RECORD * stray)
    if (load<i32>(record, 12) == 0) store<usize>(record, ownerOf(shore), 8)
    store<i32>(record, load<i32>(record, 12) + (load<usize>(record, 8) == ownerOf(shore) ? 1 : -1), 12)
    if (load<usize>(rivals + 4 * shore) == ownerOf(stray)) giveWhole(shore, ownerOf(shore))
  }
  for (let i: usize = 0; i < samples; i++) {
    const adopter = load<i32>(records + RECORD * load<usize>(records + RECORD * i), 8)
    if (adopter >= 0) giveWhole(i, adopter)
  }
}

@inline function ownerOf(sample: usize): usize {
  return load<usize>(owners + 4 * sample)
}

@inline function isStray(sample: usize, mainlands: usize): bool {
  return load<usize>(records + RECORD * sample) != load<usize>(mainlands + 4 * ownerOf(sample))
}

@inline function giveWhole(sample: usize, cell: usize): void {
  store<usize>(owners + 4 * sample, cell)
  store<usize>(rivals + 4 * sample, cell)
  store<f32>(shares + 4 * sample, 1)
}

@inline function rootOf(sample: usize): usize {
  let root = sample
  for (let parent = load<usize>(records + RECORD * root); parent != root; parent = load<usize>(records + RECORD * root)) {
    const above = load<usize>(records + RECORD * parent)
    store<usize>(records + RECORD * root, above)
    root = above
  }
  return root
}
