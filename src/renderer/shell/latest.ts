/** How long stale work may go on after the last request, in milliseconds. Stopping costs a worker its warm caches. */
const PATIENCE = 1500

/**
 * Returns a function that asks for `work`, which must not reject, to be done again. Requests made while it runs
 * become one more run, so a drag shows each result that there is time for, and always the last.
 */
export function latestOnly(work: () => Promise<void>, stop: () => void): () => void {
  let [isRunning, isStale] = [false, false]
  let timer: ReturnType<typeof setTimeout> | undefined

  async function catchUp(): Promise<void> {
    isRunning = true
    while (isStale) {
      isStale = false
      await work()
      clearTimeout(timer)
    }
    isRunning = false
  }

  return () => {
    isStale = true
    clearTimeout(timer)
    if (isRunning) timer = setTimeout(stop, PATIENCE)
    else void catchUp()
  }
}
