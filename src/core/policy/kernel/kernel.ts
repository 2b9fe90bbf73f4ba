import { fromBase64 } from '../../collections/base64.ts'
import { KERNEL_BASE64 } from './compiled.ts'

/** The functions of the .as files beside this one. Their arguments are byte addresses and sizes. */
export type Kernel = { memory: WebAssembly.Memory } & Record<
  | 'multiply'
  | 'swish'
  | 'multiplyEach'
  | 'place'
  | 'shareOut'
  | 'joinIslands'
  | 'sumCells'
  | 'sumFaces'
  | 'sumContacts'
  | 'sumTransfers',
  (...addressesAndSizes: number[]) => void
>

let compiled: WebAssembly.Module | undefined

/** An instance with an empty memory of its own. */
export function startKernel(): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(KERNEL_BASE64))
  return new WebAssembly.Instance(compiled).exports as unknown as Kernel
}

export function ensureMemory({ memory }: Kernel, bytes: number): void {
  const lacking = bytes - memory.buffer.byteLength
  if (lacking > 0) memory.grow(Math.ceil(lacking / 65536))
}
