import { range } from '../math';
import { Simulation } from '../simulation';

/** The score and positions on one tick of a recording. Unlike the state hash, they survive changes to the code. */
export class Checkpoint {
  static readonly EVERY_TICKS: int = 600;

  tick: int;
  score: int;
  /** As `Simulation.positions` gives them. */
  positions: int[];

  constructor(tick: int, score: int, positions: int[]) {
    this.tick = tick;
    this.score = score;
    this.positions = positions;
  }

  static of(simulation: Simulation): Checkpoint {
    return new Checkpoint(simulation.tick, simulation.total_score(), simulation.positions());
  }

  /** Only stored values are compared, so a game may begin to report positions without failing its older replays. */
  holds_in(simulation: Simulation): boolean {
    const positions = simulation.positions();
    if (this.score !== simulation.total_score() || positions.length < this.positions.length) return false;
    return range(this.positions.length).every((index) => this.positions[index] === positions[index]);
  }
}
