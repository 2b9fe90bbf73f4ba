// For work in a tab whose host is gone, or can't write.
import { rescueAddress } from '../../shared/rescue.ts'
import type { Document } from '../document/document.ts'
import type { Editor } from './editor.ts'

export function download({ tab }: Editor, document: Document): void {
  const { name, bytes } = document.toFile()
  tab.download(name, bytes)
}

export async function rescue(editor: Editor): Promise<void> {
  const { dialogs, tab, unsaved } = editor
  const title = 'Rescue your work'
  let message =
    'Start `shardwright edit` again, and carry the work over to it. Or download a copy to put in its folder.'
  for (;;) {
    const choice = await dialogs.ask({ title, message, choices: ['Carry it over…', 'Download a copy'] })
    if (choice === 'Download a copy') for (const document of unsaved) download(editor, document)
    if (choice !== 'Carry it over…') return
    const pasted = await dialogs.askText({ title, label: 'The new address that it printed', confirm: 'Carry over' })
    if (pasted === undefined) return
    const drafts = unsaved.map((document) => editor.drafts.get(document)!.current())
    const outcome = rescueAddress(pasted, drafts)
    if ('address' in outcome) return tab.openAnother(outcome.address)
    message = outcome.problem
  }
}
