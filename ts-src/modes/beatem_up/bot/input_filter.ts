import { Buttons } from '../../../core/buttons';
import * as BrawlHero from '../content/hero';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlNavigation } from './navigation';

/** Limits a bot's input to what a person could press: slower presses, and a late reaction to Confused. */
export class BrawlInputFilter {
  private static readonly MOVES: int = Buttons.LEFT + Buttons.RIGHT + Buttons.UP + Buttons.DOWN;

  private press_ticks: int = 0;
  private reaction_ticks: int = 0;
  private last_frame: int = 0;
  private since_press_ticks: int = 0;
  private tapped_x: int = 0;
  private since_tap_ticks: int = 0;
  /** -1 while the bot believes that its movement is reversed. It notices the start and the end of Confused late. */
  private steering: int = 1;
  private wrong_steering_ticks: int = 0;

  constructor(press_ticks: int, reaction_ticks: int) {
    this.press_ticks = press_ticks;
    this.reaction_ticks = reaction_ticks;
  }

  /** A deliberate frame, which is part of an escape or an extra move, is never delayed. */
  filter(hero: BrawlPlayer, wanted: int, is_deliberate: boolean): int {
    this.since_press_ticks += 1;
    this.since_tap_ticks += 1;
    this.wrong_steering_ticks = hero.statuses.steering() === this.steering ? 0 : this.wrong_steering_ticks + 1;
    if (this.wrong_steering_ticks > this.reaction_ticks) this.steering = -this.steering;
    const way_x = this.tap(Buttons.axis(wanted, Buttons.LEFT, Buttons.RIGHT) * this.steering, is_deliberate);
    const way_y = Buttons.axis(wanted, Buttons.UP, Buttons.DOWN) * this.steering;
    const presses = this.press(hero, wanted & ~BrawlInputFilter.MOVES, is_deliberate);
    this.last_frame = BrawlNavigation.frame_for(way_x, way_y) + presses;
    return this.last_frame;
  }

  /** Delays a second tap that would start a dash by accident. */
  private tap(way_x: int, is_deliberate: boolean): int {
    if (way_x === 0 || way_x === Buttons.axis(this.last_frame, Buttons.LEFT, Buttons.RIGHT)) return way_x;
    if (!is_deliberate && way_x === this.tapped_x && this.since_tap_ticks <= BrawlHero.DOUBLE_TAP_TICKS) return 0;
    this.tapped_x = way_x;
    this.since_tap_ticks = 0;
    return way_x;
  }

  /** Delays a press until late in a swing, so that the bot can still react before the next one. */
  private press(hero: BrawlPlayer, buttons: int, is_deliberate: boolean): int {
    if (buttons === 0 || (buttons & this.last_frame) !== 0) return 0;
    const is_early = hero.state === BrawlPlayer.State.ATTACK && hero.attack.move.ticks - hero.state_ticks > 2;
    if (!is_deliberate && (is_early || this.since_press_ticks < this.press_ticks)) return 0;
    this.since_press_ticks = 0;
    return buttons;
  }
}
