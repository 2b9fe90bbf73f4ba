import { basename } from 'node:path'
import { counted } from '../../core/counted.ts'
import type { Cost } from '../../core/export/cost.ts'
import { figure, fileSize, printable, printError, printJson, printText, printWarning } from '../output.ts'
import type { Done, Outcome } from './job.ts'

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
    for (const { file, fragments, mass, ...cost } of this.json ? [] : outcome.presets) {
      printText(`${file}: ${counted(fragments, 'fragment')}, ${figure(mass)} kg, ${inWords(cost)}`)
    }
    if (!this.json && outcome.removed.length > 0)
      printText(`Removed from the earlier export: ${outcome.removed.map((path) => basename(path)).join(', ')}`)
  }

  /** `outcomes` are in the order of the inputs. */
  finish(outcomes: Outcome[]): void {
    const failures = outcomes.filter((outcome) => 'error' in outcome)
    const exported = outcomes.length - failures.length
    const total = totalOf(outcomes.filter((outcome) => 'files' in outcome))
    if (this.json) printJson({ exported, failed: failures.length, total, results: outcomes })
    if (this.total === 1) return
    if (!this.json && exported > 0) printText(`In all: ${inWords(total)}`)
    const failed = failures.length > 0 ? ` Failed: ${failures.map(({ input }) => input).join(', ')}` : ''
    process.stderr.write(`Exported ${exported} of ${this.total}.${printable(failed)}\n`)
  }
}

const inWords = ({ triangles, hulls, bytes }: Cost): string =>
  `${counted(triangles, 'triangle')}, ${counted(hulls, 'hull')}, ${fileSize(bytes)}`

/** A file that several props share counts once. */
function totalOf(done: Done[]): Cost {
  const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0)
  const presets = done.flatMap((each) => each.presets)
  const sizes = new Map(done.flatMap(({ files, sizes }) => files.map((file, i) => [file, sizes[i]])))
  return {
    triangles: sum(presets.map(({ triangles }) => triangles)),
    hulls: sum(presets.map(({ hulls }) => hulls)),
    bytes: sum([...sizes.values()]),
  }
}

const naming = (input: string, message: string): string =>
  message.includes(basename(input)) ? message : `${input}: ${message}`
