// Every stage of one fracture in the default material, cold, as the command runs them.
import { collidersOf } from '../../src/core/colliders/colliders.ts'
import { brokenFiles, intactFile } from '../../src/core/export/export-preset.ts'
import { settingsSchema } from '../../src/core/formats/settings.ts'
import { breakProp } from '../../src/core/pipeline/break-prop.ts'
import { prepareProp } from '../../src/core/pipeline/prepare-prop.ts'
import { readModel } from '../../src/node/read-files.ts'
import { peakMegabytes, timed } from '../support/measure.ts'

const [mesh, count] = process.argv.slice(2)
const settings = settingsSchema.parse({ method: 'voronoi', fragments: Number(count) })
const read = await timed(() => readModel(mesh))
const repair = await timed(() => prepareProp(read.result.model, settings))
let cutStart = 0
const broken = await timed(() => breakProp(repair.result, settings, undefined, () => (cutStart = performance.now())))
const cut = performance.now() - cutStart
const exported = await timed(() =>
  brokenFiles('bench', intactFile('bench', repair.result).name, repair.result, broken.result, {}),
)
const peak = peakMegabytes()
const colliders = await timed(() => collidersOf(broken.result))

console.log(
  JSON.stringify({
    Import: read.ms,
    Repair: repair.ms,
    Sites: broken.ms - cut,
    Cut: cut,
    Export: exported.ms,
    'of which colliders, warm': colliders.ms,
    Total: read.ms + repair.ms + broken.ms + exported.ms,
    'Peak MB': peak,
  }),
)
