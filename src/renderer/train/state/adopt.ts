import { readPolicy } from '../../../core/policy/policy-file.ts'
import { policyHash } from '../../../core/policy/policy.ts'
import { join } from '../../../shared/paths.ts'
import type { Training } from './training.ts'

/** Makes the trained policy the project's, in one undo step. If it has no file, it gets a new one beside the project. */
export async function adoptPolicy(training: Training): Promise<void> {
  const { editor, trained } = training
  const saved = trained.place.file?.path
  const isOnDisk = saved !== undefined && !trained.isUnsaved && (await holdsTrained(training, saved))
  const path = isOnDisk ? saved : await freePath(training)
  if (!isOnDisk && !(await trained.saveTo(path))) return
  await editor.project.link('policy', path, ({ settings }) => {
    settings.method = 'policy'
    // A look that is named would hide the one that was taught.
    if (trained.policy.value!.taught) delete settings.look
  })
}

/** The file may have been moved or replaced since. */
async function holdsTrained({ editor, trained }: Training, path: string): Promise<boolean> {
  try {
    return policyHash(readPolicy(path, await editor.host.read(path))) === trained.hash.value
  } catch {
    return false
  }
}

/** Never an earlier policy's file, which another project, or an undo of this one, may need. */
async function freePath({ editor, trained: { place, kind } }: Training): Promise<string> {
  for (let number = 1; ; number++) {
    const path = join(editor.project.workFolder, `${place.name}${number > 1 ? `-${number}` : ''}${kind.suffix}`)
    if ((await editor.host.stamp(path)) === undefined) return path
  }
}
