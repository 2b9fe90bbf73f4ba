/** Numbers the undo steps of all documents in one order. Edits that get the same number are one step. */
export class Gestures {
  private count = 0
  private current?: number

  /** Starts a drag or a stroke: every edit until `end` is one undo step. */
  begin(): void {
    this.current = ++this.count
  }

  end(): void {
    this.current = undefined
  }

  /** Makes all that `act` does one undo step. */
  asOne(act: () => void): void {
    this.begin()
    try {
      act()
    } finally {
      this.end()
    }
  }

  /** The number of an edit that is made now. */
  step(): number {
    return this.current ?? ++this.count
  }
}
