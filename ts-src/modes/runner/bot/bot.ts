import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import * as RunnerTuning from '../content/tuning';
import { RunnerArc } from '../rules/arc';
import { RunnerPiece } from '../rules/piece';
import { RunnerWorld } from '../rules/world';

export interface RunnerSkill {
  /** The reaction starts when an obstacle comes on screen. */
  reflex: Reflex;
  /** The most that a press may be early or late. */
  error_ticks: float;
}

interface PlannedPress {
  id: int;
  ready_tick: int;
  error_ticks: float;
}

/** Jumps or slides for each obstacle that it notices, a little early or late. */
export class RunnerBot extends Bot {
  /** How long before a wide pit or an overhang the bot jumps or slides. */
  private static readonly LEAD_TICKS: float = 12.0;
  /** Keeps the bot's random numbers independent of the track's. */
  private static readonly SEED_OFFSET: int = 7919;

  private world: RunnerWorld;
  private skill: RunnerSkill;
  private dice: Dice;
  private last_seen_id: int = -1;
  private plans: PlannedPress[] = [];
  private held: int = 0;

  constructor(world: RunnerWorld, skill: RunnerSkill, run_seed: int) {
    super();
    this.world = world;
    this.skill = skill;
    this.dice = new Dice(run_seed + RunnerBot.SEED_OFFSET);
  }

  next_frame(): int {
    this.plan_for_new_obstacles();
    const body = this.world.body;
    if (this.held === Buttons.JUMP && body.speed_y > 0.0) return this.held;
    this.held = this.held === 0 ? this.choose() : 0;
    return this.held;
  }

  private plan_for_new_obstacles(): void {
    const hoppy_x = this.world.body.x;
    for (const piece of this.world.track.pieces) {
      if (piece.id <= this.last_seen_id || piece.spec().role === 'ledge') continue;
      if (piece.x_seen_from(hoppy_x) - piece.width / 2.0 > hoppy_x + RunnerTuning.SIGHT_PX) return;
      this.last_seen_id = piece.id;
      if (this.dice.chance(this.skill.reflex.overlook_odds)) continue;
      const ready_tick = this.world.tick + Reflexes.roll_delay(this.skill.reflex, this.dice);
      const error_ticks = this.dice.between(-this.skill.error_ticks, this.skill.error_ticks);
      this.plans.push({ id: piece.id, ready_tick, error_ticks });
    }
  }

  private choose(): int {
    if (this.plans.length === 0) return 0;
    const plan = this.plans[0];
    const body = this.world.body;
    const piece = this.world.track.pieces.find((each) => each.id === plan.id);
    if (piece === undefined || piece.x < body.x) {
      this.plans.shift();
      return 0;
    }
    const is_due = body.x >= this.best_x_for(piece) + plan.error_ticks * this.world.speed();
    const is_jump = piece.spec().cleared_by === 'jump';
    if (!is_due || this.world.tick < plan.ready_tick || this.world.rocket_ticks > 0) return 0;
    if (is_jump && !body.is_grounded && body.y > 0.0) return 0;
    this.plans.shift();
    return is_jump ? Buttons.JUMP : Buttons.DOWN;
  }

  /** A jump is centred on its obstacle, unless the obstacle is wider than a jump. */
  private best_x_for(piece: RunnerPiece): float {
    const speed = this.world.speed();
    const reach = RunnerArc.reach_px(speed);
    if (piece.spec().cleared_by === 'jump' && piece.width < reach) return piece.x - reach / 2.0;
    return piece.x - piece.width / 2.0 - RunnerBot.LEAD_TICKS * speed;
  }
}
