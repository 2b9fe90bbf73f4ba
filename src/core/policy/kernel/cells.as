// The loops over a scene's samples, in AssemblyScript with 128-bit SIMD. cells.ts lays out the memory and explains it.

/** In bytes: four floats, twelve doubles of moments, a block of the tree, and a cell's row of face sums. */
const POINT: usize = 16, MOMENTS: usize = 96, BLOCK: usize = 48, ROW: usize = 96
/** The length of a cell's list of neighbours. Any more are counted as one with the last. */
const SLOTS: usize = 32

let samples: usize, points: usize, moments: usize, blocks: usize, sites: usize
let owners: usize, rivals: usize, shares: usize

export function place(
  sampleCount: usize, pointsAt: usize, momentsAt: usize, blocksAt: usize, sitesAt: usize,
  ownersAt: usize, rivalsAt: usize, sharesAt: usize,
): void {
  samples = sampleCount
  points = pointsAt
  moments = momentsAt
  blocks = blocksAt
  sites = sitesAt
  owners = ownersAt
  rivals = rivalsAt
  shares = sharesAt
}

/** Finds each sample's owner, rival and share. `stack` has room for lists of sites. */
export function shareOut(count: usize, stack: usize): void {
  for (let site: usize = 0; site < count; site++) store<usize>(stack + 4 * site, site)
  descend(blocks, stack, stack + 4 * count)
}

export function sumCells(sums: usize): void {
  for (let i: usize = 0; i < samples; i++) {
    const share = <f64>load<f32>(shares + 4 * i)
    addMoments(sums + MOMENTS * load<usize>(owners + 4 * i), i, share)
    addMoments(sums + MOMENTS * load<usize>(rivals + 4 * i), i, 1 - share)
  }
}

/** Drops each listed site that the one nearest the block's centre beats all over the block, and goes on with the rest. */
function descend(block: usize, from: usize, to: usize): usize {
  const centre = v128.load(block), size = v128.load(block, 16)
  let nearest: usize = 0, least: f32 = Infinity
  for (let at = from; at < to; at += 4) {
    const site = load<usize>(at)
    const power = powerAt(centre, siteOf(site))
    nearest = select(site, nearest, power < least)
    least = select(power, least, power < least)
  }
  let end = to
  for (let at = from; at < to; at += 4) {
    const site = load<usize>(at)
    const swing = dot(f32x4.abs(f32x4.sub(siteOf(site), siteOf(nearest))), size)
    store<usize>(end, site)
    end += 4 * <usize>(site == nearest || powerAt(centre, siteOf(site)) - least <= swing)
  }
  const halves = <i32>load<f32>(block, 40)
  if (halves == 0) assign(<usize>load<f32>(block, 32), <usize>load<f32>(block, 36), to, end)
  let next = block + BLOCK
  for (let half = 0; half < halves; half++) next = descend(next, to, end)
  return next
}

/** Four samples at a time. What spills past `end` is put right by the next block. */
function assign(start: usize, end: usize, from: usize, to: usize): void {
  for (let i = start; i < end; i += 4) {
    const x = acrossFour(i, 0), y = acrossFour(i, 4), z = acrossFour(i, 8)
    let least = f32x4.splat(Infinity), owner = v128.load32_splat(from), ownX = x, ownY = y, ownZ = z
    for (let at = from; at < to; at += 4) {
      const site = sites + POINT * load<usize>(at)
      const siteX = v128.load32_splat(site), siteY = v128.load32_splat(site, 4), siteZ = v128.load32_splat(site, 8)
      const power = f32x4.sub(squaredDistances(x, y, z, siteX, siteY, siteZ), v128.load32_splat(site, 12))
      const wins = f32x4.lt(power, least)
      least = f32x4.pmin(least, power)
      owner = v128.bitselect(v128.load32_splat(at), owner, wins)
      ownX = v128.bitselect(siteX, ownX, wins)
      ownY = v128.bitselect(siteY, ownY, wins)
      ownZ = v128.bitselect(siteZ, ownZ, wins)
    }
    // The distance to a face is the gap in power over twice the distance between the sites. A site's own is 0 / 0.
    let closest = f32x4.splat(Infinity), rival = owner
    for (let at = from; at < to; at += 4) {
      const site = sites + POINT * load<usize>(at)
      const siteX = v128.load32_splat(site), siteY = v128.load32_splat(site, 4), siteZ = v128.load32_splat(site, 8)
      const power = f32x4.sub(squaredDistances(x, y, z, siteX, siteY, siteZ), v128.load32_splat(site, 12))
      const gap = f32x4.sub(power, least)
      const squared = f32x4.mul(gap, f32x4.div(gap, squaredDistances(ownX, ownY, ownZ, siteX, siteY, siteZ)))
      rival = v128.bitselect(v128.load32_splat(at), rival, f32x4.lt(squared, closest))
      closest = f32x4.pmin(closest, squared)
    }
    const half = f32x4.splat(0.5)
    const share = f32x4.add(half, f32x4.mul(half, f32x4.div(f32x4.sqrt(closest), acrossFour(i, 12))))
    v128.store(owners + 4 * i, owner)
    v128.store(rivals + 4 * i, rival)
    v128.store(shares + 4 * i, f32x4.pmin(f32x4.splat(1), share))
  }
}

/** Fills `rows` as faces.ts describes them. `sizes` holds each cell's size slope and size error. */
export function sumFaces(sizes: usize, shapeSlopes: usize, lastMoves: usize, rows: usize): void {
  for (let i: usize = 0; i < samples; i++) {
    if (load<f32>(shares + 4 * i) == 1) continue
    const a = load<usize>(owners + 4 * i), b = load<usize>(rivals + 4 * i)
    const between = f32x4.sub(siteOf(a), siteOf(b))
    const nearness = <f32>1 / sqrt(dot(between, between))
    const perWidth = <f32>1 / load<f32>(points + POINT * i, 12)
    const area = <f32>load<f64>(moments + MOMENTS * i, 8) * perWidth
    // The share of the sample that changes sides when the power of either site there falls by 2.
    const flow = nearness * perWidth
    const growth = flow * <f32>load<f64>(moments + MOMENTS * i)
    let pairs = f64x2.splat(0)
    for (let k: usize = 0; k < MOMENTS; k += 16) {
      const slopes = f64x2.sub(v128.load(shapeSlopes + MOMENTS * a + k), v128.load(shapeSlopes + MOMENTS * b + k))
      pairs = f64x2.add(pairs, f64x2.mul(slopes, v128.load(moments + MOMENTS * i + k)))
    }
    const shape = flow * <f32>(f64x2.extract_lane(pairs, 0) + f64x2.extract_lane(pairs, 1))
    for (let side = 0; side < 2; side++) {
      const cell = side ? b : a, other = side ? a : b, row = rows + ROW * cell
      const lever = f32x4.replace_lane(f32x4.sub(v128.load(points + POINT * i), siteOf(cell)), 3, 0.5)
      const otherError = load<f32>(sizes + 8 * other, 4)
      addScaled(row, lever, growth * (load<f32>(sizes + 8 * cell) - load<f32>(sizes + 8 * other)))
      addScaled(row + 16, lever, side ? -shape : shape)
      addScaled(row + 32, lever, growth * (load<f32>(sizes + 8 * cell, 4) - otherError))
      addScaled(row + 48, lever, growth)
      addScaled(row + 64, v128.load(lastMoves + POINT * other), area)
      addScaled(row + 80, f32x4(otherError, 1, nearness, 0), area)
    }
  }
}

/** For each site alone moved by its `shifts`: lists its neighbours, and the moments it would take from each. */
export function sumTransfers(shifts: usize, neighbours: usize, transfers: usize): void {
  for (let i: usize = 0; i < samples; i++) {
    const a = load<usize>(owners + 4 * i), b = load<usize>(rivals + 4 * i)
    const point = v128.load(points + POINT * i), share = load<f32>(shares + 4 * i)
    for (let side = 0; side < 2 && a != b; side++) {
      const cell = side ? b : a, other = side ? a : b
      const site = f32x4.add(siteOf(cell), v128.load(shifts + POINT * cell))
      const between = f32x4.sub(site, siteOf(other))
      const gap = powerAt(point, siteOf(other)) - powerAt(point, site)
      const inside = gap / (2 * sqrt(dot(between, between)) * f32x4.extract_lane(point, 3))
      const gained = max<f32>(0, min<f32>(1, 0.5 + inside)) - (side ? 1 - share : share)
      if (!(abs(gained) > 0)) continue
      const slot = slotOf(neighbours, cell, other)
      addMoments(transfers + MOMENTS * slot, i, gained)
    }
  }
}

/** Lists each cell's neighbours, and the area of the face that it shares with each. */
export function sumContacts(neighbours: usize, areas: usize): void {
  for (let i: usize = 0; i < samples; i++) {
    if (load<f32>(shares + 4 * i) == 1) continue
    const a = load<usize>(owners + 4 * i), b = load<usize>(rivals + 4 * i)
    const area = <f32>load<f64>(moments + MOMENTS * i, 8) / load<f32>(points + POINT * i, 12)
    const ofA = areas + 4 * slotOf(neighbours, a, b), ofB = areas + 4 * slotOf(neighbours, b, a)
    store<f32>(ofA, load<f32>(ofA) + area)
    store<f32>(ofB, load<f32>(ofB) + area)
  }
}

/**
 * Finds `other`, or else a free place for it, in a cell's list of neighbours. The list holds their numbers plus 1.
 * Those that find it full share its last place, which names none of them.
 */
@inline function slotOf(neighbours: usize, cell: usize, other: usize): usize {
  let slot = SLOTS * cell
  for (; slot < SLOTS * (cell + 1) - 1; slot++) {
    const listed = load<usize>(neighbours + 4 * slot)
    if (listed == 0) store<usize>(neighbours + 4 * slot, other + 1)
    if (listed == 0 || listed == other + 1) break
  }
  return slot
}

@inline function siteOf(site: usize): v128 {
  return v128.load(sites + POINT * site)
}

/** One coordinate of four samples in a row. */
@inline function acrossFour(first: usize, offset: usize): v128 {
  const at = points + POINT * first + offset
  return f32x4(load<f32>(at), load<f32>(at, 16), load<f32>(at, 32), load<f32>(at, 48))
}

@inline function squaredDistances(x: v128, y: v128, z: v128, toX: v128, toY: v128, toZ: v128): v128 {
  const dx = f32x4.sub(x, toX), dy = f32x4.sub(y, toY), dz = f32x4.sub(z, toZ)
  return f32x4.add(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.mul(dz, dz))
}

/** Of the first three lanes. */
@inline function dot(a: v128, b: v128): f32 {
  const products = f32x4.mul(a, b)
  return f32x4.extract_lane(products, 0) + f32x4.extract_lane(products, 1) + f32x4.extract_lane(products, 2)
}

@inline function powerAt(point: v128, site: v128): f32 {
  const offset = f32x4.sub(point, site)
  return dot(offset, offset) - f32x4.extract_lane(site, 3)
}

@inline function addScaled(to: usize, values: v128, factor: f32): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(values, f32x4.splat(factor))))
}

@inline function addMoments(to: usize, sample: usize, share: f64): void {
  for (let k: usize = 0; k < MOMENTS; k += 16) {
    const added = f64x2.mul(v128.load(moments + MOMENTS * sample + k), f64x2.splat(share))
    v128.store(to + k, f64x2.add(v128.load(to + k), added))
  }
}
