import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { BrawlCampaign } from '../content/campaign';
import { type HurtEvent } from '../rules/events';
import { BrawlWorld } from '../rules/world';
import { BrawlBots } from './bots';

export interface TrialRun {
  run_seed: int;
  result: 'won' | 'lost' | 'unfinished';
  ticks: int;
  /** The threat that took each heart. */
  hurt_by: string[];
}

/** A bot's tries at one room, each from full health and with no weapon. */
export class BrawlRoomTrial {
  static readonly RUNS: int = 50;
  /** Five minutes. */
  static readonly LONGEST_TICKS: int = 18000;

  /** `setup.start` names the room, and `bot_name` is one of `Bot.NAMES`. */
  constructor(
    private readonly setup: RunSetup,
    private readonly campaign: BrawlCampaign,
    private readonly bot_name: string,
  ) {}

  /** Plays until the gate opens, the boss falls, Hoppy is beaten or the time is up. */
  play(run_seed: int, longest_ticks: int = BrawlRoomTrial.LONGEST_TICKS): TrialRun {
    const setup = this.setup.copy();
    setup.run_seed = run_seed;
    const world = new BrawlWorld(setup, this.campaign);
    const bot = BrawlBots.make(world, this.bot_name, 0, run_seed);
    const run: TrialRun = { run_seed, result: 'unfinished', ticks: 0, hurt_by: [] };
    for (const _tick of range(longest_ticks)) {
      world.step([bot.next_frame()]);
      if (world.flow.is_fighting() && !world.encounter.is_gate_open) continue;
      run.result = world.leader().hp > 0 ? 'won' : 'lost';
      break;
    }
    run.ticks = world.tick;
    for (const event of world.take_events()) {
      if (event.type === 'hurt') run.hurt_by.push((event as HurtEvent).by);
    }
    return run;
  }
}
