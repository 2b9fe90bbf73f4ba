import type { Project } from '../core/formats/project.ts'
import type { Policy } from '../core/policy/policy.ts'
import { readInput } from '../node/read-files.ts'

/** What a flag names: a bare word is a bundled policy, and anything else is a file. */
export function policyNamed(text: string): Project['policy'] {
  return /^[\w-]+$/.test(text) ? { bundled: text } : { file: text }
}

export async function loadPolicy({ bundled, file }: Project['policy']): Promise<Policy> {
  if (file === undefined) return (await import('../core/policy/bundled.ts')).loadBundledPolicy(bundled)
  return (await import('../core/policy/policy-file.ts')).readPolicy(file, await readInput(file))
}
