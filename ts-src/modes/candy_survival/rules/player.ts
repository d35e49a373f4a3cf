import { Buttons } from '../../../core/buttons';
import { Tape } from '../../../core/tape';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';
import { CandyBoard } from './board';
import { CandyWalker } from './walker';

/** One seat's state. */
export class CandyPlayer {
  static readonly KNOCK_BUTTON: int = Buttons.ATTACK;
  static readonly GHOST_BUTTON: int = Buttons.JUMP;

  seat: int;
  walker: CandyWalker = new CandyWalker();
  board: CandyBoard = new CandyBoard();
  stack: int = 0;
  stack_colour: int = CandyColours.NONE;
  knocks: int = CandyTuning.CHARGES;
  ghosts: int = CandyTuning.CHARGES;
  swing_beats: int = 0;
  daze_beats: int = 0;
  ghost_beats: int = 0;
  rush_beats: int = 0;
  /** Points are kept in tenths, as the multiplier is. */
  score_tenths: int = 0;
  built: int = 0;
  delivered: int = 0;
  stolen: int = 0;
  private held: int = 0;
  private pressed: int = 0;

  constructor(seat: int) {
    this.seat = seat;
  }

  read(frame: int): void {
    this.pressed = frame & ~this.held;
    this.held = frame;
    this.walker.read(frame);
  }

  has_pressed(button: int): boolean {
    return Buttons.holds(this.pressed, button);
  }

  points(): int {
    return Math.floor(this.score_tenths / CandyTuning.BASE_TENTHS);
  }

  multiplier_tenths(): int {
    return CandyTuning.BASE_TENTHS + this.stack * CandyTuning.TENTHS_PER_CANDY;
  }

  /** Adds `points` times the multiplier to the score, and returns that product. */
  earn(points: int): int {
    const tenths = points * this.multiplier_tenths();
    this.score_tenths += tenths;
    return Math.floor(tenths / CandyTuning.BASE_TENTHS);
  }

  /** What delivering would score, before the multiplier. */
  stack_worth(): int {
    return Math.floor((this.stack * (this.stack + 1)) / 2) * CandyTuning.DELIVERY_PER_LEVEL;
  }

  /** The whole stack takes the colour of whatever lands on top. */
  add_candies(count: int, colour: int): void {
    this.stack = Math.min(this.stack + count, CandyTuning.TALLEST_STACK);
    this.stack_colour = colour;
  }

  drop_stack(): void {
    this.stack = 0;
    this.stack_colour = CandyColours.NONE;
  }

  is_ghost(): boolean {
    return this.ghost_beats > 0;
  }

  is_dazed(): boolean {
    return this.daze_beats > 0;
  }

  /** Points come first, and candies delivered break a tie. */
  is_ahead_of(rival: CandyPlayer): boolean {
    return this.points() === rival.points() ? this.delivered > rival.delivered : this.points() > rival.points();
  }

  sync(tape: Tape): void {
    this.walker.sync(tape);
    this.board.sync(tape);
    this.stack = tape.whole(this.stack);
    this.stack_colour = tape.whole(this.stack_colour);
    this.knocks = tape.whole(this.knocks);
    this.ghosts = tape.whole(this.ghosts);
    this.swing_beats = tape.whole(this.swing_beats);
    this.daze_beats = tape.whole(this.daze_beats);
    this.ghost_beats = tape.whole(this.ghost_beats);
    this.rush_beats = tape.whole(this.rush_beats);
    this.score_tenths = tape.whole(this.score_tenths);
    this.built = tape.whole(this.built);
    this.delivered = tape.whole(this.delivered);
    this.stolen = tape.whole(this.stolen);
    this.held = tape.whole(this.held);
    this.pressed = tape.whole(this.pressed);
  }
}
