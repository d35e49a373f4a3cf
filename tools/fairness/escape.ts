// Searches real inputs for a way out of one attack, in copies of the real world.
import { Buttons } from '../../ts-src/core/buttons.ts';
import { Tape } from '../../ts-src/core/tape.ts';
import type { BrawlWorld } from '../../ts-src/modes/beatem_up/rules/world.ts';

const { LEFT, RIGHT, UP, DOWN, JUMP, DODGE, ATTACK } = Buttons;
const WAYS = [0, UP, DOWN, LEFT, RIGHT, UP + LEFT, UP + RIGHT, DOWN + LEFT, DOWN + RIGHT];
const FRAMES = [0, JUMP, DODGE].flatMap((action) => WAYS.map((way) => way + action)).concat(ATTACK);
/** The shortest time for which a human player holds one input. */
const HOLD_TICKS = 10;
/** The narrow search finds nearly every escape. The wide one runs only when the narrow one fails. */
const BEAM_WIDTHS = [2, 40];

export interface Attack {
  warning_id: number;
  /** The tick on which it hit the bot. An escape lasts that long, and then until the attack is over. */
  hit_tick: number;
}

export function snapshot(world: BrawlWorld): Tape {
  const tape = new Tape();
  world.sync(tape);
  return tape;
}

export function restore(world: BrawlWorld, tape: Tape): void {
  tape.rewind();
  world.sync(tape);
}

/** Whether some inputs take player 1 past the attack untouched, by it or by anything else. Overwrites `world`. */
export function has_escape(world: BrawlWorld, attack: Attack): boolean {
  const start = snapshot(world);
  return BEAM_WIDTHS.some((width) => search(world, start, attack, width));
}

function search(world: BrawlWorld, start: Tape, attack: Attack, width: number): boolean {
  let beam = [start];
  while (beam.length > 0) {
    const survivors = new Map<string, Tape>();
    for (const tape of beam) {
      for (const frame of FRAMES) {
        restore(world, tape);
        if (!survives(world, frame)) continue;
        if (is_past(world, attack)) return true;
        if (!survivors.has(place_of(world))) survivors.set(place_of(world), snapshot(world));
      }
    }
    beam = spread([...survivors.values()], width);
  }
  return false;
}

/** A hit that a shield takes is still a hit. */
function survives(world: BrawlWorld, frame: number): boolean {
  for (let tick = 0; tick < HOLD_TICKS; tick++) world.step([tick === 0 ? frame : frame & ~(JUMP | DODGE | ATTACK)]);
  return !world.take_events().some((event) => event.type === 'hurt' || event.type === 'block');
}

/** A trap lasts a long time, so staying out of it until now counts as an escape. */
function is_past(world: BrawlWorld, { warning_id, hit_tick }: Attack): boolean {
  const { warnings, shots } = world.threats;
  const is_marked = warnings.some((warning) => warning.id === warning_id && warning.spec.shape !== 'trap');
  return world.tick >= hit_tick && !is_marked && !shots.some((shot) => shot.warning_id === warning_id);
}

function place_of({ players: [hero] }: BrawlWorld): string {
  return [Math.round(hero.x / 25), Math.round(hero.y / 20), Math.round(hero.z / 30), hero.state].join();
}

function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
