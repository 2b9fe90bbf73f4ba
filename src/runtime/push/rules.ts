import { exp } from '../exp.ts'
import type { MassClass, MassTable, Shape } from '../formats/masses.ts'

/** A class of the mass table, with its defaults filled in. */
export class ClassRules {
  readonly index: number
  readonly name: string
  readonly shape: Shape | undefined
  readonly mass: number
  /** 0 if it has none. */
  readonly chargingMass: number
  readonly sidewaysThrow: number
  readonly immovable: boolean
  readonly maxDepth: number | undefined
  readonly crushes: boolean
  readonly sidestep: number
  /** By the other class's index: the share that a pair rule gives this class, or -1 where there is no rule. */
  shares: Float64Array | undefined = undefined
  /** The part of an overlap that one step takes. */
  easing = 1
  private readonly rate: number

  constructor(entry: MassClass, index: number, tableRate = Infinity) {
    this.index = index
    this.name = entry.name
    this.shape = entry.shape
    this.mass = entry.mass
    this.chargingMass = entry.chargingMass ?? 0
    this.sidewaysThrow = entry.sidewaysThrow ?? 1
    this.immovable = entry.immovable ?? false
    this.rate = entry.rate ?? tableRate
    this.maxDepth = entry.maxDepth
    this.crushes = entry.crushes ?? false
    this.sidestep = entry.sidestep ?? 0
  }

  setTimeStep(dt: number): void {
    this.easing = this.rate === Infinity ? 1 : 1 - exp(-this.rate * dt)
  }

  /** Whether a pair rule keeps another class from moving this one. It then passes through an immovable one. */
  ignores(other: ClassRules): boolean {
    return this.shares !== undefined && this.shares[other.index] === 0
  }
}

export class Rules {
  readonly classes: ClassRules[]
  private readonly byName = new Map<string, ClassRules>()

  constructor(table: MassTable) {
    this.classes = table.classes.map((entry, index) => new ClassRules(entry, index, table.rate))
    for (const rules of this.classes) this.byName.set(rules.name, rules)
    for (const { a, b, shares } of table.pairs ?? []) {
      this.setShare(this.named(a), this.named(b), shares[0])
      this.setShare(this.named(b), this.named(a), shares[1])
    }
  }

  named(name: string): ClassRules {
    const rules = this.byName.get(name)
    if (!rules) throw new RangeError(`The mass table has no class "${name}".`)
    return rules
  }

  private setShare(of: ClassRules, against: ClassRules, share: number): void {
    of.shares ??= new Float64Array(this.classes.length).fill(-1)
    of.shares[against.index] = share
  }
}
