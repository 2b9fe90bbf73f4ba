import { readFile } from 'node:fs/promises'
import { compileString } from 'assemblyscript/asc'

/** The text of a module that holds the network's compiled kernel, so that no bundler or host has a file to find. */
export async function compileKernel(): Promise<string> {
  const source = await readFile('src/core/policy/kernel.as', 'utf8')
  const { binary, stderr } = await compileString(source, { optimizeLevel: 3, runtime: 'stub', enable: ['simd'] })
  if (!binary) throw new Error(stderr.toString())
  const base64 = Buffer.from(binary).toString('base64')
  return `// Compiled by \`npm run schemas\` from kernel.as.\nexport const KERNEL_BASE64: string =\n  '${base64}'\n`
}
