import { signal } from '@preact/signals-core'
import { z } from 'zod'
import { massTableSchema } from '../../../core/formats/masses.ts'
import { scenarioSchema, type Scenario } from '../../../core/formats/scenario.ts'
import { DEFAULT_TABLE } from '../../../core/push/default-table.ts'
import type { MassTable } from '../../../runtime/formats/masses.ts'
import type { Flaw } from '../../../core/formats/check-text.ts'
import { Document, type Admitted, type Departure, type Occasion, type Place } from '../../document/document.ts'
import { isEqual } from '../../document/share-unchanged.ts'
import type { Shell } from '../../shell/shell.ts'
import { designersTable, scenarioOf, sittingOut, type Setup } from '../arena/cast.ts'

/** How long `shardwright push` plays a scene that has no length of its own, in seconds. */
const SAVED_LENGTH = 2

export function createTableDocument(shell: Shell): Document<MassTable> {
  return new Document<MassTable>(shell, {
    format: 'shardwright.masses',
    noun: 'mass table',
    suffix: '.masses.json',
    untitled: 'game',
    initial: DEFAULT_TABLE,
    schema: massTableSchema,
  })
}

export function withLength(scenario: Scenario): Scenario {
  return { ...scenario, steps: scenario.steps || Math.ceil(SAVED_LENGTH / scenario.dt) }
}

/** The scene as it starts. It plays by the open mass table, and its file holds a copy of that. */
export class ScenarioDocument extends Document<Setup, Scenario> {
  /** The table that its file holds. */
  readonly storedTable = signal<MassTable | undefined>(undefined)

  constructor(
    shell: Shell,
    private readonly table: Document<MassTable>,
    { name, setup }: { name: string; setup: Setup },
  ) {
    super(shell, {
      format: 'shardwright.scenario',
      noun: 'scenario',
      suffix: '.scenario.json',
      untitled: name,
      initial: setup,
      schema: z.strictObject(scenarioSchema.shape).omit({ table: true }),
      fileSchema: scenarioSchema,
    })
  }

  override get isUnsaved(): boolean {
    return super.isUnsaved || (this.place.file !== undefined && !isEqual(this.storedTable.value, this.table.value))
  }

  /** Its table becomes the open one, unless they are the same or that one has been restored too. */
  protected override async admit(
    stored: Scenario,
    place: Place,
    occasion: Occasion,
  ): Promise<Admitted<Setup> | undefined> {
    const { table, ...value } = stored
    const own = designersTable(table)
    const isOpen = isEqual(own, massTableSchema.parse(this.table.value))
    const note = (): void => void (this.storedTable.value = isOpen ? this.table.value : own)
    if (isOpen || (occasion === 'restore' && !this.table.isBlank)) return { value, settle: note }
    if (!(await this.table.mayDiscard())) return undefined
    return {
      value,
      settle: () => {
        note()
        this.table.reset(own, { name: place.name, folder: place.folder })
      },
    }
  }

  protected override async flawsOf(setup: Setup): Promise<Flaw[]> {
    const whole = { ...scenarioOf(setup, this.table.value), bodies: setup.bodies }
    const issues = scenarioSchema.safeParse(whole).error?.issues ?? []
    // A body with no shape of any kind is given one when it is played or saved.
    const isShapeless = ({ path }: { path: PropertyKey[] }): boolean =>
      path[2] === 'shape' && !setup.bodies[path[1] as number].shape
    return issues.filter((issue) => !isShapeless(issue)) as Flaw[]
  }

  protected override async depart(folder: string): Promise<Departure<Setup> | undefined> {
    const absence = sittingOut(this.value, this.table.value)
    const question = {
      title: 'Leave bodies out?',
      message: `${absence} They can't be saved.`,
      choices: ['Save without them'],
    }
    return absence && !(await this.shell.dialogs.ask(question)) ? undefined : super.depart(folder)
  }

  protected override toStored(setup: Setup): Scenario {
    return withLength(scenarioOf(setup, this.table.value))
  }
}
