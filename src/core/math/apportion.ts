/** Whole numbers that add up to `total`, each as near its share as it can be, and none below its least. */
export function apportion(total: number, shares: number[], least: number[]): number[] {
  const counts = shares.map((share, i) => Math.max(least[i], Math.round(share)))
  for (let left = total - counts.reduce((a, b) => a + b, 0); left !== 0; left -= Math.sign(left)) {
    const claims = counts.map((count, i) =>
      left > 0 ? shares[i] - count : count > least[i] ? count - shares[i] : -Infinity,
    )
    counts[claims.indexOf(Math.max(...claims))] += Math.sign(left)
  }
  return counts
}
