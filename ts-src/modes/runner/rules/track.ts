import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { RunnerObstacles } from '../content/obstacles';
import * as RunnerTuning from '../content/tuning';
import { RunnerPickup } from './pickup';
import { RunnerPiece } from './piece';

/** The part of the track near Hoppy. The ground is at height 0 wherever there is no pit. */
export class RunnerTrack {
  static readonly NO_FLOOR: float = -1000.0;

  pieces: RunnerPiece[] = [];
  pickups: RunnerPickup[] = [];
  private next_id: int = 0;

  add_piece(obstacle: string, x: float, width: float): void {
    const piece = new RunnerPiece();
    piece.id = this.next_id;
    piece.kind = RunnerObstacles.index_of(obstacle);
    piece.x = x;
    piece.width = width;
    this.pieces.push(piece);
    this.next_id += 1;
  }

  add_pickup(kind: int, x: float, y: float): void {
    const pickup = new RunnerPickup();
    pickup.kind = kind;
    pickup.x = x;
    pickup.y = y;
    this.pickups.push(pickup);
  }

  remove_before(x: float): void {
    while (this.pieces.length > 0 && this.pieces[0].x + this.pieces[0].width / 2.0 < x) this.pieces.shift();
    while (this.pickups.length > 0 && this.pickups[0].x < x) this.pickups.shift();
  }

  /** The highest surface at `x` that is no higher than `y`. Any overlap with an edge is enough to stand on. */
  floor_under(x: float, y: float): float {
    let height: float = y < 0.0 || this.is_over_pit(x) ? RunnerTrack.NO_FLOOR : 0.0;
    for (const piece of this.pieces) {
      const spec = piece.spec();
      if (spec.role !== 'ledge' || spec.top_px > y) continue;
      if (piece.spans(x, RunnerTuning.HALF_WIDTH_PX)) height = Math.max(height, spec.top_px);
    }
    return height;
  }

  is_over_pit(x: float): boolean {
    return this.pieces.some((piece) => piece.spec().role === 'pit' && piece.spans(x, -RunnerTuning.HALF_WIDTH_PX));
  }

  /** The hazard that overlaps Hoppy's hitbox, given its height and the position of his feet. */
  hazard_at(x: float, y: float, height: float): RunnerPiece | null {
    for (const piece of this.pieces) {
      const spec = piece.spec();
      if (spec.role !== 'hazard' || y >= spec.top_px || y + height <= spec.bottom_px) continue;
      if (piece.spans(x, RunnerTuning.HALF_WIDTH_PX)) return piece;
    }
    return null;
  }

  sync(tape: Tape): void {
    this.next_id = tape.whole(this.next_id);
    const piece_count = tape.whole(this.pieces.length);
    const pickup_count = tape.whole(this.pickups.length);
    if (tape.is_reading) {
      this.pieces.length = 0;
      this.pickups.length = 0;
      for (const _piece of range(piece_count)) this.pieces.push(new RunnerPiece());
      for (const _pickup of range(pickup_count)) this.pickups.push(new RunnerPickup());
    }
    for (const piece of this.pieces) piece.sync(tape);
    for (const pickup of this.pickups) pickup.sync(tape);
  }
}
