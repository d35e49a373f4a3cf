import { clampi } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import { Heading, ThreatSpec } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlCamera } from '../street/camera';
import { BrawlShot } from './shot';

/** A marked area on the ground: harmless for `warn_ticks`, then live for `live_ticks`. */
export class BrawlWarning extends BrawlBody {
  row: int = 0;
  spec: ThreatSpec;
  /** The id of the foe or prop whose attack this is; 0 when nothing can cancel it. */
  owner_id: int = 0;
  /** Where a thrown projectile set out from. */
  from_x: float = 0.0;
  from_y: float = 0.0;
  clock: int = 0;
  warn_ticks: int = 0;
  live_ticks: int = 0;

  constructor(row: int, spec: ThreatSpec) {
    super();
    this.row = row;
    this.spec = spec;
    this.live_ticks = spec.live_ticks;
  }

  static is_round(spec: ThreatSpec): boolean {
    return spec.shape === 'circle' || spec.shape === 'trap' || spec.shape === 'breach';
  }

  /** Whether a point this far from an area's centre lies inside it. */
  static is_inside(off_x: float, off_y: float, half_width: float, half_depth: float, rounded: boolean): boolean {
    if (Math.abs(off_x) >= half_width || Math.abs(off_y) >= half_depth) return false;
    const across = off_x / half_width;
    const down = off_y / half_depth;
    return !rounded || across * across + down * down < 1.0;
  }

  is_live(): boolean {
    return this.clock >= this.warn_ticks;
  }

  is_over(): boolean {
    return this.clock >= this.warn_ticks + this.live_ticks;
  }

  /** The tick on which its owner's wind-up ends. */
  release_tick(): int {
    return this.warn_ticks - this.spec.flight_ticks;
  }

  sweep_speed(): float {
    return this.spec.sweep_px / this.spec.live_ticks;
  }

  /** How far it will sweep in all. */
  sweep_px(): float {
    return this.sweep_speed() * (this.live_ticks - 1);
  }

  /** Cuts the sweep short where something is in its way. */
  limit_sweep(free_px: float): void {
    if (this.spec.sweep_px > 0)
      this.live_ticks = clampi(Math.floor(free_px / this.sweep_speed()) + 1, 1, this.live_ticks);
  }

  /** The centre of the area that hurts. */
  live_x(): float {
    return this.x + this.facing * this.sweep_speed() * clampi(this.clock - this.warn_ticks, 0, this.live_ticks - 1);
  }

  /** Whether any of the marked ground is on screen. */
  is_in_view(camera: BrawlCamera): boolean {
    const half_length_px = 0.5 * (this.spec.shape === 'aim' ? BrawlCatalog.AIM_PX : this.sweep_px());
    return camera.shows(this.x + this.facing * half_length_px, -half_length_px - this.spec.half_width_px - 1.0);
  }

  catches(body: BrawlBody): boolean {
    if (body.z >= this.spec.height_px) return false;
    return BrawlWarning.is_inside(
      body.x - this.live_x(),
      body.y - this.y,
      this.spec.half_width_px,
      this.spec.half_depth_px,
      BrawlWarning.is_round(this.spec),
    );
  }

  make_shot(heading: Heading): BrawlShot {
    const shot = new BrawlShot(this.row, this.spec);
    shot.warning_id = this.id;
    shot.place(this.x, this.y);
    shot.speed_x = this.facing * heading.forward * this.spec.shot_speed;
    shot.speed_y = heading.down * this.spec.shot_speed;
    shot.facing = shot.speed_x < 0.0 ? -1 : 1;
    return shot;
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.owner_id = tape.whole(this.owner_id);
    this.from_x = tape.real(this.from_x);
    this.from_y = tape.real(this.from_y);
    this.clock = tape.whole(this.clock);
    this.warn_ticks = tape.whole(this.warn_ticks);
    this.live_ticks = tape.whole(this.live_ticks);
  }
}
