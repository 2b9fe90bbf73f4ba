import { compile } from 'json-schema-to-typescript'
import { resolveConfig } from 'prettier'
import { FORMATS, jsonSchemaOf, type FormatName } from '../src/core/formats/index.ts'
import { formatJson } from '../src/core/formats/parse.ts'
import { compileKernel } from './compile-kernel.ts'

/** The formats that games read: the name of each one's type, and its file in src/runtime/formats. */
const RUNTIME_TYPES: [FormatName, type: string, file: string][] = [
  ['fracture', 'Preset', 'preset.ts'],
  ['masses', 'MassTable', 'masses.ts'],
]

/** The text of each generated file, by its path. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>()
  for (const name of Object.keys(FORMATS) as FormatName[]) {
    files.set(`resources/schemas/${name}.schema.json`, formatJson(jsonSchemaOf(name)))
  }
  for (const [name, type, file] of RUNTIME_TYPES) {
    const path = `src/runtime/formats/${file}`
    const text = await compile(jsonSchemaOf(name, 'output'), type, {
      bannerComment: '// Written by `npm run schemas` from src/core/formats.',
      additionalProperties: false,
      style: (await resolveConfig(path)) ?? {},
    })
    files.set(path, text)
  }
  files.set(...(await compileKernel()))
  return files
}
