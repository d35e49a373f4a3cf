import { Buttons } from '../../../core/buttons';
import { PlatformerCourse } from '../rules/course';

/** The inputs that take Hoppy from one foothold to the next. Times are ticks from the move's start. */
export class PlatformerMove {
  static readonly NEVER: int = 1000;
  /** Longer than any fall that fits on the screen. */
  private static readonly MAX_TICKS: int = 200;

  side: int;
  /** On the ground, the move lasts this long. In the air, it lasts until a landing or a bounce. */
  min_ticks: int = 2;
  jump_ticks: int = 0;
  second_jump_tick: int = PlatformerMove.NEVER;
  steer_until: int = PlatformerMove.NEVER;

  constructor(side: int) {
    this.side = side;
  }

  static walk(side: int, ticks: int): PlatformerMove {
    const move = new PlatformerMove(side);
    move.min_ticks = ticks;
    return move;
  }

  static leap(side: int, jump_ticks: int, second_jump_tick: int, steer_until: int): PlatformerMove {
    const move = new PlatformerMove(side);
    move.jump_ticks = jump_ticks;
    move.second_jump_tick = second_jump_tick;
    move.steer_until = steer_until;
    return move;
  }

  /** Plays the move on `course` and adds its inputs to `frames`. True if Hoppy lands or bounces with no heart lost. */
  play(course: PlatformerCourse, frames: int[]): boolean {
    const hero = course.hero;
    const bounces = course.bounces;
    // A jump from the ground needs a fresh press. Off a bounce, the button is held on for height.
    const must_release_jump = hero.is_grounded && this.jump_ticks > 0 && Buttons.holds(hero.held, Buttons.JUMP);
    let tick = must_release_jump ? -1 : 0;
    while (tick < PlatformerMove.MAX_TICKS) {
      const frame = this.frame_at(tick);
      const hearts = course.hearts;
      frames.push(frame);
      course.step(frame);
      tick += 1;
      if (course.outcome === PlatformerCourse.Outcome.FINISHED) return true;
      if (course.hearts < hearts || course.outcome !== PlatformerCourse.Outcome.PLAYING) return false;
      if (course.bounces > bounces || (hero.is_grounded && tick >= this.min_ticks)) return true;
    }
    return false;
  }

  private frame_at(tick: int): int {
    let frame = 0;
    if (this.side !== 0 && tick < this.steer_until) frame = this.side > 0 ? Buttons.RIGHT : Buttons.LEFT;
    const is_first_jump = tick >= 0 && tick < this.jump_ticks && tick < this.second_jump_tick - 1;
    return is_first_jump || tick >= this.second_jump_tick ? frame | Buttons.JUMP : frame;
  }
}
