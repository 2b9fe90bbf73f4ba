// Makes the cases anew, and records what the TypeScript runtime does with them: `npm run cases`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { breakingFiles } from './record-breaking.ts'
import { pushFiles } from './record-push.ts'
import { digestOf, FOLDER, jobOf, play } from './play.ts'

/** Numbers are short, which keeps the files small, and lets every JSON reader find the same bits. */
const shortened = (value, digits) =>
  JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toPrecision(digits)) : part))

const files = { ...(await breakingFiles()), ...pushFiles() }
rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER)
for (const [file, { shared, cases }] of Object.entries(files)) {
  const sharedText = shortened(shared, 4)
  const lines = Object.entries(cases).map(([name, changes]) => {
    const short = JSON.parse(shortened(changes, 4))
    const job = jobOf(JSON.parse(sharedText), short)
    return shortened({ name, changes: short, digest: digestOf(job, play(job)) }, 10)
  })
  writeFileSync(`${FOLDER}/${file}.json`, `{"shared":${sharedText},\n"cases":[\n${lines.join(',\n')}\n]}\n`)
}
