import * as PlatformerFeel from '../content/feel';
import { PlatformerCourse } from '../rules/course';
import { PlatformerHero } from '../rules/hero';
import { PlatformerMove } from './move';
import { PlatformerMoves } from './moves';

/**
 * Simulates each move in turn, and picks the first that advances to the right and still lets Hoppy stop safely. The
 * search is spread over several ticks, so that no frame stalls.
 */
export class PlatformerPlanner {
  /** Anything further ahead is off the screen, and is assumed to be safe. */
  private static readonly SIGHT: float = 640.0;
  private static readonly MOVES_AHEAD: int = 2;
  private static readonly STALL_MOVES: int = 3;
  private static readonly MIN_PROGRESS: float = 12.0;
  /** Longer than a stone takes to crumble. */
  private static readonly REST_TICKS: int = 36;

  /** The inputs of the move that was picked. Empty until one is. */
  choice: int[] = [];
  is_jump: boolean = false;
  private forward: PlatformerMove[] = PlatformerMoves.toward(1);
  private in_place: PlatformerMove[] = PlatformerMoves.in_place();
  private backward: PlatformerMove[] = PlatformerMoves.toward(-1);
  /** In the order that they are tried. */
  private moves: PlatformerMove[] = [];
  /** The moves between the forward ones and this index are tried only as a run-up to a forward move. */
  private run_ups_end: int = 0;
  private idle_moves: int = 0;
  private rest: PlatformerMove = PlatformerMove.walk(0, PlatformerPlanner.REST_TICKS);
  private origin: PlatformerCourse;
  private tried: int = 0;
  /** The first move that Hoppy survives, used when no move is picked. */
  private fallback: int[] = [];

  constructor(origin: PlatformerCourse) {
    this.origin = origin;
  }

  begin(origin: PlatformerCourse): void {
    const is_idle = origin.hero.x === this.origin.hero.x && origin.hero.y === this.origin.hero.y;
    this.idle_moves = is_idle ? this.idle_moves + 1 : 0;
    this.origin = origin;
    this.tried = 0;
    this.choice = [];
    this.fallback = [];
    this.moves = this.forward.slice();
    if (this.is_stalled()) this.moves.push(...this.in_place.slice(1), ...this.backward);
    this.run_ups_end = this.moves.length;
    this.moves.push(...this.in_place, ...this.backward);
  }

  try_next(): void {
    if (this.choice.length > 0) return;
    if (this.tried === this.moves.length) {
      this.choice = this.fallback;
      this.is_jump = false;
      if (this.choice.length === 0) this.moves[0].play(this.origin.copy(), this.choice);
      return;
    }
    const move = this.moves[this.tried];
    this.tried += 1;
    const frames: int[] = [];
    const after = this.origin.copy();
    if (!move.play(after, frames)) return;
    if (this.fallback.length === 0) this.fallback = frames;
    if (move.side <= 0 && this.tried <= this.run_ups_end) {
      this.try_run_up(after, frames);
      return;
    }
    if (move.side > 0 && !this.makes_progress(this.origin, after)) return;
    if (!this.is_safe(after, PlatformerPlanner.MOVES_AHEAD)) return;
    this.choice = frames;
    this.is_jump = move.jump_ticks > 0;
  }

  /** Hoppy has not moved for a while, so the way forward may start from a spring or a bat behind him. */
  private is_stalled(): boolean {
    return this.idle_moves % PlatformerPlanner.STALL_MOVES === PlatformerPlanner.STALL_MOVES - 1;
  }

  private try_run_up(course: PlatformerCourse, run_up: int[]): void {
    if (course.hero.y >= this.origin.hero.y) return;
    for (const move of this.forward) {
      const frames = run_up.slice();
      const after = course.copy();
      if (!move.play(after, frames) || !this.makes_progress(this.origin, after) || !this.is_safe(after, 1)) continue;
      this.choice = frames;
      this.is_jump = true;
      return;
    }
  }

  /** On a moving platform, only movement relative to the platform counts. */
  private makes_progress(before: PlatformerCourse, after: PlatformerCourse): boolean {
    if (after.outcome === PlatformerCourse.Outcome.FINISHED) return true;
    let gain = after.hero.x - before.hero.x;
    if (before.hero.platform !== PlatformerHero.NO_PLATFORM && before.hero.platform === after.hero.platform) {
      const platform = before.level.things[before.hero.platform];
      gain -= platform.x_at(after.clock) - platform.x_at(before.clock);
    }
    return gain >= PlatformerPlanner.MIN_PROGRESS;
  }

  private is_safe(course: PlatformerCourse, moves_left: int): boolean {
    if (course.outcome === PlatformerCourse.Outcome.FINISHED) return true;
    if (course.hero.x - this.origin.hero.x > PlatformerPlanner.SIGHT || this.can_stop(course)) return true;
    if (moves_left === 0) return false;
    for (const move of this.forward) {
      const frames: int[] = [];
      const after = course.copy();
      if (move.play(after, frames) && this.makes_progress(course, after) && this.is_safe(after, moves_left - 1))
        return true;
    }
    return false;
  }

  /** Whether Hoppy can wait here safely, standing or bouncing on a spring. */
  private can_stop(course: PlatformerCourse): boolean {
    const frames: int[] = [];
    const after = course.copy();
    if (!this.rest.play(after, frames)) return false;
    if (after.hero.is_grounded) return course.hero.is_grounded && frames.length === PlatformerPlanner.REST_TICKS;
    return after.hero.speed_y < -PlatformerFeel.HELD_STOMP_SPEED;
  }
}
