// Writes the JSON Schemas, and the runtime's dependency-free types, from the definitions in src/core/formats.
import { writeFile } from 'node:fs/promises'
import { generatedFiles } from './generated-files.ts'

for (const [path, text] of await generatedFiles()) await writeFile(path, text)
