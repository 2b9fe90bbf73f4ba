// What a workspace's page needs from the frame.
export { useEditor } from './context.ts'
export { StatusItem } from './status-bar.tsx'
export { WorkspaceLayout } from './workspace-layout.tsx'
