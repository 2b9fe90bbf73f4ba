// What a workspace needs from the frame.
export { useCommands, type Command } from './commands.ts'
export { StatusItem } from './status-bar.tsx'
export { WorkspaceLayout } from './workspace-layout.tsx'
export { showWorkspace, useFrame, type Opener, type Workspace, type WorkspaceProps } from './workspace.ts'
