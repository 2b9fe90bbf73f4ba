import { CircleAlert, CircleCheck } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react'
import { formatJson } from '../../../core/formats/parse.ts'
import type { JsonViewProps } from '../json-view.tsx'
import { focusedJsonEditor } from '../text-focus.ts'
import { checkText, type Fault } from './check-text.ts'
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

export function JsonEditor({ label, schema, value, onChange }: JsonViewProps<unknown>): ReactNode {
  const container = useRef<HTMLDivElement>(null)
  const show = useRef<(text: string) => void>(undefined)
  const [fault, setFault] = useState<string>()
  const report = useEffectEvent(onChange)
  const currentText = useEffectEvent(() => formatJson(value))

  useEffect(() => {
    /** The value that the text last stood for. While that is the value, the designer's own layout is left alone. */
    let agreed = currentText()
    let pause: number | undefined
    const model = createJsonModel(agreed, schema)
    const editor = monaco.editor.create(container.current!, { ...OPTIONS, model, ariaLabel: label })

    function mark(faults: Fault[]): void {
      const markers = faults.map(({ message, offset, length }) => ({
        ...monaco.Range.fromPositions(model.getPositionAt(offset), model.getPositionAt(offset + length)),
        severity: monaco.MarkerSeverity.Error,
        message,
      }))
      monaco.editor.setModelMarkers(model, 'schema', markers)
      setFault(markers[0] && `Line ${markers[0].startLineNumber}: ${markers[0].message}`)
    }

    function apply(): void {
      if (pause === undefined) return
      clearTimeout(pause)
      pause = undefined
      const checked = checkText(model.getValue(), schema)
      mark(checked.faults)
      if (checked.faults.length > 0 || formatJson(checked.value) === agreed) return
      agreed = formatJson(checked.value)
      report(checked.value)
    }

    model.onDidChangeContent(({ isFlush }) => {
      clearTimeout(pause)
      pause = isFlush ? undefined : window.setTimeout(apply, TYPING_PAUSE_MS)
    })
    // Shortcuts such as Save must see what has just been typed.
    editor.onKeyDown((event) => (event.ctrlKey || event.metaKey) && apply())
    editor.onDidFocusEditorText(() => {
      focusedJsonEditor.current = {
        undo: () => editor.trigger('menu', 'undo', null),
        redo: () => editor.trigger('menu', 'redo', null),
      }
    })
    editor.onDidBlurEditorText(() => {
      focusedJsonEditor.current = undefined
      apply()
    })

    show.current = (text) => {
      if (text === agreed) return
      agreed = text
      const view = editor.saveViewState()
      model.setValue(text)
      editor.restoreViewState(view)
      mark([])
    }
    return () => {
      apply()
      focusedJsonEditor.current = undefined
      editor.dispose()
      model.dispose()
    }
  }, [label, schema])

  useEffect(() => show.current?.(formatJson(value)), [value])

  return (
    <div className="json-view">
      <div ref={container} className="json-view-text" />
      <p className={fault ? 'json-view-state fault' : 'json-view-state'} role="status" aria-label={`${label} state`}>
        {fault ? <CircleAlert aria-hidden /> : <CircleCheck aria-hidden />}
        {fault ? `Not applied. ${fault}` : 'Valid. Edits apply as you type.'}
      </p>
    </div>
  )
}
