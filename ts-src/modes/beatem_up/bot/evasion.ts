import { Buttons } from '../../../core/buttons';
import { clampf, range } from '../../../core/math';
import * as BrawlCatalog from '../content/catalog';
import * as BrawlHero from '../content/hero';
import { BrawlMoves } from '../content/moves';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlTeam } from '../rules/hero/team';
import { BrawlWorld } from '../rules/world';
import { BrawlDanger } from './danger';

/** Predicts the next three quarters of a second for several inputs, and picks one that avoids every danger. */
export class BrawlEvasion {
  private static readonly HORIZON_TICKS: int = 46;
  private static readonly STRIDE_TICKS: int = 2;
  /** How long the prediction holds the bot's intended input. */
  private static readonly INTENT_TICKS: int = 10;
  private static readonly WALK_TICKS: int[] = [10, 22, 46];
  /** Sidesteps come first, because they keep a foe in reach. */
  private static readonly WAYS: int[] = [
    Buttons.UP,
    Buttons.DOWN,
    Buttons.UP + Buttons.LEFT,
    Buttons.UP + Buttons.RIGHT,
    Buttons.DOWN + Buttons.LEFT,
    Buttons.DOWN + Buttons.RIGHT,
    Buttons.LEFT,
    Buttons.RIGHT,
  ];

  private world: BrawlWorld;
  private hero: BrawlPlayer;
  private dangers: BrawlDanger[];

  constructor(world: BrawlWorld, hero: BrawlPlayer, dangers: BrawlDanger[]) {
    this.world = world;
    this.hero = hero;
    this.dangers = dangers;
  }

  is_safe(intent: int): boolean {
    const swing_ticks: int = Buttons.holds(intent, Buttons.ATTACK) ? BrawlEvasion.HORIZON_TICKS : 0;
    return this.first_hit(intent & ~Buttons.DODGE, BrawlEvasion.INTENT_TICKS, swing_ticks) > BrawlEvasion.HORIZON_TICKS;
  }

  /** Tries standing still, then walking, jumping and rolling. If none is safe, picks the input that is hit last. */
  escape(can_roll: boolean): int {
    // Hoppy cannot be hurt during a throw, and can move again after it.
    if (this.hero.state === BrawlPlayer.State.GRAB) return Buttons.ATTACK;
    const busy_ticks = this.busy_ticks();
    let best_frame: int = 0;
    let best_tick = this.first_hit(0, 0, 0);
    for (const walk_ticks of BrawlEvasion.WALK_TICKS) {
      for (const way of BrawlEvasion.WAYS) {
        if (best_tick > BrawlEvasion.HORIZON_TICKS) return best_frame;
        const hit_tick = this.first_hit(way, walk_ticks, busy_ticks);
        if (hit_tick <= best_tick) continue;
        best_tick = hit_tick;
        best_frame = way;
      }
    }
    if (best_tick > BrawlEvasion.HORIZON_TICKS || !this.hero.is_grounded()) return best_frame;
    return this.jump_or_roll(can_roll, best_frame);
  }

  private jump_or_roll(can_roll: boolean, otherwise: int): int {
    const is_swinging = this.hero.state === BrawlPlayer.State.ATTACK && this.hero.attack.move.step > 0;
    const is_free = this.busy_ticks() === 0;
    const can_jump =
      is_free || (is_swinging && this.hero.state_ticks >= BrawlMoves.contact_tick(this.hero.attack.move));
    if (can_jump && this.first_hit(Buttons.JUMP, 0, 0) > BrawlEvasion.HORIZON_TICKS) return Buttons.JUMP;
    for (const way of BrawlEvasion.WAYS) {
      if (
        can_roll &&
        (is_free || is_swinging) &&
        this.first_hit(way + Buttons.DODGE, BrawlHero.DODGE_SAFE_TICKS, 0) > BrawlEvasion.HORIZON_TICKS
      )
        return way + Buttons.DODGE;
      if (can_jump && this.first_hit(way + Buttons.JUMP, BrawlEvasion.HORIZON_TICKS, 0) > BrawlEvasion.HORIZON_TICKS)
        return way + Buttons.JUMP;
    }
    return otherwise;
  }

  /** How long until Hoppy can walk again. */
  private busy_ticks(): int {
    switch (this.hero.state) {
      case BrawlPlayer.State.FREE:
      case BrawlPlayer.State.DASH:
        return 0;
      case BrawlPlayer.State.ATTACK:
        return Math.max(1, this.hero.attack.move.ticks - this.hero.state_ticks);
      case BrawlPlayer.State.DODGE:
        return BrawlHero.DODGE_TICKS - this.hero.state_ticks;
      default:
        return Math.max(1, BrawlHero.HURT_TICKS - this.hero.state_ticks);
    }
  }

  /** The tick on which Hoppy is hit if, after `wait_ticks`, he holds `frame` for `hold_ticks` and then stands. */
  private first_hit(frame: int, hold_ticks: int, wait_ticks: int): int {
    const is_roll = Buttons.holds(frame, Buttons.DODGE);
    const stride = BrawlEvasion.STRIDE_TICKS;
    const pace = this.hero.pace();
    const step_x =
      Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT) *
      stride *
      (is_roll ? BrawlHero.DODGE_SPEED : BrawlHero.WALK_SPEED * pace);
    const step_y =
      Buttons.axis(frame, Buttons.UP, Buttons.DOWN) *
      stride *
      (is_roll ? BrawlHero.DODGE_SPEED : BrawlHero.LANE_SPEED * pace);
    const lift =
      Buttons.holds(frame, Buttons.JUMP) && this.hero.is_grounded() ? BrawlHero.JUMP_SPEED : this.hero.speed_z;
    const safe_ticks = Math.max(this.hero.safe_ticks, is_roll ? BrawlHero.DODGE_SAFE_TICKS : 0);
    const least_x = BrawlTeam.tethered(this.world, this.hero, this.world.encounter.within(-Infinity));
    const most_x = BrawlTeam.tethered(this.world, this.hero, this.world.encounter.within(Infinity));
    let at_x = this.hero.x;
    let at_y = this.hero.y;
    for (const tick of range(stride, BrawlEvasion.HORIZON_TICKS + 1, stride)) {
      if (tick > wait_ticks && tick <= wait_ticks + hold_ticks) {
        if (this.world.terrain.prop_at(at_x + step_x, at_y) === null) at_x = clampf(at_x + step_x, least_x, most_x);
        if (this.world.terrain.prop_at(at_x, at_y + step_y) === null)
          at_y = clampf(at_y + step_y, 0.0, BrawlCatalog.DEPTH_PX);
      }
      if (tick < safe_ticks) continue;
      const at_z = Math.max(0.0, this.hero.z + tick * (lift - BrawlCatalog.GRAVITY * 0.5 * (tick + 1)));
      for (const danger of this.dangers) {
        if (danger.catches(tick, at_x, at_y, at_z)) return tick;
      }
    }
    return BrawlEvasion.HORIZON_TICKS + 1;
  }
}
