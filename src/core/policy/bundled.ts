import { InputError } from '../errors.ts'
import { validate } from '../formats/parse.ts'
import { policySchema } from '../formats/policy.ts'
import { policyOfFile } from './policy-file.ts'
import type { Policy } from './policy.ts'

const FILES: Record<string, () => Promise<{ default: unknown }>> = {
  default: () => import('../../../resources/policies/default.policy.json'),
  wood: () => import('../../../resources/policies/wood.policy.json'),
  slate: () => import('../../../resources/policies/slate.policy.json'),
}

export const BUNDLED_POLICIES = Object.keys(FILES)

const loaded = new Map<string, Policy>()

/** A policy that ships with Shardwright. Its `recipe` is the one it was trained with. */
export async function loadBundledPolicy(name = 'default'): Promise<Policy> {
  if (!BUNDLED_POLICIES.includes(name)) {
    throw new InputError(`There is no bundled policy named "${name}". Choose from ${BUNDLED_POLICIES.join(', ')}.`)
  }
  if (!loaded.has(name))
    loaded.set(name, policyOfFile(name, validate(name, policySchema, (await FILES[name]()).default)))
  return loaded.get(name)!
}
