const BINDINGS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  swing: ['Space'],
  dash: ['ShiftLeft', 'ShiftRight'],
  restart: ['KeyR'],
}

const held = new Set<string>()
/** So that a tap between two steps is not lost. */
const tapped = new Set<string>()

addEventListener('keydown', ({ code }) => [held, tapped].forEach((keys) => keys.add(code)))
addEventListener('keyup', ({ code }) => held.delete(code))
addEventListener('blur', () => held.clear())

export function isDown(action: keyof typeof BINDINGS): number {
  return Number(BINDINGS[action].some((code) => held.has(code) || tapped.has(code)))
}

export function isPlayKeyDown(): boolean {
  return (['up', 'left', 'down', 'right', 'swing', 'dash'] as const).some(isDown)
}

/** Call after each step. */
export function forgetTaps(): void {
  tapped.clear()
}
