let gesture: object | undefined

/** Starts a drag or stroke: every edit until `endGesture` is one undo step. */
export function beginGesture(): void {
  gesture = {}
}

export function endGesture(): void {
  gesture = undefined
}

/** A token for the gesture under way, if there is one. */
export function currentGesture(): object | undefined {
  return gesture
}
