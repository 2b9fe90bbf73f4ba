import { massTableSchema } from '../../../core/formats/masses.ts'
import { DEFAULT_TABLE } from '../../../core/push/default-table.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import { createDocument, createDocumentFile } from '../../document/index.ts'

export const massTable = createDocument<MassTable>(DEFAULT_TABLE)

export const massTableFile = createDocumentFile<MassTable>({
  document: massTable,
  schema: massTableSchema,
  format: 'shardwright.masses',
  noun: 'mass table',
  suffix: '.masses.json',
  untitled: 'game',
})
