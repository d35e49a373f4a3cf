import { Buttons } from '../../../core/buttons';
import { LevelList } from '../../../core/launch/level_list';
import { roundi } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { to_int, trim_suffix } from '../../../core/texts';
import * as PlatformerTuning from '../content/tuning';
import { PlatformerCourse } from './course';
import { PlatformerEvents } from './events';
import { PlatformerLevel } from './level';

/** A run through the levels in order, with its lives, score and times. No level may have a `problem`. */
export class PlatformerWorld extends Simulation {
  static readonly RULES_VERSION: int = 1;
  private static readonly PHASE_NAMES: string[] = ['play', 'fall', 'clear', 'game_over', 'victory'];

  levels: PlatformerLevel[];
  level_index: int = 0;
  course: PlatformerCourse;
  phase: PlatformerWorld.Phase = PlatformerWorld.Phase.PLAY;
  phase_clock: int = 0;
  lives: int = 0;
  /** The level's time, which keeps counting during a fall and stops at the flag. */
  level_ticks: int = 0;
  level_falls: int = 0;
  /** Totals of the finished levels. */
  banked_points: int = 0;
  banked_coins: int = 0;
  banked_gems: int = 0;
  banked_ticks: int = 0;
  private events: PlatformerEvents = new PlatformerEvents();
  private full_hearts: int;
  private last_frame: int = 0;

  constructor(setup: RunSetup, levels: PlatformerLevel[]) {
    super();
    const difficulty = PlatformerTuning.DIFFICULTIES[setup.difficulty];
    const files = PlatformerWorld.files_of(levels);
    this.levels = LevelList.arrange(setup.levels, files).map((index) => levels[index]);
    this.full_hearts = difficulty.hearts + setup.extra_hearts;
    this.lives = difficulty.lives;
    this.level_index = PlatformerWorld.first_level(setup, files);
    this.course = new PlatformerCourse(this.levels[this.level_index], this.events);
    this.begin_level();
  }

  step(frames: int[]): void {
    this.tick += 1;
    this.events.tick = this.tick;
    this.phase_clock += 1;
    const coins = this.coins();
    const checkpoints = this.course.checkpoints;
    this.course.step(frames[0]);
    this.award_extra_life(coins);
    if (this.course.checkpoints > checkpoints) this.events.encounter(this.level_index + 1, this.course.checkpoints + 1);

    if (this.phase === PlatformerWorld.Phase.PLAY) this.step_play();
    else if (this.phase === PlatformerWorld.Phase.FALL) this.step_fall();
    else if (this.phase === PlatformerWorld.Phase.CLEAR) this.step_clear(frames[0] & ~this.last_frame);
    this.last_frame = frames[0];
  }

  coins(): int {
    return this.banked_coins + this.course.coins;
  }

  is_under_par(): boolean {
    return this.level_ticks <= this.course.level.par_seconds * Simulation.TICKS_PER_SECOND;
  }

  has_every_gem(): boolean {
    return this.course.gems === this.course.level.gems.length;
  }

  rank(): string {
    const goals_met = Number(this.is_under_par()) + Number(this.has_every_gem()) + Number(this.level_falls === 0);
    return PlatformerTuning.RANKS[goals_met];
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    if (this.phase === PlatformerWorld.Phase.VICTORY) return 'victory';
    return this.phase === PlatformerWorld.Phase.GAME_OVER ? 'defeat' : 'unfinished';
  }

  total_score(): int {
    return this.banked_points + this.course.points;
  }

  rules_version(): int {
    return PlatformerWorld.RULES_VERSION;
  }

  positions(): int[] {
    return [roundi(this.course.hero.x), roundi(this.course.hero.y)];
  }

  level_files(): string[] {
    return PlatformerWorld.files_of(this.levels);
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.level_index = tape.whole(this.level_index);
    if (tape.is_reading) this.open_course();
    this.phase = tape.whole(this.phase) as PlatformerWorld.Phase;
    this.phase_clock = tape.whole(this.phase_clock);
    this.lives = tape.whole(this.lives);
    this.level_ticks = tape.whole(this.level_ticks);
    this.level_falls = tape.whole(this.level_falls);
    this.banked_points = tape.whole(this.banked_points);
    this.banked_coins = tape.whole(this.banked_coins);
    this.banked_gems = tape.whole(this.banked_gems);
    this.banked_ticks = tape.whole(this.banked_ticks);
    this.last_frame = tape.whole(this.last_frame);
    this.course.sync(tape);
  }

  private static files_of(levels: PlatformerLevel[]): string[] {
    return levels.map((level) => trim_suffix(level.file, '.tscn'));
  }

  /** A replay's `start` counts all of the replay's levels, including any that have since been deleted. */
  private static first_level(setup: RunSetup, files: string[]): int {
    if (setup.start === '') return 0;
    const start = to_int(setup.start);
    return Math.min(start, LevelList.arrange(setup.levels.slice(0, start), files).length) - 1;
  }

  private open_course(): void {
    this.course = new PlatformerCourse(this.levels[this.level_index], this.events);
    this.course.begin(this.full_hearts);
  }

  private begin_level(): void {
    this.open_course();
    // The jump button may still be held from skipping the card, and must not start a jump.
    this.course.hero.held = this.last_frame;
    this.level_ticks = 0;
    this.level_falls = 0;
    this.events.encounter(this.level_index + 1, 1);
    this.enter(PlatformerWorld.Phase.PLAY);
  }

  private enter(phase: PlatformerWorld.Phase): void {
    this.phase = phase;
    this.phase_clock = 0;
    this.events.phase(PlatformerWorld.PHASE_NAMES[phase]);
  }

  private award_extra_life(coins_before: int): void {
    const lives_earned = Math.floor(this.coins() / PlatformerTuning.COINS_PER_LIFE);
    if (lives_earned <= Math.floor(coins_before / PlatformerTuning.COINS_PER_LIFE)) return;
    this.lives += 1;
    this.events.add_at('extra_life', '', this.course.hero.x, this.course.hero.y);
  }

  private step_play(): void {
    this.level_ticks += 1;
    if (this.course.outcome === PlatformerCourse.Outcome.PLAYING) return;
    if (this.course.outcome === PlatformerCourse.Outcome.FINISHED) {
      this.events.clear(this.level_index + 1, this.level_ticks, this.course.gems, this.rank());
      this.enter(PlatformerWorld.Phase.CLEAR);
      return;
    }
    this.lives -= 1;
    this.level_falls += 1;
    this.enter(PlatformerWorld.Phase.FALL);
  }

  private step_fall(): void {
    this.level_ticks += 1;
    if (this.phase_clock < PlatformerTuning.FALL_TICKS) return;
    if (this.lives > 0) this.course.respawn();
    this.enter(this.lives > 0 ? PlatformerWorld.Phase.PLAY : PlatformerWorld.Phase.GAME_OVER);
  }

  private step_clear(pressed: int): void {
    if (Buttons.holds(pressed, Buttons.JUMP) && this.phase_clock >= PlatformerTuning.CLEAR_SKIP_TICKS) {
      this.phase_clock = Math.max(this.phase_clock, PlatformerTuning.CLEAR_TICKS - PlatformerTuning.CLOSING_TICKS);
    }
    if (this.phase_clock < PlatformerTuning.CLEAR_TICKS) return;
    this.banked_gems += this.course.gems;
    this.banked_ticks += this.level_ticks;
    if (this.level_index === this.levels.length - 1) {
      this.enter(PlatformerWorld.Phase.VICTORY);
      return;
    }
    this.banked_points += this.course.points;
    this.banked_coins += this.course.coins;
    this.level_index += 1;
    this.begin_level();
  }
}

export namespace PlatformerWorld {
  export enum Phase {
    PLAY,
    FALL,
    CLEAR,
    GAME_OVER,
    VICTORY,
  }
}
