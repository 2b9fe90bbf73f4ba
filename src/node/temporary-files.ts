import { createHash, randomUUID } from 'node:crypto'
import { readdir, rm, stat } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { isRunning } from './processes.ts'

const THIS_COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8)
/** Release 1 named no writer. */
const NAME = /^\.(?:([\da-f]{8})-(\d+)-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.tmp(?:\.old)?$/
const LONGEST_WRITE_MS = 10 * 60_000

/** Names its writer, so that a later one can tell whether it is still needed. */
export function temporaryIn(folder: string): string {
  return join(folder, `.${THIS_COMPUTER}-${process.pid}-${randomUUID()}.tmp`)
}

/** Removes what interrupted writes have left in a folder. Never fails: the next write tries again. */
export async function removeAbandoned(folder: string): Promise<void> {
  async function remove(name: string): Promise<void> {
    const [, computer, pid] = NAME.exec(name)!
    const { mtimeMs, ctimeMs } = await stat(join(folder, name))
    // A backup has the modification time of the file that it was.
    const isOld = (computer ? ctimeMs : mtimeMs) < Date.now() - LONGEST_WRITE_MS
    if (isOld || (computer === THIS_COMPUTER && !isRunning(Number(pid)))) await rm(join(folder, name))
  }
  const names = await readdir(folder).catch(() => [])
  await Promise.allSettled(names.filter((name) => NAME.test(name)).map(remove))
}
