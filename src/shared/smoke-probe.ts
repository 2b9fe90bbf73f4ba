export interface SmokeState {
  /** The text of an error that the page shows. */
  alert?: string
  /** The count in the status bar, once there is a break. */
  fragments?: string
}

/** Evaluated in the page, it gives a `SmokeState`. A browser test holds it true to the page. */
export const SMOKE_PROBE = `({
  alert: document.querySelector('.notice.error, .empty-state [role=alert]')?.textContent,
  fragments: document.querySelector('.status-bar')?.innerText.match(/(\\d+) fragments/)?.[1],
})`
