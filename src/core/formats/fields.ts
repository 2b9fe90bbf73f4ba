import { z } from 'zod'

// The editor's content policy forbids compiling code at run time.
z.config({ jitless: true })

export const vec3 = z.tuple([z.number(), z.number(), z.number()])
export const direction = vec3.refine((v) => v.some((x) => x !== 0), 'a direction cannot be 0, 0, 0')
export const points = z.array(z.number()).refine((list) => list.length % 3 === 0, 'needs x, y and z for each point')
export const positive = z.number().positive()
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'needs a colour such as #a0522d')
