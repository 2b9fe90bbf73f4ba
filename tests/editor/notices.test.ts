import { expect, onTestFinished, test, vi } from 'vitest'
import { Notices } from '../../src/renderer/shell/notices.ts'

test('an offer outlasts plain news, and a warning with a remedy stays', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const notices = new Notices()
  const action = { label: 'Do it', run() {} }
  notices.info('news')
  notices.info('offer', action)
  notices.warn('remedy', action)
  const after = (seconds) => (vi.advanceTimersByTime(1000 * seconds), notices.shown.value.map(({ text }) => text))
  expect(after(15)).toEqual(['offer', 'remedy'])
  expect(after(600)).toEqual(['remedy'])
})
