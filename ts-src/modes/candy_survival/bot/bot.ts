import { Bot } from '../../../core/bot';
import { Dice } from '../../../core/dice';
import { Reflexes } from '../../../core/reflexes';
import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';
import { CandyKnocks } from '../rules/knocks';
import { CandyPlayer } from '../rules/player';
import { CandyWorld } from '../rules/world';
import { CandyPlanner } from './planner';
import { CandySkill } from './skills';

/** Plays a seat from what is on the screen. The bot keeps no plan, so it can take over a seat on any tick. */
export class CandyBot extends Bot {
  /** The bot uses Ghost when its stack is at least this tall and a rival is within `THREAT_STEPS`. */
  private static readonly PROTECTED_STACK: int = 4;
  private static readonly THREAT_STEPS: int = 3;
  private static readonly UNSEEN: int = -1;

  private world: CandyWorld;
  private player: CandyPlayer;
  private skill: CandySkill;
  private planner: CandyPlanner;
  private dice: Dice;
  private direction: int = 0;
  private planned_cell: int = CandyArena.NOWHERE;
  private pause_ticks: int = 0;
  /** The ticks on which the bot will press Knock and Ghost. */
  private knock_tick: int = CandyBot.UNSEEN;
  private ghost_tick: int = CandyBot.UNSEEN;

  constructor(world: CandyWorld, seat: int, skill: CandySkill, run_seed: int) {
    super();
    this.world = world;
    this.player = world.players[seat];
    this.skill = skill;
    this.planner = new CandyPlanner(world, seat, skill);
    this.dice = new Dice(run_seed + (seat + 1) * 104729);
  }

  next_frame(): int {
    if (!this.world.is_playing() || this.player.is_dazed()) return 0;
    this.knock_tick = this.next_press_tick(this.can_steal(), this.knock_tick);
    this.ghost_tick = this.next_press_tick(this.is_threatened(), this.ghost_tick);
    let frame = this.walk();
    if (this.world.tick === this.ghost_tick) frame += CandyPlayer.GHOST_BUTTON;
    else if (this.world.tick === this.knock_tick) frame += CandyPlayer.KNOCK_BUTTON;
    return frame;
  }

  private walk(): int {
    const walker = this.player.walker;
    if (this.pause_ticks > 0) {
      this.pause_ticks -= 1;
      return 0;
    }
    if (walker.is_moving() && walker.next_cell === this.planned_cell) return this.direction;
    this.planned_cell = walker.next_cell;
    if (walker.is_moving() && this.dice.chance(this.skill.pause_odds)) {
      const step_ticks = Math.ceil(CandyTuning.STEP_BEATS / this.world.beats_per_tick());
      this.pause_ticks = step_ticks + Reflexes.roll_delay(this.skill.reflex, this.dice);
      return 0;
    }
    this.direction = this.planner.next_direction();
    return this.direction;
  }

  /**
   * The tick of the press that reacts to what is seen. The press comes even if it is too late by then, as a person's
   * would.
   */
  private next_press_tick(is_seen: boolean, due_tick: int): int {
    if (due_tick >= this.world.tick) return due_tick;
    if (!is_seen || due_tick + this.skill.reflex.reaction_ticks > this.world.tick) return due_tick;
    const due = this.world.tick + Reflexes.roll_delay(this.skill.reflex, this.dice);
    // When the bot overlooks the cue, a tick in the past gives the usual wait with no press.
    return this.dice.chance(this.skill.reflex.overlook_odds) ? this.world.tick - 1 : due;
  }

  private can_steal(): boolean {
    if (this.player.knocks === 0 || this.player.is_ghost()) return false;
    const target = CandyKnocks.target_of(this.world, this.player);
    return target !== CandyKnocks.NOBODY && this.world.players[target].stack >= this.skill.knock_stack;
  }

  private is_threatened(): boolean {
    if (this.player.stack < CandyBot.PROTECTED_STACK || this.player.ghosts === 0 || this.player.is_ghost())
      return false;
    for (const rival of this.world.players) {
      if (rival.seat === this.player.seat || rival.knocks === 0 || rival.is_ghost() || rival.is_dazed()) continue;
      if (CandyArena.steps(rival.walker.nearest_cell(), this.player.walker.nearest_cell()) <= CandyBot.THREAT_STEPS)
        return true;
    }
    return false;
  }
}
