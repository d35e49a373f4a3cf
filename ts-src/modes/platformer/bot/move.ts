import { Buttons } from '../../../core/buttons';
import { PlatformerCourse } from '../rules/course';

/** What a thumb does from one foothold to the next. Its times are ticks from its start. */
export class PlatformerMove {
  static readonly NEVER: int = 1000;
  /** No fall in a level that can be seen lasts longer. */
  private static readonly LONGEST_TICKS: int = 200;

  side: int;
  /** On the ground, the move lasts this long. In the air, it lasts until a landing or a bounce. */
  least_ticks: int = 2;
  jump_ticks: int = 0;
  second_jump_tick: int = PlatformerMove.NEVER;
  steer_until: int = PlatformerMove.NEVER;

  constructor(side: int) {
    this.side = side;
  }

  static walk(side: int, ticks: int): PlatformerMove {
    const move = new PlatformerMove(side);
    move.least_ticks = ticks;
    return move;
  }

  static leap(side: int, jump_ticks: int, second_jump_tick: int, steer_until: int): PlatformerMove {
    const move = new PlatformerMove(side);
    move.jump_ticks = jump_ticks;
    move.second_jump_tick = second_jump_tick;
    move.steer_until = steer_until;
    return move;
  }

  /** Plays it on a course, adding its inputs to `frames`. Says whether it ended on a foothold, with no heart lost. */
  play(course: PlatformerCourse, frames: int[]): boolean {
    const hero = course.hero;
    const bounces = course.bounces;
    // A jump from the ground needs a fresh press. Off a bounce, the button is held on for height.
    const is_stale = hero.is_grounded && this.jump_ticks > 0 && Buttons.holds(hero.held, Buttons.JUMP);
    let tick = is_stale ? -1 : 0;
    while (tick < PlatformerMove.LONGEST_TICKS) {
      const frame = this.frame_at(tick);
      const hearts = course.hearts;
      frames.push(frame);
      course.step(frame);
      tick += 1;
      if (course.outcome === PlatformerCourse.Outcome.FINISHED) return true;
      if (course.hearts < hearts || course.outcome !== PlatformerCourse.Outcome.PLAYING) return false;
      if (course.bounces > bounces || (hero.is_grounded && tick >= this.least_ticks)) return true;
    }
    return false;
  }

  private frame_at(tick: int): int {
    let frame = 0;
    if (this.side !== 0 && tick < this.steer_until) {
      frame = this.side > 0 ? Buttons.RIGHT : Buttons.LEFT;
    }
    const is_first_jump = tick >= 0 && tick < this.jump_ticks && tick < this.second_jump_tick - 1;
    return is_first_jump || tick >= this.second_jump_tick ? frame | Buttons.JUMP : frame;
  }
}
