import { GameEvent, Simulation } from '../../../../core/simulation';
import { Tape } from '../../../../core/tape';
import { CandyWorld } from '../world';
import { CandyPacket } from './packet';

/** One peer's side of a LAN match. The session sees a one-player game: `step` takes only the local player's frame. */
export abstract class CandyLanMatch extends Simulation {
  world: CandyWorld;
  seat: int;
  match_number: int;

  constructor(world: CandyWorld, seat: int, match_number: int) {
    super();
    this.world = world;
    this.seat = seat;
    this.match_number = match_number;
  }

  abstract play(frame: int): void;

  step(frames: int[]): void {
    // After the result, each peer steps its own world and sends nothing.
    if (this.is_result_final()) this.world.step([]);
    else this.play(frames.length === 0 ? 0 : frames[0] % CandyPacket.FRAME_VALUES);
    this.tick = this.world.tick;
  }

  has_ended(): boolean {
    return this.world.phase === CandyWorld.Phase.RESULTS;
  }

  /** Whether the result may be shown. */
  is_result_final(): boolean {
    return this.has_ended();
  }

  take_events(): GameEvent[] {
    return this.world.take_events();
  }

  result(): string {
    if (!this.is_result_final()) return 'unfinished';
    return this.world.place_of(this.seat) === 1 ? 'victory' : 'defeat';
  }

  total_score(): int {
    return this.world.players[this.seat].points();
  }

  rules_version(): int {
    return this.world.rules_version();
  }

  sync(tape: Tape): void {
    this.world.sync(tape);
  }
}
