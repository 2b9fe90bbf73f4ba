import { createRoot } from 'react-dom/client'
import { Editor } from './editor/editor.ts'
import { start } from './editor/start.ts'
import { App } from './frame/app.tsx'
import { connectWindow } from './frame/window.ts'
import { pagePlatform } from './host/platform.ts'
import { WORKERS } from './workers.ts'
import { WORKSPACES } from './workspaces.ts'

const editor = new Editor(
  pagePlatform((name) => WORKERS[name]()),
  WORKSPACES,
)
connectWindow(editor)
createRoot(document.getElementById('root')!).render(<App editor={editor} />)
// Tests, and the app's own smoke test, wait for the mark.
void editor.notices.attempt(() => start(editor)).then(() => (document.documentElement.dataset.started = 'true'))
