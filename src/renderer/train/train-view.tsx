import type { ReactNode } from 'react'
import { WorkspaceLayout } from '../app/index.ts'
import { EmptyState } from '../ui/index.ts'

export function TrainView(): ReactNode {
  return (
    <WorkspaceLayout>
      <EmptyState title="Train" />
    </WorkspaceLayout>
  )
}
