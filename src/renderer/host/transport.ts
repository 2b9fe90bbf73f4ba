import { InputError } from '../../core/errors.ts'
import type { Bridge } from '../../shared/desktop.ts'
import type { Reply } from '../../shared/host.ts'
import { fromForm, toForm } from '../../shared/wire.ts'
import { Unreachable } from '../shell/platform.ts'

/** Present in the Electron app only. */
export const bridge = (window as { shardwright?: Bridge }).shardwright

async function post(method: string, args: unknown[]): Promise<Reply> {
  // The page's own path holds the token.
  const response = await fetch('host', { method: 'POST', body: toForm({ method, args }) }).catch(() => {
    throw new Unreachable('`shardwright edit` has stopped, so this tab can no longer reach files.')
  })
  if (!response.ok) throw new InputError(await response.text())
  return (await fromForm(await response.formData())) as Reply
}

/** A service's method, called across whichever transport serves this page. */
export function remote<Method extends (...args: never[]) => Promise<unknown>>(name: string): Method {
  async function call(...args: unknown[]): Promise<unknown> {
    const reply = await (bridge ? bridge.call(name, args) : post(name, args))
    if (reply.error === undefined) return reply.value
    throw reply.isInputError ? new InputError(reply.error) : new Error(reply.error)
  }
  return call as unknown as Method
}
