import { Braces, Redo2, Save, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Document } from '../document/document.ts'
import { IconButton, Separator, Tooltip, useValue } from '../ui/index.ts'
import { useEditor } from './context.ts'

/** The shown workspace's documents, and what can be done to them. */
export function DocumentBar(): ReactNode {
  const editor = useEditor()
  const documents = useValue(() => editor.workspace.state.documents)
  const save = useValue(() => editor.commands.value.find(({ id }) => id === 'save')!.label)
  const canUndo = useValue(() => editor.nextToTravel('past').length > 0)
  const canRedo = useValue(() => editor.nextToTravel('future').length > 0)
  const showsJson = useValue(editor.showsJson)
  return (
    <>
      {documents.map((document) => (
        <DocumentName key={document.kind.format} document={document} isAlone={documents.length === 1} />
      ))}
      <Separator />
      <IconButton
        icon={Undo2}
        label="Undo"
        shortcut="Mod+Z"
        disabled={!canUndo}
        onClick={() => editor.travel('past')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        shortcut="Mod+Shift+Z"
        disabled={!canRedo}
        onClick={() => editor.travel('future')}
      />
      <IconButton icon={Save} label={save} shortcut="Mod+S" onClick={() => editor.run('save')} />
      <IconButton
        icon={Braces}
        label="JSON view"
        shortcut="Mod+J"
        pressed={showsJson}
        onClick={() => editor.run('JSON view')}
      />
    </>
  )
}

function DocumentName({ document, isAlone }: { document: Document; isAlone: boolean }): ReactNode {
  const editor = useEditor()
  const { name, file, origin } = useValue(() => document.place)
  const exists = useValue(() => document.exists)
  const isUnsaved = useValue(() => document.isUnsaved)
  const isCurrent = useValue(() => editor.document === document)
  const { noun } = document.kind
  if (!exists) return null
  const isSample = origin !== undefined && editor.session.info.value.samples.includes(origin)
  const note = isSample ? 'sample' : !isAlone && noun
  const Name = isAlone ? 'span' : 'button'
  return (
    <>
      <Tooltip label={name} tip={file?.path ?? `This ${noun} has no file yet.`}>
        <Name
          className="document-name"
          {...(!isAlone && { 'aria-pressed': isCurrent, onClick: () => editor.reveal(document) })}
        >
          <span>{name}</span> {note && <small>{note}</small>}
        </Name>
      </Tooltip>
      {isUnsaved && <span className="unsaved-mark" role="img" aria-label="Unsaved changes" />}
    </>
  )
}
