import type { ReactNode } from 'react'
import type { WorkspaceProps } from '../editor/workspace.ts'
import { WorkspaceLayout } from '../frame/index.ts'
import { Curves } from './curves/curves.tsx'
import { AdvancedPanel } from './panels/advanced-panel.tsx'
import { PlanPanel } from './panels/plan-panel.tsx'
import { RecipePanel } from './panels/recipe-panel.tsx'
import { ResultPanel } from './panels/result-panel.tsx'
import { Status, Toolbar } from './panels/toolbar.tsx'
import { Centre } from './pictures/centre.tsx'
import './train.css'

export function TrainView({ active }: WorkspaceProps): ReactNode {
  return (
    <WorkspaceLayout
      toolbar={<Toolbar />}
      left={<ResultPanel />}
      right={
        <>
          <RecipePanel />
          <PlanPanel />
          <AdvancedPanel />
        </>
      }
      bottom={active ? <Curves /> : <div />}
      sizes={{ bottom: 216 }}
    >
      <Centre />
      <Status active={active} />
    </WorkspaceLayout>
  )
}
