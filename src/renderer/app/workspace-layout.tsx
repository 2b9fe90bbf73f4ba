import { X } from 'lucide-react'
import { use, type ReactNode } from 'react'
import type { DocumentFile } from '../document/document-file.ts'
import { IconButton, JsonView } from '../ui/index.ts'
import { Pane } from './pane.tsx'
import { useFrame, WorkspaceContext } from './workspace.ts'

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
  const { title, file } = use(WorkspaceContext)!
  const showsPanels = useFrame((frame) => frame.showsPanels)
  const showsJson = useFrame((frame) => frame.showsJson) && file !== undefined
  return (
    <div className="workspace-layout">
      {showsJson && <JsonPane file={file} />}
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

function JsonPane({ file }: { file: DocumentFile }): ReactNode {
  const { document, schema, suffix } = file
  const name = file.useState((state) => state.name)
  const value = document.use((whole) => whole)
  return (
    <Pane label="JSON view" side="left" size={360}>
      <div className="toolbar">
        <h2>{name + suffix}</h2>
        <IconButton icon={X} label="Close the JSON view" onClick={() => useFrame.setState({ showsJson: false })} />
      </div>
      <JsonView label="JSON" schema={schema} value={value} onChange={(next) => document.replace('Edit JSON', next)} />
    </Pane>
  )
}
