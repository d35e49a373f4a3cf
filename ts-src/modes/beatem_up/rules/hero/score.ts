import { Simulation } from '../../../../core/simulation';
import { Tape } from '../../../../core/tape';
import * as BrawlScoring from '../../content/scoring';
import { BrawlBody } from '../body';
import { BrawlWorld } from '../world';

/** One player's points, hit counter and record in this district. */
export class BrawlScore {
  points: int = 0;
  /** Hits landed since he was last hurt or let the combo lapse. */
  hits: int = 0;
  /** Ticks until the combo lapses. */
  lapse_ticks: int = 0;
  best_hits: int = 0;
  hurts: int = 0;
  private points_on_entry: int = 0;

  start_district(): void {
    this.points_on_entry = this.points;
    this.hits = 0;
    this.lapse_ticks = 0;
    this.best_hits = 0;
    this.hurts = 0;
  }

  roll_back(): void {
    this.points = this.points_on_entry;
  }

  multiplier(): int {
    return Math.min(1 + Math.trunc(this.hits / BrawlScoring.HITS_PER_MULTIPLIER), BrawlScoring.MAX_MULTIPLIER);
  }

  /** Adds points with no multiplier. They pop up over `source`. */
  award(world: BrawlWorld, source: BrawlBody, amount: int): void {
    this.points += amount;
    world.events.cue('points', source, '', amount);
  }

  count_hit(gives_points: boolean): void {
    this.hits += 1;
    this.best_hits = Math.max(this.best_hits, this.hits);
    this.lapse_ticks = BrawlScoring.COMBO_LAPSE_TICKS;
    if (gives_points) this.points += BrawlScoring.HIT_POINTS * this.multiplier();
  }

  count_hurt(world: BrawlWorld, player: BrawlBody): void {
    this.hurts += 1;
    this.end_combo(world, player, 'hurt');
  }

  /** The combo does not lapse while there is nobody to hit. */
  step(world: BrawlWorld, player: BrawlBody): void {
    if (this.hits === 0 || !world.crowd.has_target()) return;
    this.lapse_ticks -= 1;
    if (this.lapse_ticks <= 0) this.end_combo(world, player, 'lapse');
  }

  /** A row of `BrawlScoring.RANKS`. */
  rank(district_ticks: int, par_seconds: int): int {
    let merit = BrawlScoring.BASE_MERIT + this.hurts * BrawlScoring.MERIT_PER_HURT;
    merit += Math.min(Math.trunc(this.best_hits / 2), BrawlScoring.MAX_COMBO_MERIT);
    if (district_ticks <= par_seconds * Simulation.TICKS_PER_SECOND) merit += BrawlScoring.MERIT_UNDER_PAR;
    let earned: int = 0;
    for (const needed of BrawlScoring.RANK_MERITS) {
      if (merit >= needed) earned += 1;
    }
    return earned;
  }

  sync(tape: Tape): void {
    this.points = tape.whole(this.points);
    this.hits = tape.whole(this.hits);
    this.lapse_ticks = tape.whole(this.lapse_ticks);
    this.best_hits = tape.whole(this.best_hits);
    this.hurts = tape.whole(this.hurts);
    this.points_on_entry = tape.whole(this.points_on_entry);
  }

  private end_combo(world: BrawlWorld, player: BrawlBody, reason: string): void {
    if (this.hits > 0) world.events.cue('combo_end', player, reason, this.hits);
    this.hits = 0;
    this.lapse_ticks = 0;
  }
}
