import { roundi } from '../../../core/math';

/** A node of a level's scene, with its groups and metadata. Numbers are rounded so that Node and Godot agree. */
export class PlatformerMarker {
  /** The editor accepts any number, even `inf`. Values beyond these limits would stall the rules, and are refused. */
  private static readonly MAX_PIXELS: float = 4000000.0;
  private static readonly MAX_PERCENT: float = 100000.0;
  private static readonly MAX_TICKS: float = 216000.0;

  /** The node's path from the scene's root, for error messages. */
  path: string = '';
  groups: string[] = [];
  x: int = 0;
  y: int = 0;
  width_percent: int = 100;
  height_percent: int = 100;
  /** The node is rotated, or an ancestor is scaled or rotated. The rules support neither. */
  is_distorted: boolean = false;

  /** These come from the node's metadata. The kind supplies whatever the metadata leaves out. */
  kind: string = '';
  has_travel: boolean = false;
  travel_x: int = 0;
  travel_y: int = 0;
  has_period: boolean = false;
  period_ticks: int = 0;
  head_start_percent: int = 0;
  /** The name of a metadata entry that has the wrong type. */
  mistyped_field: string = '';
  /** The name of a field that is too large or NaN, in this node or an ancestor. */
  oversized_field: string = '';

  /** The marker for a child of this node. `rotation` is in radians. */
  child(node_name: string, x: float, y: float, scale_x: float, scale_y: float, rotation: float): PlatformerMarker {
    const marker = new PlatformerMarker();
    marker.path = this.path === '' ? node_name : `${this.path}/${node_name}`;
    marker.oversized_field = this.oversized_field;
    marker.x = marker.checked_int('position', this.x + x, PlatformerMarker.MAX_PIXELS);
    marker.y = marker.checked_int('position', this.y + y, PlatformerMarker.MAX_PIXELS);
    marker.width_percent = marker.checked_int('scale', scale_x * 100.0, PlatformerMarker.MAX_PERCENT);
    marker.height_percent = marker.checked_int('scale', scale_y * 100.0, PlatformerMarker.MAX_PERCENT);
    const is_turned = marker.checked_int('rotation', rotation * 100.0, PlatformerMarker.MAX_PERCENT) !== 0;
    const is_scaled = this.width_percent !== 100 || this.height_percent !== 100;
    marker.is_distorted = this.is_distorted || is_scaled || is_turned;
    return marker;
  }

  set_travel(x: float, y: float): void {
    this.has_travel = true;
    this.travel_x = this.checked_int('travel', x, PlatformerMarker.MAX_PIXELS);
    this.travel_y = this.checked_int('travel', y, PlatformerMarker.MAX_PIXELS);
  }

  set_period(ticks: float): void {
    this.has_period = true;
    this.period_ticks = this.checked_int('seconds', ticks, PlatformerMarker.MAX_TICKS);
  }

  set_head_start(fraction: float): void {
    this.head_start_percent = this.checked_int('head_start', fraction * 100.0, PlatformerMarker.MAX_PERCENT);
  }

  private checked_int(field: string, value: float, limit: float): int {
    if (Math.abs(value) <= limit) return roundi(value);
    this.oversized_field = field;
    return 0;
  }
}
