import { CircleAlert, Keyboard } from 'lucide-react'
import { Tabs, Tooltip as RadixTooltip } from 'radix-ui'
import { Component, Suspense, useState, type ReactNode } from 'react'
import icon from '../../../resources/icons/icon.svg'
import type { Editor } from '../editor/editor.ts'
import type { OpenWorkspace } from '../editor/workspace.ts'
import { messageOf } from '../shell/notices.ts'
import { Button, EmptyState, IconButton, Tooltip, useValue } from '../ui/index.ts'
import { Notices } from '../ui/notices.tsx'
import { ShellContext } from '../ui/signals.ts'
import './app.css'
import { WorkspaceContext } from './context.ts'
import { Dialogs } from './dialogs.tsx'
import { DocumentBar } from './document-bar.tsx'
import { DropZone } from './drop-zone.tsx'
import { MenuBar } from './menu-bar.tsx'
import { WithStatusBar } from './status-bar.tsx'

export function App({ editor }: { editor: Editor }): ReactNode {
  const shown = useValue(editor.shown)
  return (
    <ShellContext value={editor}>
      <RadixTooltip.Provider delayDuration={500}>
        <Tabs.Root className="app" value={shown} onValueChange={(id) => (editor.shown.value = id)}>
          <header className="top-bar">
            <div>
              <h1>
                <img src={icon} alt="Shardwright" />
              </h1>
              {!editor.desktop && <MenuBar />}
            </div>
            <Tabs.List aria-label="Workspaces">
              {editor.workspaces.map((workspace, index) => (
                <WorkspaceTab key={workspace.id} workspace={workspace} index={index} active={workspace.id === shown} />
              ))}
            </Tabs.List>
            <div>
              <DocumentBar />
              <IconButton
                icon={Keyboard}
                label="Keyboard shortcuts"
                shortcut="F1"
                onClick={() => editor.run('Keyboard shortcuts')}
              />
            </div>
          </header>
          <WithStatusBar>
            <main>
              {editor.workspaces.map((workspace) => (
                <WorkspacePage key={workspace.id} workspace={workspace} active={workspace.id === shown} />
              ))}
            </main>
          </WithStatusBar>
        </Tabs.Root>
        <Notices />
        <Dialogs />
        <DropZone />
      </RadixTooltip.Provider>
    </ShellContext>
  )
}

type PartProps = { workspace: OpenWorkspace; active: boolean }

/** It bears a mark while its workspace is out of sight with unsaved work. */
function WorkspaceTab({ workspace, index, active }: PartProps & { index: number }): ReactNode {
  const { id, title, icon: Icon, state } = workspace
  const unsaved = useValue(() => state.documents.find(({ isUnsaved }) => isUnsaved))
  const tip = unsaved && `The ${unsaved.kind.noun} is not saved.`
  return (
    <Tooltip label={`${title} workspace`} tip={tip} shortcut={`Mod+${index + 1}`}>
      <Tabs.Trigger value={id} aria-description={tip} data-unsaved={(unsaved && !active) || undefined}>
        <Icon aria-hidden />
        {title}
      </Tabs.Trigger>
    </Tooltip>
  )
}

/** Loaded when it is first shown, and kept from then on. */
function WorkspacePage({ workspace, active }: PartProps): ReactNode {
  const [wasShown, setWasShown] = useState(active)
  if (active && !wasShown) setWasShown(true)
  return (
    <Tabs.Content value={workspace.id} forceMount hidden={!active} tabIndex={-1}>
      <WorkspaceContext value={workspace}>
        <FaultBoundary>
          <Suspense fallback={<EmptyState title="Loading…" />}>
            {wasShown && <workspace.View active={active} />}
          </Suspense>
        </FaultBoundary>
      </WorkspaceContext>
    </Tabs.Content>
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
