/** An event on the window: whatever holds typing must give it to the document now. */
export const COMMIT_TYPING = 'commit-typing'

/** Whether keys pressed in `element` are typing. */
export function takesText(element: Element | null): boolean {
  const typeless = '[type=checkbox], [type=radio], [type=color], [type=range]'
  return element?.closest(`input:not(${typeless}), textarea, .monaco-editor`) != null
}

/** Whether `element` holds typing that the document hasn't been given yet, so that undo belongs to it. */
export function holdsTyping(element: Element | null): boolean {
  return takesText(element) && !element!.matches('[data-settled=true]')
}
