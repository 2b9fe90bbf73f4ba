import { lazy, Suspense, type ReactNode } from 'react'
import type { Document } from '../document/document.ts'
import { EmptyState } from '../ui/index.ts'

const JsonEditor = lazy(async () => {
  const { JsonEditor } = await import('./monaco/json-editor.tsx')
  // Monaco would fetch this only once the text is shown, and the first keys would get no brackets or completion.
  // @ts-expect-error -- It ships without types.
  await import('monaco-editor/languages/features/json/jsonMode')
  return { default: JsonEditor }
})

/** A document as JSON in Monaco, live in both directions. It fills whatever holds it, and loads on first use. */
export function JsonView({ document }: { document: Document }): ReactNode {
  return (
    <Suspense fallback={<EmptyState title="Loading…" />}>
      <JsonEditor document={document} />
    </Suspense>
  )
}
