import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import { PlatformerWorld } from '../rules/world';
import { PlatformerPlanner } from './planner';

/** Heads right, and plans each move while playing the one before. The masher only runs and hops. */
export class PlatformerBot extends Bot {
  private static readonly REFLEXES: Record<string, Reflex> = {
    expert: Reflexes.EXPERT,
    average: Reflexes.AVERAGE,
    novice: Reflexes.NOVICE,
  };
  private static readonly TRIES_PER_TICK: int = 2;
  private static readonly MASH_ODDS: float = 0.08;

  private world: PlatformerWorld;
  private skill_name: string;
  private dice: Dice;
  private planner: PlatformerPlanner;
  private is_planning: boolean = false;
  private queue: int[] = [];
  private last_frame: int = 0;

  constructor(world: PlatformerWorld, skill_name: string, run_seed: int) {
    super();
    this.world = world;
    this.skill_name = skill_name;
    this.dice = new Dice(run_seed);
    this.planner = new PlatformerPlanner(world.course);
  }

  next_frame(): int {
    if (this.world.phase !== PlatformerWorld.Phase.PLAY) {
      this.is_planning = false;
      this.last_frame = 0;
    } else this.last_frame = this.skill_name === 'masher' ? this.mash() : this.next_planned_frame();
    return this.last_frame;
  }

  private mash(): int {
    const flips = this.dice.chance(PlatformerBot.MASH_ODDS);
    return Buttons.holds(this.last_frame, Buttons.JUMP) === flips ? Buttons.RIGHT : Buttons.RIGHT | Buttons.JUMP;
  }

  private next_planned_frame(): int {
    if (!this.is_planning) this.commit(this.delay_frames());
    else if (this.queue.length === 0) this.commit(this.next_move());
    else for (const _try of range(PlatformerBot.TRIES_PER_TICK)) this.planner.try_next();
    return this.queue.shift()!;
  }

  /** An overlooked jump is delayed by one reaction time. */
  private next_move(): int[] {
    while (this.planner.choice.length === 0) this.planner.try_next();
    const overlooks = this.planner.is_jump && this.dice.chance(PlatformerBot.REFLEXES[this.skill_name].overlook_odds);
    return overlooks ? this.delay_frames() : this.planner.choice;
  }

  /** Repeats the last direction, without jump, for one reaction time. */
  private delay_frames(): int[] {
    const frames: int[] = [];
    const ticks = Reflexes.roll_delay(PlatformerBot.REFLEXES[this.skill_name], this.dice);
    for (const _tick of range(ticks)) frames.push(this.last_frame & ~Buttons.JUMP);
    return frames;
  }

  private commit(frames: int[]): void {
    this.is_planning = true;
    this.queue = frames;
    const forecast = this.world.course.copy();
    for (const frame of frames) forecast.step(frame);
    this.planner.begin(forecast);
  }
}
