import * as monaco from 'monaco-editor/editor'
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import 'monaco-editor/features/register.all'
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker'
import { jsonDefaults } from 'monaco-editor/languages/features/json/register'
import { z } from 'zod'

self.MonacoEnvironment = { getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) }

monaco.editor.defineTheme('shardwright', {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'string.key.json', foreground: 'a9c4e4' },
    { token: 'string.value.json', foreground: 'b5cf9c' },
    { token: 'number', foreground: 'f2b872' },
    { token: 'keyword.json', foreground: 'cfa8e8' },
  ],
  colors: {
    'editor.background': '#17191d',
    'editorLineNumber.foreground': '#858c98',
    'editorWidget.background': '#2b2e35',
  },
})

let modelCount = 0

/** A text model that has completion and hover help from `schema`, until it is disposed. */
export function createJsonModel(text: string, schema: z.ZodType): monaco.editor.ITextModel {
  const uri = `inmemory://shardwright/${modelCount++}.json`
  const jsonSchema = z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' })
  const others = (): NonNullable<typeof jsonDefaults.diagnosticsOptions.schemas> =>
    jsonDefaults.diagnosticsOptions.schemas?.filter(({ fileMatch }) => fileMatch?.[0] !== uri) ?? []
  // Errors come from the schema itself, which checks more than its JSON form can say.
  const options = { validate: false, enableSchemaRequest: false }
  jsonDefaults.setDiagnosticsOptions({
    ...options,
    schemas: [...others(), { uri: `${uri}.schema`, fileMatch: [uri], schema: jsonSchema }],
  })
  const model = monaco.editor.createModel(text, 'json', monaco.Uri.parse(uri))
  model.updateOptions({
    tabSize: 2,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  })
  model.onWillDispose(() => jsonDefaults.setDiagnosticsOptions({ ...options, schemas: others() }))
  return model
}

export { monaco }
