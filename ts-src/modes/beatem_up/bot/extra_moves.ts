import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import * as BrawlHero from '../content/hero';
import { BrawlMoves } from '../content/moves';
import { BrawlBoss } from '../rules/bosses/boss';
import { BrawlFoe } from '../rules/foes/foe';
import { BrawlGrab } from '../rules/hero/grab';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlWorld } from '../rules/world';
import { BrawlNavigation } from './navigation';
import { BrawlOpenings } from './openings';

/** A bot's use of the moves outside the combo. Most take several frames, which are queued. */
export class BrawlExtraMoves {
  static readonly NONE: int = -1;
  /** The least time between two rolls of the odds. */
  private static readonly REST_TICKS: int = 70;
  private static readonly LANE_PX: float = 24.0;
  private static readonly KICK_FROM_PX: float = 150.0;
  private static readonly DASH_FROM_PX: float = 210.0;
  private static readonly DASH_UNTIL_PX: float = 320.0;
  /** How far the dash attack carries Hoppy before it connects, plus its reach. */
  private static readonly DASH_ATTACK_PX: float = 125.0;
  private static readonly KICK_DELAY_TICKS: int = 12;
  private static readonly GRAB_PAUSE_TICKS: int = 10;

  /** While this is true, the bot starts no jump kick, dash attack or weapon throw. */
  sees_danger: boolean = false;
  private world: BrawlWorld;
  private hero: BrawlPlayer;
  private dice: Dice;
  private odds: float = 0.0;
  private next_tick: int = 0;
  private frames: int[] = [];

  constructor(world: BrawlWorld, hero: BrawlPlayer, dice: Dice, odds: float) {
    this.world = world;
    this.hero = hero;
    this.dice = dice;
    this.odds = odds;
  }

  is_under_way(): boolean {
    return this.frames.length > 0;
  }

  cancel(): void {
    this.frames.length = 0;
  }

  /** The next frame of a move, or `NONE`. */
  intent(target: BrawlFoe | null): int {
    if (this.hero.state === BrawlPlayer.State.GRAB) return this.throw_at(target);
    if (
      !this.is_under_way() &&
      target !== null &&
      this.odds > 0.0 &&
      !(target instanceof BrawlBoss) &&
      !BrawlOpenings.needs_throw(target)
    )
      this.consider(target);
    if (!this.is_under_way()) return BrawlExtraMoves.NONE;
    const frame = this.frames[0];
    this.frames.shift();
    return frame;
  }

  private throw_at(target: BrawlFoe | null): int {
    this.cancel();
    if (this.hero.state_ticks < BrawlExtraMoves.GRAB_PAUSE_TICKS) return 0;
    return Buttons.ATTACK + (target === null ? 0 : BrawlNavigation.frame_for(this.hero.side_of(target), 0));
  }

  private consider(target: BrawlFoe): void {
    if (this.hero.meter >= BrawlHero.METER_FULL && this.foes_in_special() >= 2) {
      this.hold(Buttons.SPECIAL, 1);
      return;
    }
    if (this.world.tick < this.next_tick) return;
    if (this.world.crowd.living_count() > 1 && BrawlGrab.candidate(this.world, this.hero) !== null) {
      if (this.roll_odds()) this.grab();
    } else if (
      this.hero.state === BrawlPlayer.State.FREE &&
      Math.abs(target.y - this.hero.y) < BrawlExtraMoves.LANE_PX
    ) {
      this.consider_approach(target);
    }
  }

  private consider_approach(target: BrawlFoe): void {
    const gap_px = Math.abs(target.x - this.hero.x);
    if (
      this.sees_danger ||
      gap_px < BrawlExtraMoves.KICK_FROM_PX ||
      gap_px > BrawlExtraMoves.DASH_UNTIL_PX ||
      !this.roll_odds()
    )
      return;
    const way = BrawlNavigation.frame_for(this.hero.side_of(target), 0);
    if (this.hero.gear.charges === 1 && !this.hero.gear.is_guarding()) {
      this.hold(way + Buttons.PICKUP, 1);
    } else if (gap_px < BrawlExtraMoves.DASH_FROM_PX) {
      this.hold(way + Buttons.JUMP, BrawlExtraMoves.KICK_DELAY_TICKS);
      this.hold(way + Buttons.ATTACK, 1);
    } else {
      this.dash_attack(way, gap_px);
    }
  }

  private dash_attack(way: int, gap_px: float): void {
    for (const frame of [0, way, 0]) this.hold(frame, 2);
    this.hold(way, Math.ceil((gap_px - BrawlExtraMoves.DASH_ATTACK_PX) / BrawlHero.DASH_SPEED));
    this.hold(way + Buttons.ATTACK, 1);
  }

  /** Presses nothing more until the swing is over, or the finisher would start instead of the grab. */
  private grab(): void {
    this.hold(Buttons.PICKUP, 1);
    this.hold(0, BrawlMoves.SHARED[1].ticks);
  }

  private foes_in_special(): int {
    let count: int = 0;
    for (const foe of this.world.crowd.foes()) {
      if (foe.is_reached(this.hero, BrawlMoves.SHARED[BrawlMoves.SPECIAL])) count += 1;
    }
    return count;
  }

  private roll_odds(): boolean {
    this.next_tick = this.world.tick + BrawlExtraMoves.REST_TICKS;
    return this.dice.chance(this.odds);
  }

  private hold(frame: int, ticks: int): void {
    for (const _tick of range(ticks)) this.frames.push(frame);
  }
}
