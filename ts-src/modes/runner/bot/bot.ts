import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import * as RunnerTuning from '../content/tuning';
import { RunnerArc } from '../rules/arc';
import { RunnerPiece } from '../rules/piece';
import { RunnerWorld } from '../rules/world';

export interface RunnerSkill {
  /** It reacts to an obstacle as that comes on screen. */
  reflex: Reflex;
  /** How far a press may stray from the best moment, either way. */
  slip_ticks: float;
}

interface Intention {
  id: int;
  ready_tick: int;
  slip_ticks: float;
}

/** Answers each obstacle that it has seen and not overlooked, a little early or late. */
export class RunnerBot extends Bot {
  /** How long before an edge or an overhang it leaps or ducks. */
  private static readonly LEAD_TICKS: float = 12.0;
  /** Keeps its luck apart from the track's. */
  private static readonly SEED_OFFSET: int = 7919;

  private world: RunnerWorld;
  private skill: RunnerSkill;
  private dice: Dice;
  private last_seen_id: int = -1;
  private intentions: Intention[] = [];
  private held: int = 0;

  constructor(world: RunnerWorld, skill: RunnerSkill, run_seed: int) {
    super();
    this.world = world;
    this.skill = skill;
    this.dice = new Dice(run_seed + RunnerBot.SEED_OFFSET);
  }

  next_frame(): int {
    this.look();
    const body = this.world.body;
    if (this.held === Buttons.JUMP && body.rise > 0.0) return this.held;
    this.held = this.held === 0 ? this.choose() : 0;
    return this.held;
  }

  private look(): void {
    const hoppy_x = this.world.body.x;
    for (const piece of this.world.track.pieces) {
      if (piece.id <= this.last_seen_id || piece.spec().role === 'ledge') continue;
      if (piece.x_seen_from(hoppy_x) - piece.width / 2.0 > hoppy_x + RunnerTuning.SIGHT_PX) return;
      this.last_seen_id = piece.id;
      if (this.dice.chance(this.skill.reflex.overlook_odds)) continue;
      const ready_tick = this.world.tick + Reflexes.roll_delay(this.skill.reflex, this.dice);
      const slip_ticks = this.dice.between(-this.skill.slip_ticks, this.skill.slip_ticks);
      this.intentions.push({ id: piece.id, ready_tick, slip_ticks });
    }
  }

  private choose(): int {
    if (this.intentions.length === 0) return 0;
    const intention = this.intentions[0];
    const body = this.world.body;
    const found = this.world.track.pieces.filter((each: RunnerPiece): boolean => each.id === intention.id);
    if (found.length === 0 || found[0].x < body.x) {
      this.intentions.shift();
      return 0;
    }
    const piece = found[0];
    const is_due = body.x >= this.best_x_for(piece) + intention.slip_ticks * this.world.speed();
    const is_jump = piece.spec().answer === 'jump';
    if (!is_due || this.world.tick < intention.ready_tick || this.world.rocket_ticks > 0) return 0;
    if (is_jump && !body.is_grounded && body.y > 0.0) return 0;
    this.intentions.shift();
    return is_jump ? Buttons.JUMP : Buttons.DOWN;
  }

  /** A jump is centred on its obstacle, unless that is too wide to clear. */
  private best_x_for(piece: RunnerPiece): float {
    const speed = this.world.speed();
    const reach = RunnerArc.reach_px(speed);
    if (piece.spec().answer === 'jump' && piece.width < reach) return piece.x - reach / 2.0;
    return piece.x - piece.width / 2.0 - RunnerBot.LEAD_TICKS * speed;
  }
}
