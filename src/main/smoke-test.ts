import { app, type BrowserWindow } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import { SMOKE_PROBE, type SmokeState } from '../shared/smoke-probe.ts'

const TIME_LIMIT_MS = 120_000
const POLL_MS = 250

/** Exits with 0 once the sample is broken on screen, which takes the protocol, the bridge and the workers. */
export async function runSmokeTest({ webContents: page }: BrowserWindow): Promise<void> {
  let fault: string | undefined
  page.on('render-process-gone', (_event, { reason }) => (fault = `the page crashed (${reason})`))
  page.on('preload-error', (_event, _path, error) => (fault = `the preload script failed (${error.message})`))
  const deadline = setTimeout(() => finish(1, 'failed: the sample was not broken in time'), TIME_LIMIT_MS)

  function finish(code: number, outcome: string): void {
    clearTimeout(deadline)
    console.log(`Smoke test ${outcome}.`)
    app.exit(code)
  }

  for (;;) {
    const state: SmokeState = await page.executeJavaScript(SMOKE_PROBE)
    fault ??= state.alert
    if (fault) return finish(1, `failed: ${fault}`)
    if (state.fragments) return finish(0, `passed: the sample broke into ${state.fragments} fragments`)
    await sleep(POLL_MS)
  }
}
