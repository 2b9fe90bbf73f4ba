import { basename } from 'node:path'
import { count, figure, printable, printError, printJson, printText, printWarning } from '../output.ts'
import type { Outcome } from './job.ts'

/** Tells the user of each input as it ends, and of all of them at the end. */
export class Report {
  private finished = 0
  private readonly total: number
  private readonly json: boolean

  constructor(total: number, json: boolean) {
    this.total = total
    this.json = json
  }

  /** A line that the next one replaces. A log file gets none. */
  status(text: string): void {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${printable(text).slice(0, process.stderr.columns - 1 || 79)}`)
  }

  add(outcome: Outcome): void {
    const { input } = outcome
    const isBatch = this.total > 1
    this.status('')
    if (isBatch) process.stderr.write(`[${++this.finished}/${this.total}] ${printable(input)}\n`)
    if ('error' in outcome) return printError(naming(input, outcome.error))
    for (const warning of outcome.warnings) printWarning(naming(input, warning))
    for (const { file, fragments, mass } of this.json ? [] : outcome.presets) {
      printText(`${file}: ${count(fragments, 'fragment')}, ${figure(mass)} kg`)
    }
    if (!this.json && outcome.removed.length > 0)
      printText(`Removed from the earlier export: ${outcome.removed.map((path) => basename(path)).join(', ')}`)
  }

  /** `outcomes` are in the order of the inputs. */
  finish(outcomes: Outcome[]): void {
    const failures = outcomes.filter((outcome) => 'error' in outcome)
    const exported = outcomes.length - failures.length
    if (this.json) printJson({ exported, failed: failures.length, results: outcomes })
    if (this.total === 1) return
    const failed = failures.length > 0 ? ` Failed: ${failures.map(({ input }) => input).join(', ')}` : ''
    process.stderr.write(`Exported ${exported} of ${this.total}.${printable(failed)}\n`)
  }
}

const naming = (input: string, message: string): string =>
  message.includes(basename(input)) ? message : `${input}: ${message}`
