import * as BrawlCatalog from '../content/catalog';
import { BrawlShot } from '../rules/foes/shot';
import { BrawlWarning } from '../rules/foes/warning';
import { Heading } from '../content/specs';

/** Where and when a bot expects to be hurt, in ticks from now. */
export class BrawlDanger {
  /** A person cannot judge an edge to the pixel, so a bot treats each area as this much larger. */
  private static readonly MARGIN_PX: float = 6.0;
  private static readonly FOREVER_TICKS: int = 9999;

  /** The foe whose wind-up it is, or 0. */
  owner_id: int = 0;
  from_tick: int = 0;
  until_tick: int = BrawlDanger.FOREVER_TICKS;
  /** Its centre at `from_tick`. */
  private x: float = 0.0;
  private y: float = 0.0;
  private speed_x: float = 0.0;
  private speed_y: float = 0.0;
  private half_width_px: float = BrawlCatalog.SHOT_HALF_WIDTH_PX;
  private half_depth_px: float = BrawlCatalog.SHOT_HALF_DEPTH_PX;
  private height_px: float = BrawlCatalog.SHOT_HEIGHT_PX;
  private is_round: boolean = false;

  static of_area(warning: BrawlWarning): BrawlDanger {
    const danger = BrawlDanger.from_mark(warning, 0);
    danger.until_tick = danger.from_tick + warning.live_ticks;
    danger.speed_x = warning.facing * warning.sweep_speed();
    danger.half_width_px = warning.spec.half_width_px;
    danger.half_depth_px = warning.spec.half_depth_px;
    danger.height_px = warning.spec.height_px;
    danger.is_round = BrawlWarning.is_round(warning.spec);
    return danger;
  }

  /** A shot that the warning will release `live_tick` ticks after it fires. */
  static of_coming_shot(warning: BrawlWarning, heading: Heading, live_tick: int): BrawlDanger {
    const danger = BrawlDanger.from_mark(warning, live_tick);
    danger.speed_x = warning.facing * heading.forward * warning.spec.shot_speed;
    danger.speed_y = heading.down * warning.spec.shot_speed;
    return danger;
  }

  static of_shot(shot: BrawlShot): BrawlDanger {
    const danger = new BrawlDanger();
    danger.x = shot.x;
    danger.y = shot.y;
    danger.speed_x = shot.speed_x;
    danger.speed_y = shot.speed_y;
    return danger;
  }

  private static from_mark(warning: BrawlWarning, live_tick: int): BrawlDanger {
    const danger = new BrawlDanger();
    danger.owner_id = warning.owner_id;
    danger.from_tick = warning.warn_ticks + live_tick - warning.clock;
    danger.x = warning.x;
    danger.y = warning.y;
    return danger;
  }

  catches(tick: int, at_x: float, at_y: float, at_z: float): boolean {
    if (tick < this.from_tick - 1 || tick > this.until_tick || at_z >= this.height_px + BrawlDanger.MARGIN_PX)
      return false;
    const travelled = Math.max(0, tick - this.from_tick);
    return BrawlWarning.is_inside(
      at_x - this.x - this.speed_x * travelled,
      at_y - this.y - this.speed_y * travelled,
      this.half_width_px + BrawlDanger.MARGIN_PX,
      this.half_depth_px + BrawlDanger.MARGIN_PX,
      this.is_round,
    );
  }
}
