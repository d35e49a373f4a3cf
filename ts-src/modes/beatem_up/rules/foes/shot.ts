import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import { ThreatSpec } from '../../content/specs';
import { BrawlBody } from '../body';

/** A hostile projectile, low enough to jump. */
export class BrawlShot extends BrawlBody {
  row: int = 0;
  spec: ThreatSpec;
  /** The warning that announced it. */
  warning_id: int = 0;
  speed_x: float = 0.0;
  speed_y: float = 0.0;
  clock: int = 0;

  constructor(row: int, spec: ThreatSpec) {
    super();
    this.row = row;
    this.spec = spec;
  }

  /** False once it has left the street, or the stretch from `left_x` to `right_x`. */
  fly(left_x: float, right_x: float): boolean {
    this.clock += 1;
    this.x += this.speed_x;
    this.y += this.speed_y;
    const half_depth_px = BrawlCatalog.DEPTH_PX * 0.5;
    const is_on_street = Math.abs(this.y - half_depth_px) < half_depth_px + BrawlCatalog.SHOT_HALF_DEPTH_PX;
    return is_on_street && this.x >= left_x && this.x <= right_x;
  }

  catches(body: BrawlBody): boolean {
    return (
      Math.abs(body.x - this.x) < BrawlCatalog.SHOT_HALF_WIDTH_PX &&
      Math.abs(body.y - this.y) < BrawlCatalog.SHOT_HALF_DEPTH_PX &&
      body.z < BrawlCatalog.SHOT_HEIGHT_PX
    );
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.warning_id = tape.whole(this.warning_id);
    this.speed_x = tape.real(this.speed_x);
    this.speed_y = tape.real(this.speed_y);
    this.clock = tape.whole(this.clock);
  }
}
