import { z } from 'zod'
import type { Signatures } from '../node/host/calls.ts'
import type { DesktopService, MenuItem } from '../shared/desktop.ts'

const chooseOptions = z.object({
  title: z.string(),
  defaultPath: z.string().optional(),
  filters: z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional(),
})

const menuItem: z.ZodType<MenuItem> = z.object({
  id: z.string(),
  label: z.string(),
  shortcut: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
  items: z.array(z.lazy(() => menuItem)).optional(),
})

export const DESKTOP_SIGNATURES: Signatures<DesktopService> = {
  chooseOpen: z.tuple([chooseOptions]),
  chooseSave: z.tuple([chooseOptions]),
  chooseFolder: z.tuple([chooseOptions]),
  setMenus: z.tuple([z.array(z.object({ title: z.string(), groups: z.array(z.array(menuItem)) }))]),
  setUnsaved: z.tuple([z.array(z.string())]),
  close: z.tuple([]),
}
