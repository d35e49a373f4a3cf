import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import { ThreatSpec } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlWarning } from './warning';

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

  fly(): void {
    this.clock += 1;
    this.x += this.speed_x;
    this.y += this.speed_y;
  }

  catches(body: BrawlBody): boolean {
    if (body.z >= BrawlCatalog.SHOT_HEIGHT_PX) return false;
    return BrawlWarning.is_inside(
      body.x - this.x,
      body.y - this.y,
      BrawlCatalog.SHOT_HALF_WIDTH_PX,
      BrawlCatalog.SHOT_HALF_DEPTH_PX,
      false,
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
