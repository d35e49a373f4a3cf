// Asks of each hit that a bot takes: was it announced on screen, and could a person have got away?
import type { RunSetup } from '../../ts-src/core/run_setup.ts';
import type { Tape } from '../../ts-src/core/tape.ts';
import { BrawlBots } from '../../ts-src/modes/beatem_up/bot/bots.ts';
import type { BrawlEvent, HurtEvent } from '../../ts-src/modes/beatem_up/rules/events.ts';
import { BrawlPlayer } from '../../ts-src/modes/beatem_up/rules/hero/player.ts';
import { BrawlWorld } from '../../ts-src/modes/beatem_up/rules/world.ts';
import { load_campaign } from '../beatem_up/campaigns.ts';
import { has_escape, restore, snapshot } from './escape.ts';

/** 250 ms. */
const REACTION_TICKS = 15;
const LONGEST_TICKS = 60 * 60 * 60;

export interface AuditedHit {
  seed: number;
  tick: number;
  by: string;
  /** `busy`: 250 ms into the warning the player was hurt, rolling or in a move that nothing cuts short. */
  verdict: 'escapable' | 'busy' | 'unannounced' | 'inescapable';
}

interface Sighting {
  first_tick: number;
  /** How long it was on screen before it went off. */
  seen_ticks: number;
  /** The world's state after a human reaction time. */
  at_reaction: Tape | null;
}

export const is_unfair = (hit: AuditedHit): boolean => hit.verdict === 'unannounced' || hit.verdict === 'inescapable';

/** Plays one run of a campaign, alone and with no retry. */
export function audit_run(setup: RunSetup, bot_name: string): AuditedHit[] {
  const world = new BrawlWorld(setup, load_campaign(setup.mode));
  const scratch = new BrawlWorld(setup, load_campaign(setup.mode));
  const bot = BrawlBots.make(world, bot_name, 0, setup.run_seed);
  const sightings = new Map<number, Sighting>();
  const hits: AuditedHit[] = [];
  while (world.result() === 'unfinished' && world.tick < LONGEST_TICKS) {
    world.step([bot.next_frame()]);
    watch(world, sightings);
    for (const event of world.take_events() as BrawlEvent[]) {
      if (event.type !== 'hurt') continue;
      const verdict = judge(scratch, event, sightings.get(event.warning));
      hits.push({ seed: setup.run_seed, tick: event.tick, by: event.by, verdict });
    }
  }
  return hits;
}

function watch(world: BrawlWorld, sightings: Map<number, Sighting>): void {
  for (const warning of world.threats.warnings) {
    if (warning.is_live() || !warning.is_in_view(world.camera)) continue;
    const sighting = sightings.get(warning.id) ?? { first_tick: world.tick, seen_ticks: 0, at_reaction: null };
    sightings.set(warning.id, sighting);
    sighting.seen_ticks += 1;
    if (sighting.at_reaction === null && world.tick - sighting.first_tick >= REACTION_TICKS)
      sighting.at_reaction = snapshot(world);
  }
}

function judge(scratch: BrawlWorld, hurt: HurtEvent, sighting?: Sighting): AuditedHit['verdict'] {
  if (!sighting?.at_reaction || sighting.seen_ticks < REACTION_TICKS) return 'unannounced';
  restore(scratch, sighting.at_reaction);
  const was_free = is_free(scratch.players[0]);
  if (has_escape(scratch, { warning_id: hurt.warning, hit_tick: hurt.tick })) return 'escapable';
  return was_free ? 'inescapable' : 'busy';
}

/** A combo step counts, since a roll cuts it short. */
function is_free({ state, attack }: BrawlPlayer): boolean {
  const { FREE, DASH, ATTACK } = BrawlPlayer.State;
  return state === FREE || state === DASH || (state === ATTACK && attack.move.step > 0);
}
