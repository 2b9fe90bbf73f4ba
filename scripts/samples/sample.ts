import type { z } from 'zod'
import type { settingsSchema } from '../../src/core/formats/settings.ts'
import type { Palette } from '../../src/core/import/palette.ts'
import type { Section } from '../../src/core/import/source.ts'

export interface Sample {
  name: string
  partNames: string[]
  /** Whether it is shaded as a curved surface, apart from its sharp edges. */
  isSmooth?: boolean
  build: (palette: Palette) => Promise<Section[]>
  settings: z.input<typeof settingsSchema>
}
