import { downloadArtifact, initializeProxy, type Progress } from '@electron/get'
import { SingleBar } from 'cli-progress'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A slow line may take as long as it needs. A silent one is given up. */
const SILENCE_LIMIT_MS = 60_000

/**
 * Puts Electron's binary into its package's folder, or throws with the cause. The package's own installer is silent
 * for half a minute and ignores proxies, so the archive is first fetched into the cache, where that finds it.
 */
export async function downloadElectron(folder: string): Promise<void> {
  const read = <Value>(name: string): Value => JSON.parse(readFileSync(join(folder, name), 'utf8'))
  const { version } = read<{ version: string }>('package.json')
  const format = `Downloading Electron ${version} {bar} {value} of {total} MB`
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 })
  const stop = new AbortController()
  const silence = setTimeout(() => stop.abort(new Error('nothing arrived for a minute')), SILENCE_LIMIT_MS)

  async function getProgressCallback({ transferred, total }: Progress): Promise<void> {
    silence.refresh()
    bar.setTotal(Math.ceil((total ?? transferred) / 1e6))
    bar.update(Math.ceil(transferred / 1e6))
  }

  initializeProxy()
  bar.start(0, 0)
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch: process.arch,
      checksums: read('checksums.json'),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: { quiet: true, signal: stop.signal, getProgressCallback },
    })
  } catch (error) {
    throw new Error(causesOf(error).join(': '), { cause: error })
  } finally {
    clearTimeout(silence)
    bar.stop()
  }
  execFileSync(process.execPath, [join(folder, 'install.js')], { stdio: 'pipe' })
}

/** `fetch` says only that it failed. The reason is in its cause, or in the cause of that. */
function causesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return []
  return [error.message.replace(/\.$/, '') || String((error as NodeJS.ErrnoException).code), ...causesOf(error.cause)]
}
