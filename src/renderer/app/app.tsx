import { Braces, CircleAlert, Keyboard, Redo2, Save, Undo2 } from 'lucide-react'
import { Tabs, Tooltip as RadixTooltip } from 'radix-ui'
import { Component, Suspense, useEffect, type ReactNode } from 'react'
import icon from '../../../resources/icons/icon.svg'
import type { DocumentFile } from '../document/index.ts'
import { Dialogs } from '../ui/dialog.tsx'
import { Button, EmptyState, IconButton, messageOf, Separator, Tooltip } from '../ui/index.ts'
import { Notices } from '../ui/notices.tsx'
import './app.css'
import { runCommand } from './commands.ts'
import { DropZone } from './drop-zone.tsx'
import { DocumentCommands, FrameCommands } from './frame-commands.tsx'
import { MenuBar } from './menu-bar.tsx'
import { StatusBar } from './status-bar.tsx'
import { showWorkspace, useFrame, WorkspaceContext, type WorkspaceId } from './workspace.ts'
import { useShownWorkspace, WORKSPACES } from './workspaces.ts'

export function App(): ReactNode {
  const shown = useShownWorkspace()
  const mounted = useFrame((frame) => frame.mounted)
  return (
    <RadixTooltip.Provider delayDuration={500}>
      <FrameCommands />
      {shown.file && <DocumentCommands key={shown.id} file={shown.file} />}
      <Tabs.Root className="app" value={shown.id} onValueChange={(id) => showWorkspace(id as WorkspaceId)}>
        <header className="top-bar">
          <div>
            <h1>
              <img src={icon} alt="Shardwright" />
            </h1>
            <MenuBar />
          </div>
          <Tabs.List aria-label="Workspaces">
            {WORKSPACES.map(({ id, title, icon: Icon }, index) => (
              <Tooltip key={id} label={`${title} workspace`} shortcut={`Mod+${index + 1}`}>
                <Tabs.Trigger value={id}>
                  <Icon aria-hidden />
                  {title}
                </Tabs.Trigger>
              </Tooltip>
            ))}
          </Tabs.List>
          <div>
            {shown.file && <DocumentBar key={shown.id} file={shown.file} />}
            <IconButton
              icon={Keyboard}
              label="Keyboard shortcuts"
              shortcut="F1"
              onClick={() => runCommand('shortcuts')}
            />
          </div>
        </header>
        <main>
          {WORKSPACES.map((workspace) => (
            <Tabs.Content key={workspace.id} value={workspace.id} forceMount hidden={workspace !== shown} tabIndex={-1}>
              <WorkspaceContext value={workspace}>
                <FaultBoundary>
                  <Suspense fallback={<EmptyState title="Loading…" />}>
                    {mounted.includes(workspace.id) && <workspace.View active={workspace === shown} />}
                  </Suspense>
                </FaultBoundary>
              </WorkspaceContext>
            </Tabs.Content>
          ))}
        </main>
        <StatusBar />
      </Tabs.Root>
      <Notices />
      <Dialogs />
      <DropZone />
    </RadixTooltip.Provider>
  )
}

function DocumentBar({ file }: { file: DocumentFile }): ReactNode {
  const name = file.useState((state) => state.name)
  const path = file.useState((state) => state.path)
  const unsaved = file.useState((state) => state.unsaved)
  const canUndo = file.document.useHistory(({ past }) => past.length > 0)
  const canRedo = file.document.useHistory(({ future }) => future.length > 0)
  const showsJson = useFrame((frame) => frame.showsJson)
  useEffect(() => {
    document.title = `${unsaved ? '• ' : ''}${name} - Shardwright`
    return () => void (document.title = 'Shardwright')
  }, [name, unsaved])
  return (
    <>
      <Tooltip label={name} tip={path ?? `This ${file.noun} has no file yet.`}>
        <span className="document-name">{name}</span>
      </Tooltip>
      {unsaved && <span className="unsaved-mark" role="img" aria-label="Unsaved changes" />}
      <Separator />
      <IconButton icon={Undo2} label="Undo" shortcut="Mod+Z" disabled={!canUndo} onClick={file.document.undo} />
      <IconButton icon={Redo2} label="Redo" shortcut="Mod+Shift+Z" disabled={!canRedo} onClick={file.document.redo} />
      <IconButton icon={Save} label={`Save ${file.noun}`} shortcut="Mod+S" onClick={file.save} />
      <IconButton
        icon={Braces}
        label="JSON view"
        shortcut="Mod+J"
        pressed={showsJson}
        onClick={() => runCommand('json')}
      />
    </>
  )
}

/** Keeps a fault in one workspace from taking the menus, and with them Save, away. */
class FaultBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {}

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children
    return (
      <EmptyState icon={CircleAlert} title="This workspace has stopped. Your work is intact and can be saved.">
        <p role="alert">{this.state.fault}</p>
        <Button onClick={() => this.setState({ fault: undefined })}>Try again</Button>
      </EmptyState>
    )
  }
}
