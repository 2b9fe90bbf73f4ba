import { basename, dirname, resolve } from 'node:path'
import { extensionOf } from '../../core/import/mesh-formats.ts'
import type { Job } from './job.ts'

/** Windows and macOS would take two such names for one. */
const keyOf = (folder: string, name: string): string => resolve(folder, name).normalize().toLowerCase()

/** Renames jobs that would write the same files, by what tells their inputs apart: wall-obj and wall-fbx. */
export function separateNames(jobs: Job[]): void {
  const rivals = new Map<string, Job[]>()
  for (const job of jobs) {
    const key = keyOf(job.folder, job.name)
    rivals.set(key, [...(rivals.get(key) ?? []), job])
  }
  const taken = new Set(rivals.keys())
  for (const group of [...rivals.values()].filter(({ length }) => length > 1)) {
    const marks = [(input: string) => extensionOf(input), (input: string) => basename(dirname(resolve(input)))]
      .map((mark) => group.map(({ input }) => mark(input)))
      .find((list) => new Set(list).size === group.length)
    group.forEach((job, i) => {
      let name = `${job.name}-${marks?.[i] ?? i + 1}`
      while (taken.has(keyOf(job.folder, name))) name += '_'
      taken.add(keyOf(job.folder, name))
      job.warnings.push(`Another input is also named ${job.name}, so this one is exported as ${name}.`)
      job.name = name
    })
  }
}
