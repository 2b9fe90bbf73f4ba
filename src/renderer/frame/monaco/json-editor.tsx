import { CircleAlert, CircleCheck } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { formatJson } from '../../../core/formats/parse.ts'
import type { Fault } from '../../../core/formats/check-text.ts'
import type { Document } from '../../document/document.ts'
import { watch } from '../../shell/watch.ts'
import { useValue } from '../../ui/index.ts'
import { COMMIT_TYPING } from '../../ui/text-focus.ts'
import { createJsonModel, monaco } from './setup.ts'

/** Long enough that typing 500 doesn't first ask for 5 and 50. */
const TYPING_PAUSE_MS = 350

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  theme: 'shardwright',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  unicodeHighlight: { ambiguousCharacters: false },
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  padding: { top: 8 },
  fontSize: 12,
  lineNumbersMinChars: 3,
  scrollBeyondLastLine: false,
  renderFinalNewline: 'on',
  links: false,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true },
}

const NO_FAULTS: Fault[] = []

export function JsonEditor({ document }: { document: Document }): ReactNode {
  const container = useRef<HTMLDivElement>(null)
  const [fault] = useValue(() => faultsOf(document))

  useEffect(() => {
    const model = createJsonModel('', document.kind.schema)
    const editor = monaco.editor.create(container.current!, { ...OPTIONS, model, ariaLabel: 'JSON' })
    let pause: number | undefined
    /** While the document takes in this view's own text, the designer's layout is left alone. */
    let givings = 0

    async function give(): Promise<void> {
      if (pause === undefined) return
      clearTimeout(pause)
      pause = undefined
      givings++
      await document.type(model.getValue())
      givings--
    }

    function show(text: string): void {
      if (givings > 0 || text === model.getValue()) return
      const view = editor.saveViewState()
      model.setValue(text)
      editor.restoreViewState(view)
    }

    function mark(faults: Fault[]): void {
      const markers = faults.map(({ message, offset, length }) => ({
        ...monaco.Range.fromPositions(model.getPositionAt(offset), model.getPositionAt(offset + length)),
        severity: monaco.MarkerSeverity.Error,
        message,
      }))
      monaco.editor.setModelMarkers(model, 'schema', markers)
    }

    model.onDidChangeContent(({ isFlush }) => {
      clearTimeout(pause)
      pause = isFlush ? undefined : window.setTimeout(give, TYPING_PAUSE_MS)
    })
    // Shortcuts such as Save must see what has just been typed.
    editor.onKeyDown((event) => (event.ctrlKey || event.metaKey) && give())
    editor.onDidBlurEditorText(give)
    const listening = new AbortController()
    const { signal } = listening
    addEventListener(COMMIT_TYPING, give, { signal })
    for (const action of ['undo', 'redo']) {
      container.current!.addEventListener(action, () => editor.trigger('menu', action, null), { signal })
    }
    const watches = [
      watch(() => document.typed ?? formatJson(document.value), show),
      watch(() => faultsOf(document), mark),
    ]
    return () => {
      void give()
      listening.abort()
      for (const stop of watches) stop()
      editor.dispose()
      model.dispose()
    }
  }, [document])

  return (
    <div className="json-view">
      <div ref={container} className="json-view-text" />
      <p className={fault ? 'json-view-state fault' : 'json-view-state'} role="status" aria-label="JSON state">
        {fault ? <CircleAlert aria-hidden /> : <CircleCheck aria-hidden />}
        {fault ? `Not applied. Line ${fault.line}: ${fault.message}` : 'Valid. Edits apply as you type.'}
      </p>
    </div>
  )
}

function faultsOf(document: Document): Fault[] {
  return document.typed === undefined ? NO_FAULTS : document.faults.value
}
