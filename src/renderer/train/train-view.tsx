import type { ReactNode } from 'react'
import type { WorkspaceProps } from '../editor/workspace.ts'
import { WorkspaceLayout } from '../frame/index.ts'
import { useValue } from '../ui/index.ts'
import { Curves } from './curves/curves.tsx'
import { AdvancedPanel } from './panels/advanced-panel.tsx'
import { ExamplePanel } from './panels/example-panel.tsx'
import { PlanPanel } from './panels/plan-panel.tsx'
import { RecipePanel } from './panels/recipe-panel.tsx'
import { ResultPanel } from './panels/result-panel.tsx'
import { Status, Toolbar } from './panels/toolbar.tsx'
import { useTraining } from './panels/use-training.ts'
import { Centre } from './pictures/centre.tsx'
import './train.css'

export function TrainView({ active }: WorkspaceProps): ReactNode {
  const isTeaching = useValue(useTraining().teaching.isOn)
  return (
    <WorkspaceLayout
      toolbar={<Toolbar />}
      left={<ResultPanel />}
      right={
        <>
          <ExamplePanel />
          {!isTeaching && <RecipePanel />}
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
