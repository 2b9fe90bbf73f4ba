import { X } from 'lucide-react'
import { use, type ReactNode } from 'react'
import { IconButton, useValue } from '../ui/index.ts'
import { useEditor, WorkspaceContext } from './context.ts'
import { JsonView } from './json-view.tsx'
import { Pane } from './pane.tsx'

interface WorkspaceLayoutProps {
  /** Above the viewport. */
  toolbar?: ReactNode
  /** Lists and reports. The JSON view takes its place when it is shown. */
  left?: ReactNode
  /** Properties. */
  right?: ReactNode
  /** Under the viewport. */
  bottom?: ReactNode
  /** The panels' first sizes, in pixels. */
  sizes?: { left?: number; right?: number; bottom?: number }
  /** The viewport, and any `Overlay` on it. */
  children: ReactNode
}

export function WorkspaceLayout({ toolbar, left, right, bottom, sizes, children }: WorkspaceLayoutProps): ReactNode {
  const editor = useEditor()
  const { id, title } = use(WorkspaceContext)!
  const showsPanels = useValue(editor.showsPanels)
  const showsJson = useValue(() => editor.showsJson.value && editor.shown.value === id)
  return (
    <div className="workspace-layout">
      {showsJson && <JsonPane />}
      {left && (
        <Pane label={`${title} details`} side="left" size={sizes?.left ?? 248} hidden={showsJson || !showsPanels}>
          {left}
        </Pane>
      )}
      <div className="workspace-middle">
        {toolbar && <div className="toolbar">{toolbar}</div>}
        <div className="workspace-stage">{children}</div>
        {bottom && (
          <Pane label={`${title} drawer`} side="bottom" size={sizes?.bottom ?? 200} hidden={!showsPanels}>
            {bottom}
          </Pane>
        )}
      </div>
      {right && (
        <Pane label={`${title} properties`} side="right" size={sizes?.right ?? 292} hidden={!showsPanels}>
          {right}
        </Pane>
      )}
    </div>
  )
}

function JsonPane(): ReactNode {
  const editor = useEditor()
  const document = useValue(() => editor.document)
  const name = useValue(() => document.place.name + document.kind.suffix)
  return (
    <Pane label="JSON view" side="left" size={360}>
      <div className="toolbar">
        <h2>{name}</h2>
        <IconButton icon={X} label="Close the JSON view" onClick={() => (editor.showsJson.value = false)} />
      </div>
      <JsonView document={document} />
    </Pane>
  )
}
