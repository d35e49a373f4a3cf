import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { RunnerBiomes } from '../content/biomes';
import { type Obstacle, RunnerObstacles } from '../content/obstacles';
import { type Pace, RunnerPaces } from '../content/paces';
import * as RunnerPatterns from '../content/patterns';
import * as RunnerTuning from '../content/tuning';
import { RunnerArc } from './arc';
import { RunnerPickup } from './pickup';
import { RunnerTrack } from './track';

/**
 * The track generator. Each obstacle gets a stretch as long as the move that clears it at the speed there, followed by
 * a rest, so no two moves overlap. Coins trace the path of each move.
 */
export class RunnerLayer {
  private static readonly COIN_GAP_PX: float = 62.0;
  private static readonly RUNNING_COIN_PX: float = 52.0;
  private static readonly SLIDING_COIN_PX: float = 30.0;
  /** Clear ground before and after a gate, in jump lengths. The longest obstacle fits in the approach. */
  private static readonly GATE_APPROACH: float = 3.0;
  private static readonly GATE_EXIT: float = 0.8;
  /** The fraction of a jump that comes before a chasm's edge. */
  private static readonly CHASM_LEAD: float = 0.3;

  pace: Pace;
  /** Where the next stretch begins. */
  cursor: float = 0.0;
  private dice: Dice;
  private patterns_laid: int = 0;
  private last_pattern: int = -1;
  private next_power: int = 0;

  constructor(pace: Pace, run_seed: int) {
    this.pace = pace;
    this.dice = new Dice(run_seed);
    this.next_power = this.dice.roll(0, RunnerPatterns.POWERS.length - 1);
  }

  lay_until(track: RunnerTrack, x: float): void {
    while (this.cursor < x) {
      if (this.patterns_laid === 0) this.lay_runway(track);
      for (const obstacle of this.pick_pattern().split(' ')) this.lay_obstacle(track, obstacle);
      this.patterns_laid += 1;
      this.lay_pattern_gap(track);
    }
  }

  sync(tape: Tape): void {
    this.dice.sync(tape);
    this.cursor = tape.real(this.cursor);
    this.patterns_laid = tape.whole(this.patterns_laid);
    this.last_pattern = tape.whole(this.last_pattern);
    this.next_power = tape.whole(this.next_power);
  }

  private speed(): float {
    return RunnerPaces.speed_at(this.pace, this.cursor);
  }

  /** Takes the higher of two rolls, which favours recently unlocked patterns. No pattern comes twice in a row. */
  private pick_pattern(): string {
    if (this.patterns_laid < RunnerPatterns.TUTORIAL.length) return RunnerPatterns.TUTORIAL[this.patterns_laid];
    const speed = this.speed();
    const unlocked = RunnerPatterns.ALL.filter((pattern) => pattern.from_speed <= speed);
    const first = this.dice.roll(0, unlocked.length - 1);
    let choice = Math.max(first, this.dice.roll(0, unlocked.length - 1));
    if (choice === this.last_pattern) choice = (choice + 1) % unlocked.length;
    this.last_pattern = choice;
    return unlocked[choice].obstacles;
  }

  private lay_runway(track: RunnerTrack): void {
    this.cursor = RunnerPatterns.RUNWAY_TICKS * this.speed();
    this.lay_coin_row(track, 0.45 * this.cursor, 0.85 * this.cursor, RunnerLayer.RUNNING_COIN_PX);
  }

  private lay_pattern_gap(track: RunnerTrack): void {
    const length = RunnerPatterns.PATTERN_GAP_TICKS * this.speed();
    if (this.patterns_laid % RunnerPatterns.PATTERNS_PER_POWER === 0) {
      track.add_pickup(this.next_power, this.cursor + length / 2.0, RunnerTuning.STANDING_PX);
      this.next_power = (this.next_power + 1) % RunnerPatterns.POWERS.length;
      this.cursor += length;
    }
    this.cursor += length;
  }

  private lay_obstacle(track: RunnerTrack, obstacle: string): void {
    this.keep_gate_clear(track);
    const spec = RunnerObstacles.ALL[RunnerObstacles.index_of(obstacle)];
    const has_coins = this.dice.chance(RunnerPatterns.COIN_ODDS) || this.patterns_laid < RunnerPatterns.TUTORIAL.length;
    if (spec.jump_fraction > 1.0) this.lay_chasm(track, spec);
    else if (spec.cleared_by === 'jump') this.lay_jump(track, spec, has_coins);
    else this.lay_slide(track, spec, has_coins);
    this.cursor += RunnerPaces.rest_ticks_at(this.pace, this.cursor) * this.speed();
  }

  private keep_gate_clear(track: RunnerTrack): void {
    const reach = RunnerArc.reach_px(this.speed());
    const gate_x = RunnerBiomes.next_gate_x(this.cursor - RunnerLayer.GATE_EXIT * reach);
    if (gate_x - this.cursor > RunnerLayer.GATE_APPROACH * reach) return;
    this.lay_coin_row(track, Math.max(this.cursor, gate_x - 1.5 * reach), gate_x, RunnerLayer.RUNNING_COIN_PX);
    this.cursor = gate_x + RunnerLayer.GATE_EXIT * reach;
  }

  private lay_jump(track: RunnerTrack, spec: Obstacle, has_coins: boolean): void {
    const reach = RunnerArc.reach_px(this.speed());
    track.add_piece(spec.name, this.cursor + reach / 2.0, spec.width_px + spec.jump_fraction * reach);
    for (const index of range(has_coins ? 5 : 0)) {
      const share = 0.2 + 0.15 * index;
      const height = RunnerArc.height_after(share * RunnerArc.air_ticks()) + RunnerLayer.RUNNING_COIN_PX;
      track.add_pickup(RunnerPickup.COIN, this.cursor + share * reach, height);
    }
    this.cursor += reach;
  }

  private lay_slide(track: RunnerTrack, spec: Obstacle, has_coins: boolean): void {
    const length = RunnerTuning.SLIDE_TICKS * this.speed() + spec.width_px;
    const middle = this.cursor + length / 2.0;
    const half_row = 1.5 * RunnerLayer.COIN_GAP_PX;
    track.add_piece(spec.name, middle, spec.width_px);
    if (has_coins) this.lay_coin_row(track, middle - half_row, middle + half_row + 1.0, RunnerLayer.SLIDING_COIN_PX);
    this.cursor += length;
  }

  /** Ledges cover the whole chasm, so one jump onto them clears it. */
  private lay_chasm(track: RunnerTrack, spec: Obstacle): void {
    const reach = RunnerArc.reach_px(this.speed());
    const ledge = RunnerObstacles.ALL[RunnerObstacles.index_of('ledge')];
    const count = Math.ceil((spec.jump_fraction * reach) / ledge.width_px);
    const width = count * ledge.width_px;
    const edge = this.cursor + RunnerLayer.CHASM_LEAD * reach;
    track.add_piece(spec.name, edge + width / 2.0, width);
    for (const index of range(count))
      track.add_piece(ledge.name, edge + (index + 0.5) * ledge.width_px, ledge.width_px);
    this.lay_coin_row(track, this.cursor + 0.8 * reach, edge + width, ledge.top_px + RunnerLayer.RUNNING_COIN_PX);
    this.cursor = edge + width + RunnerArc.ticks_to_fall(ledge.top_px) * this.speed();
  }

  private lay_coin_row(track: RunnerTrack, from_x: float, to_x: float, height: float): void {
    for (const index of range(Math.ceil((to_x - from_x) / RunnerLayer.COIN_GAP_PX))) {
      track.add_pickup(RunnerPickup.COIN, from_x + index * RunnerLayer.COIN_GAP_PX, height);
    }
  }
}
