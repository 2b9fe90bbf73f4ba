import type { ReactNode } from 'react'
import { WorkspaceLayout, type WorkspaceProps } from '../app/index.ts'
import { useTrainCommands } from './commands.ts'
import { Curves } from './curves/curves.tsx'
import { AdvancedPanel } from './panels/advanced-panel.tsx'
import { PlanPanel } from './panels/plan-panel.tsx'
import { RecipePanel } from './panels/recipe-panel.tsx'
import { ResultPanel } from './panels/result-panel.tsx'
import { Centre } from './pictures/centre.tsx'
import { useComparison } from './pictures/use-comparison.ts'
import { followPolicyFile } from './policies.ts'
import { Status, Toolbar } from './toolbar.tsx'
import './train.css'

followPolicyFile()

export function TrainView({ active }: WorkspaceProps): ReactNode {
  const comparison = useComparison(active)
  useTrainCommands(!comparison.isAdopted)
  return (
    <WorkspaceLayout
      toolbar={<Toolbar />}
      left={<ResultPanel comparison={comparison} />}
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
      <Centre active={active} comparison={comparison} />
      <Status active={active} />
    </WorkspaceLayout>
  )
}
