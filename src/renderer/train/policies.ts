// The trained policy's ways in and out: files, and the project.
import { basename, dirname, join } from 'pathe'
import { InputError } from '../../core/errors.ts'
import { isOnnx, policyOfFile, readPolicy, writePolicy } from '../../core/policy/policy-file.ts'
import { policyHash, type Policy } from '../../core/policy/policy.ts'
import { linkFile, project, workFolder } from '../document/index.ts'
import { LINKS } from '../document/links.ts'
import { host } from '../host/host.ts'
import { ask, beginGesture, endGesture, notify } from '../ui/index.ts'
import { policyFile, type StoredPolicy } from './documents.ts'
import { isUnderWay, useTraining } from './store.ts'

function follow(stored: StoredPolicy | null): void {
  useTraining.setState({ trained: stored ? policyOfFile(policyFile.useState.getState().name, stored) : undefined })
}

export function followPolicyFile(): void {
  policyFile.document.subscribe(follow)
  // A checkpoint may have been recovered before the workspace was first shown.
  follow(policyFile.document.get())
  if (policyFile.document.get()) useTraining.setState({ view: 'comparison' })
}

export function storedForm(policy: Policy): StoredPolicy {
  return JSON.parse(new TextDecoder().decode(writePolicy(policyFile.suffix, policy)))
}

export async function openPolicy(path: string): Promise<boolean> {
  if (isUnderWay(useTraining.getState())) throw new InputError(`Stop training before you open ${basename(path)}.`)
  const policy = readPolicy(basename(path), await host.read(path))
  const name = basename(path).replace(/(\.policy)?\.(json|onnx)$/i, '')
  if (!(await policyFile.start(storedForm(policy), { path, folder: dirname(path), name }))) return false
  useTraining.setState({ ...useTraining.getInitialState(), trained: policy, view: 'comparison' }, true)
  return true
}

export async function choosePolicy(): Promise<void> {
  const { filters } = LINKS.policy
  const path = await host.chooseOpen({ title: 'Open a policy', filters, defaultPath: workFolder() })
  if (path !== undefined) await openPolicy(path)
}

export async function saveOnnx(): Promise<void> {
  const chosen = await host.chooseSave({
    title: 'Save the policy as ONNX',
    defaultPath: join(workFolder(), `${policyFile.useState.getState().name}.onnx`),
    filters: [{ name: 'ONNX models', extensions: ['onnx'] }],
  })
  if (chosen === undefined) return
  const path = isOnnx(chosen) ? chosen : `${chosen}.onnx`
  if (path !== chosen && (await host.stamp(path)) !== undefined) {
    const message = `${basename(path)} already exists.`
    if (!(await ask({ title: 'Replace the file?', message, choices: ['Replace'] }))) return
  }
  const { trained } = useTraining.getState()
  await host.write([{ path, bytes: writePolicy(path, trained!) }])
  if (trained === useTraining.getState().trained) policyFile.useState.setState({ path, unsaved: false })
  notify.info(`Saved ${basename(path)}`)
}

/** Makes the trained policy the project's, in one undo step. If it has no file, it gets a new one beside the project. */
export async function adoptPolicy(): Promise<void> {
  const { name, path: saved, unsaved } = policyFile.useState.getState()
  const isOnDisk = saved !== undefined && !unsaved && (await holdsTrained(saved))
  const path = isOnDisk ? saved : await freePath(name)
  if (!isOnDisk) await policyFile.saveTo(path)
  beginGesture()
  try {
    await linkFile('policy', path)
    project.edit('Choose policy', (draft) => (draft.settings.method = 'policy'))
  } finally {
    endGesture()
  }
}

/** The file may have been moved or replaced since. */
async function holdsTrained(path: string): Promise<boolean> {
  try {
    return policyHash(readPolicy(path, await host.read(path))) === policyHash(useTraining.getState().trained!)
  } catch {
    return false
  }
}

/** Never an earlier policy's file, which another project, or an undo of this one, may need. */
async function freePath(name: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = join(workFolder(), `${name}${number > 1 ? `-${number}` : ''}${policyFile.suffix}`)
    if ((await host.stamp(path)) === undefined) return path
  }
}
