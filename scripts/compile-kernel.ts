import { readFile } from 'node:fs/promises'
import { compileString } from 'assemblyscript/asc'

const FOLDER = 'src/core/policy/kernel'

/** A module that holds the policy's compiled kernel as text, so that no bundler or host has a file to find. */
export async function compileKernel(): Promise<[path: string, text: string]> {
  const sources = await Promise.all(
    ['network', 'cells', 'islands'].map((name) => readFile(`${FOLDER}/${name}.as`, 'utf8')),
  )
  const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'] }
  const { binary, stderr } = await compileString(sources.join('\n'), options)
  if (!binary) throw new Error(stderr.toString())
  const banner = '// Compiled by `npm run schemas` from the .as files beside it.'
  const base64 = Buffer.from(binary).toString('base64')
  return [`${FOLDER}/compiled.ts`, `${banner}\nexport const KERNEL_BASE64: string =\n  '${base64}'\n`]
}
