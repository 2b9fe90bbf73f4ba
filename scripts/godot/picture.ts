// Takes the demo's picture in docs/images, by playing it: `npx tsx scripts/godot/picture.ts [GODOT_FLAGS...]`.
import { writeFileSync } from 'node:fs'
import { demoProps } from './exports.ts'
import { runInGodot } from './project.ts'

const flags = ['--fixed-fps', '60', ...process.argv.slice(2)]
const { results, errors } = runInGodot('scripts/godot/picture.gd', await demoProps(), flags)
if (errors.length > 0) throw new Error(errors.join('\n'))
writeFileSync('docs/images/godot.jpg', Buffer.from(results[0] as string, 'base64'))
