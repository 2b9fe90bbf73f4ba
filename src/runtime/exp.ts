const LN2_HIGH = 0.6931471803691238
const LN2_LOW = 1.9082149292705877e-10

/** e^x from arithmetic alone: `Math.exp` differs in its last bit from one JavaScript engine to the next. */
export function exp(x: number): number {
  if (x < -745) return 0
  if (x > 710) return Infinity
  const halvings = Math.floor(x / Math.LN2 + 0.5)
  const rest = x - halvings * LN2_HIGH - halvings * LN2_LOW
  let result = 1
  for (let term = 13; term > 0; term--) result = 1 + (result * rest) / term
  let factor = halvings < 0 ? 0.5 : 2
  for (let bits = Math.abs(halvings); bits > 0; bits >>= 1, factor *= factor) if (bits & 1) result *= factor
  return result
}
