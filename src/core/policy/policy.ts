import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import type { PolicyHeader } from '../formats/policy.ts'
import { taughtSchema } from '../formats/taught.ts'
import type { Network } from './network.ts'

/** Plain data, which can be sent to a worker. It is never changed in place. */
export interface Policy extends Pick<PolicyHeader, 'recipe' | 'training' | 'scores' | 'taught'> {
  network: Network
}

/** Of everything that decides where a policy puts sites and cracks, whichever kind of file it came from. */
export function policyHash({ network, recipe, taught }: Policy): string {
  const hash = sha256.create()
  hash.update(new TextEncoder().encode(JSON.stringify([recipe.reward, recipe.shape, recipe.environment.steps])))
  for (const floats of arraysOf(network)) hash.update(new Uint8Array(floats.slice().buffer))
  if (taught) hash.update(new TextEncoder().encode(JSON.stringify(taughtSchema.parse(taught))))
  return bytesToHex(hash.digest()).slice(0, 16)
}

export function arraysOf({ mean, deviation, layers }: Network): Float32Array[] {
  return [mean, deviation, ...layers.flatMap(({ weights, biases }) => [weights, biases])]
}
