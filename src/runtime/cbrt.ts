/** The cube root of a number above 0, from square roots alone: `Math.cbrt` differs between JavaScript engines. */
export function cbrt(x: number): number {
  // A third is a quarter, plus a sixteenth, and so on.
  let [root, factor] = [1, x]
  for (let term = 0; term < 32; term++) root *= factor = Math.sqrt(Math.sqrt(factor))
  return root
}
