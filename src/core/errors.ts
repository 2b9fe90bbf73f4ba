/** Something the user supplied can't be used. The message gives the cause and the remedy, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError'
}
