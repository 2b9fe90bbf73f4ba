import { readFileSync } from 'node:fs'

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

export async function timed<Result>(job: () => Result | Promise<Result>): Promise<{ result: Result; ms: number }> {
  const start = performance.now()
  const result = await job()
  return { result, ms: performance.now() - start }
}

/** The median time of a job, in ms, over as many runs as fit in `budget` ms after a warm-up as long. One at least. */
export function warmTime(job: () => unknown, budget = 1500): number {
  const runs = (): number[] => {
    const times: number[] = []
    for (const end = performance.now() + budget; times.length === 0 || performance.now() < end;) {
      const start = performance.now()
      job()
      times.push(performance.now() - start)
    }
    return times
  }
  runs()
  return median(runs())
}

/** This process's largest resident size so far. On Linux, `maxRSS` would be its parent's if that is larger. */
export function peakMegabytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]) / 1024
}

/** Prints a Markdown table under a heading. Numbers get three significant digits, or all of their whole part. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const cell = (value: string | number): string =>
    typeof value === 'string' ? value : String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)))
  const header = Object.keys(rows[0])
  const lines = [header, header.map(() => '---'), ...rows.map((row) => Object.values(row).map(cell))]
  console.log(`### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`)
}
