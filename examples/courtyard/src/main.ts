import { STEP } from './actor.ts'
import { Boss, Charger, Swarmer } from './enemies.ts'
import { forgetTaps, isDown, isPlayKeyDown } from './keys.ts'
import { Player } from './player.ts'
import { props } from './props.ts'
import { crowd, dust, stage, world } from './worlds.ts'

const ROUND_SECONDS = 60
/** After a longer pause the game slows down rather than skips. */
const LONGEST_FRAME = 0.25

const player = new Player(0, 5.5)
const swarm = Array.from({ length: 28 }, (_, i) => {
  const [side, column, row] = [i % 2 ? 1 : -1, (i >> 1) % 5, Math.floor(i / 10)]
  return new Swarmer('swarm', side * (3 + 0.75 * column + 0.3 * row), -4.6 - 0.8 * row, player)
})
player.foes = [new Charger('charger', -8.8, 0, player), new Boss('boss', 0, -5.2, player), ...swarm]
const actors = [player, ...player.foes]
const vases = props.filter(({ isVase }) => isVase)

/** Seconds into the round. It starts at the first key. */
let clock = 0

const smashed = (): number => vases.filter(({ object }) => object.broken).length
const isOver = (): boolean => smashed() === vases.length || clock >= ROUND_SECONDS

function restart(): void {
  for (const thing of [...actors, ...props, dust]) thing.reset()
  clock = 0
}

function step(): void {
  if (isDown('restart') && clock > 0) restart()
  else if (!isOver() && (clock > 0 || isPlayKeyDown())) {
    clock += STEP
    for (const actor of actors) actor.act()
  }
  forgetTaps()
  crowd.step(STEP)
  for (const actor of actors) actor.follow()
  world.step()
  for (const prop of props) prop.update(STEP)
  dust.update(STEP)
}

function banner(): string {
  if (clock === 0) return `Smash all ${vases.length} vases in a minute`
  if (!isOver()) return ''
  return `${smashed() === vases.length ? `All smashed in ${clock.toFixed(1)} seconds!` : 'Out of time.'} Press R`
}

function show(id: string, text: string): void {
  document.getElementById(id)!.textContent = text
}

let [last, owed] = [performance.now(), STEP]
function frame(now: number): void {
  const seconds = Math.min(Math.max(0, now - last) / 1000, LONGEST_FRAME)
  last = now
  for (owed += seconds; owed >= STEP; owed -= STEP) step()
  show('vases', `${smashed()} / ${vases.length}`)
  show('time', String(Math.max(0, Math.ceil(ROUND_SECONDS - clock))))
  show('banner', banner())
  stage.draw(player.position, seconds)
  requestAnimationFrame(frame)
}

restart()
requestAnimationFrame(frame)
// For the browser's console, and the test.
Object.assign(window, { courtyard: { player, props } })
