// The network's arithmetic, in AssemblyScript with 128-bit SIMD.
// Addresses and strides are in bytes. No instruction here is fused or relaxed, so every machine gives the same bits.

/** out = bias + a × b. `a` is read by strides, so it can be transposed. Rows come in fours and columns in eights. */
export function multiply(
  out: usize, bias: usize,
  a: usize, rowStride: usize, stepStride: usize,
  b: usize, rows: i32, steps: i32, columns: i32,
): void {
  const width = <usize>columns << 2
  for (let row = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < width; column += 32) {
      let left0 = v128.load(bias + column), left1 = left0, left2 = left0, left3 = left0
      let right0 = v128.load(bias + column, 16), right1 = right0, right2 = right0, right3 = right0
      let fromA = a + row * rowStride
      let fromB = b + column
      for (let step = 0; step < steps; step++) {
        const left = v128.load(fromB), right = v128.load(fromB, 16)
        let factor = v128.load32_splat(fromA)
        left0 = addProduct(left0, factor, left)
        right0 = addProduct(right0, factor, right)
        factor = v128.load32_splat(fromA + rowStride)
        left1 = addProduct(left1, factor, left)
        right1 = addProduct(right1, factor, right)
        factor = v128.load32_splat(fromA + 2 * rowStride)
        left2 = addProduct(left2, factor, left)
        right2 = addProduct(right2, factor, right)
        factor = v128.load32_splat(fromA + 3 * rowStride)
        left3 = addProduct(left3, factor, left)
        right3 = addProduct(right3, factor, right)
        fromA += stepStride
        fromB += width
      }
      const to = out + row * width + column
      storeEight(to, left0, right0)
      storeEight(to + width, left1, right1)
      storeEight(to + 2 * width, left2, right2)
      storeEight(to + 3 * width, left3, right3)
    }
  }
}

/** Replaces each value x with x · sigmoid(x), and notes the slope there. */
export function swish(values: usize, slopes: usize, count: i32): void {
  const one = f32x4.splat(1)
  for (let at: usize = 0; at < <usize>count << 2; at += 16) {
    const x = v128.load(values + at)
    const sigmoid = f32x4.div(one, f32x4.add(one, exp(f32x4.neg(x))))
    const y = f32x4.mul(x, sigmoid)
    v128.store(values + at, y)
    v128.store(slopes + at, addProduct(sigmoid, y, f32x4.sub(one, sigmoid)))
  }
}

export function multiplyEach(values: usize, factors: usize, count: i32): void {
  for (let at: usize = 0; at < <usize>count << 2; at += 16) {
    v128.store(values + at, f32x4.mul(v128.load(values + at), v128.load(factors + at)))
  }
}

/** A power of two times a short series. The argument is limited to ±30, beyond which a sigmoid is flat. */
@inline function exp(argument: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(argument, f32x4.splat(-30)), f32x4.splat(30))
  const doublings = f32x4.nearest(f32x4.mul(x, f32x4.splat(1.44269504)))
  const rest = addProduct(x, doublings, f32x4.splat(-0.69314718))
  let series = addProduct(f32x4.splat(1.0 / 120), rest, f32x4.splat(1.0 / 720))
  series = addProduct(f32x4.splat(1.0 / 24), rest, series)
  series = addProduct(f32x4.splat(1.0 / 6), rest, series)
  series = addProduct(f32x4.splat(0.5), rest, series)
  series = addProduct(f32x4.splat(1), rest, series)
  series = addProduct(f32x4.splat(1), rest, series)
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(doublings), 23))
}

@inline function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b))
}

@inline function storeEight(to: usize, left: v128, right: v128): void {
  v128.store(to, left)
  v128.store(to, right, 16)
}
