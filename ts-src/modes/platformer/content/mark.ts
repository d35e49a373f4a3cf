import { roundi } from '../../../core/math';

/** A node of a level's scene that is in a group, in whole numbers, on which both runtimes agree. */
export class PlatformerMark {
  /** The editor takes any number, `inf` included. Beyond these it is a slip, which would stall the rules. */
  private static readonly MOST_PIXELS: float = 4000000.0;
  private static readonly MOST_PERCENT: float = 100000.0;
  private static readonly MOST_TICKS: float = 216000.0;

  /** From the scene's root, for naming it in a refusal. */
  path: string = '';
  groups: string[] = [];
  x: int = 0;
  y: int = 0;
  width_percent: int = 100;
  height_percent: int = 100;
  /** It is turned, or a node above it is scaled or turned, so it is not where the rules would put it. */
  is_askew: boolean = false;

  /** These come from the node's metadata. What it leaves out, its kind supplies. */
  kind: string = '';
  has_travel: boolean = false;
  travel_x: int = 0;
  travel_y: int = 0;
  has_round: boolean = false;
  round_ticks: int = 0;
  head_start_percent: int = 0;
  /** The name of a metadata entry that has the wrong type. */
  mistyped: string = '';
  /** The name of a number that is too large or is no number, here or in a node above. */
  outsized: string = '';

  /** The place of a node below this one. `turn` is in radians. */
  child(node_name: string, x: float, y: float, scale_x: float, scale_y: float, turn: float): PlatformerMark {
    const place = new PlatformerMark();
    place.path = this.path === '' ? node_name : `${this.path}/${node_name}`;
    place.outsized = this.outsized;
    place.x = place.whole('position', this.x + x, PlatformerMark.MOST_PIXELS);
    place.y = place.whole('position', this.y + y, PlatformerMark.MOST_PIXELS);
    place.width_percent = place.whole('scale', scale_x * 100.0, PlatformerMark.MOST_PERCENT);
    place.height_percent = place.whole('scale', scale_y * 100.0, PlatformerMark.MOST_PERCENT);
    const is_turned = place.whole('rotation', turn * 100.0, PlatformerMark.MOST_PERCENT) !== 0;
    const is_scaled = this.width_percent !== 100 || this.height_percent !== 100;
    place.is_askew = this.is_askew || is_scaled || is_turned;
    return place;
  }

  set_travel(x: float, y: float): void {
    this.has_travel = true;
    this.travel_x = this.whole('travel', x, PlatformerMark.MOST_PIXELS);
    this.travel_y = this.whole('travel', y, PlatformerMark.MOST_PIXELS);
  }

  set_round(ticks: float): void {
    this.has_round = true;
    this.round_ticks = this.whole('seconds', ticks, PlatformerMark.MOST_TICKS);
  }

  set_head_start(share: float): void {
    this.head_start_percent = this.whole('head_start', share * 100.0, PlatformerMark.MOST_PERCENT);
  }

  private whole(field: string, value: float, most: float): int {
    if (Math.abs(value) <= most) return roundi(value);
    this.outsized = field;
    return 0;
  }
}
