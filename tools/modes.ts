import './runtime/godot_globals.ts';
import type { Bot } from '../ts-src/core/bot.ts';
import type { RunSetup } from '../ts-src/core/run_setup.ts';
import type { Simulation } from '../ts-src/core/simulation.ts';
import { BrawlBots } from '../ts-src/modes/beatem_up/bot/bots.ts';
import { BrawlWorld } from '../ts-src/modes/beatem_up/rules/world.ts';
import { UserError } from './cli/index.ts';

export interface NodeRun {
  simulation: Simulation;
  /** One bot of this name for each seat. */
  make_bots(name: string): Bot[];
}

function brawl(setup: RunSetup): NodeRun {
  const world = new BrawlWorld(setup);
  return {
    simulation: world,
    make_bots: (name) => world.players.map((player) => BrawlBots.make(world, name, player.seat, setup.run_seed)),
  };
}

const MODES: Record<string, (setup: RunSetup) => NodeRun> = { code_city_brawl: brawl };

/** A fresh run of a route's rules, on Node. */
export function start_run(setup: RunSetup): NodeRun {
  if (!Object.hasOwn(MODES, setup.mode)) throw new UserError(`${setup.mode} has no rules listed in tools/modes.ts.`);
  return MODES[setup.mode](setup);
}
