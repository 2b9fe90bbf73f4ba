/** A closed, lumpy ball of about `triangles` triangles, as the text of an OBJ file. */
export function boulderObj(triangles: number): string {
  const rings = Math.round(Math.sqrt(triangles / 4))
  const around = 2 * rings
  const lines = ['v 0 1 0', 'v 0 -1 0']
  for (let ring = 1; ring <= rings; ring++) {
    const down = (Math.PI * ring) / (rings + 1)
    for (let step = 0; step < around; step++) {
      const turn = (2 * Math.PI * step) / around
      const [x, y, z] = [Math.sin(down) * Math.cos(turn), Math.cos(down), Math.sin(down) * Math.sin(turn)]
      const radius = 1 + 0.15 * Math.sin(5 * x) * Math.cos(4 * y) + 0.05 * Math.sin(13 * z)
      lines.push(`v ${[x, y, z].map((value) => (radius * value).toFixed(7)).join(' ')}`)
    }
  }
  const at = (ring: number, step: number): number => 3 + ring * around + (step % around)
  for (let step = 0; step < around; step++) {
    lines.push(`f 1 ${at(0, step + 1)} ${at(0, step)}`, `f 2 ${at(rings - 1, step)} ${at(rings - 1, step + 1)}`)
    for (let ring = 1; ring < rings; ring++) {
      const [a, b, c, d] = [at(ring - 1, step), at(ring - 1, step + 1), at(ring, step + 1), at(ring, step)]
      lines.push(`f ${a} ${b} ${c}`, `f ${a} ${c} ${d}`)
    }
  }
  return lines.join('\n')
}
