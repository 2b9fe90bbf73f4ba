import { createRoot } from 'react-dom/client'
import { App } from './app/app.tsx'
import { start } from './app/start.ts'
import { attempt } from './ui/index.ts'

createRoot(document.getElementById('root')!).render(<App />)
void attempt(start)
