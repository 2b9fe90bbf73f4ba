import { settingsSchema, type Settings } from '../formats/settings.ts'
import type { LookName } from '../looks/index.ts'
import { MATERIALS } from '../materials.ts'
import type { Policy } from '../policy/policy.ts'

type Part = Pick<Settings['parts'][number], 'look' | 'material'>
type Bringer = Pick<Policy, 'recipe' | 'taught'>

/** A look that is named wins, then the policy's, then the material's. Give `{}` for the prop's own. */
export function lookOf(part: Part, settings: Settings, policy: Bringer | undefined): LookName {
  return (
    usable(part.look, settings, policy) ??
    sharedLook(settings, policy) ??
    MATERIALS[part.material ?? settings.material].look
  )
}

function sharedLook(settings: Settings, policy: Bringer | undefined): LookName | undefined {
  const brought = settings.method === 'policy' ? (policy?.taught ? 'taught' : policy?.recipe.look) : undefined
  return usable(settings.look, settings, policy) ?? brought
}

/** The taught look goes with the policy that carries it. */
function usable(look: LookName | undefined, { method }: Settings, policy: Bringer | undefined): LookName | undefined {
  return look === 'taught' && !(method === 'policy' && policy?.taught) ? undefined : look
}

/** Settings that give the same looks whatever the policy and the materials bring. */
export function withLooks(settings: Settings, policy: Policy | undefined): Settings {
  const look = lookOf({}, settings, policy)
  const parts = settings.parts.map((part) => {
    const own = lookOf(part, settings, policy)
    return own === look ? part : { ...part, look: own }
  })
  // Parsing puts the fields in one order, so that equal settings give equal files.
  return settingsSchema.parse({ ...settings, look, parts })
}

/** For a mesh whose caller named no material, so that none brings a look: it is plain, unless the policy brings one. */
export function withoutMaterial(settings: Settings, policy: Policy | undefined): Settings {
  return { ...settings, look: sharedLook(settings, policy) ?? 'plain' }
}
