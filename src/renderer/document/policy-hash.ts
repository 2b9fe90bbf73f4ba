import { produce } from 'immer'
import type { Project } from '../../core/formats/project.ts'
import { loadBundledPolicy } from '../../core/policy/bundled.ts'
import { readPolicy } from '../../core/policy/policy-file.ts'
import { policyHash } from '../../core/policy/policy.ts'
import type { OpenFile } from './open-file.ts'

/** A change that records the hash of `current`'s policy in any project that names that same policy. */
export async function policyHashRecorder(current: Project, file?: OpenFile): Promise<(project: Project) => Project> {
  const wanted = current.policy
  // A policy that can't be loaded must not stop a save.
  const hash = await hashOf(wanted, file).catch(() => undefined)
  return (project) =>
    produce(project, ({ policy }) => {
      if (hash && policy.file === wanted.file && policy.bundled === wanted.bundled) policy.hash = hash
    })
}

async function hashOf(policy: Project['policy'], file: OpenFile | undefined): Promise<string | undefined> {
  if (policy.file === undefined) return policyHash(await loadBundledPolicy(policy.bundled))
  return file && policyHash(readPolicy(file.name, file.bytes))
}
