import { lazy, Suspense, type ReactNode } from 'react'
import type { z } from 'zod'
import { EmptyState } from './panels.tsx'

export interface JsonViewProps<Value> {
  /** The editor's accessible name. */
  label: string
  /** Gives completion, hover help and inline errors. */
  schema: z.ZodType<Value>
  value: Value
  /** Called only for text that the schema accepts. */
  onChange(value: Value): void
}

const JsonEditor = lazy(async () => {
  const { JsonEditor } = await import('./monaco/json-editor.tsx')
  // Monaco would fetch this only once the text is shown, and the first keys would get no brackets or completion.
  // @ts-expect-error -- It ships without types.
  await import('monaco-editor/languages/features/json/jsonMode')
  return { default: JsonEditor }
})

/** A value as JSON in Monaco, live in both directions. It fills whatever holds it, and loads on first use. */
export function JsonView<Value>(props: JsonViewProps<Value>): ReactNode {
  return (
    <Suspense fallback={<EmptyState title="Loading…" />}>
      <JsonEditor {...(props as JsonViewProps<unknown>)} />
    </Suspense>
  )
}
