import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlLens } from '../lens';

/** The projectile of a threat that does not fly: a row of it across the road, or a heap of it on the spot. */
export class BrawlThreatBody extends Node2D {
  /** Where the pieces of a heap lie, as shares of the area's half width and half depth. */
  private static readonly HEAP: Vector2[] = [
    Vector2(-0.55, -0.1),
    Vector2(0.1, -0.55),
    Vector2(0.6, 0.1),
    Vector2(-0.05, 0.6),
  ];
  private static readonly ROW_SIZE: float = 1.25;
  private static readonly HEAP_SIZE: float = 0.8;
  private static readonly FALL_TICKS: int = 16;
  private static readonly FALL_HEIGHT_PX: float = 380.0;
  /** From a projectile's pivot down to its foot. */
  private static readonly FOOT_PX: float = 18.0;

  /** Each child stands on the ground, so that it is sorted among the cast, and carries one sprite. */
  show_body(warning: BrawlWarning, body: string, sheet: SpriteFrames): void {
    const is_row = body === 'row';
    const fall_start = warning.warn_ticks - BrawlThreatBody.FALL_TICKS;
    this.visible = is_row || (body === 'heap' && warning.clock >= fall_start);
    if (!this.visible) return;
    this.position = Vector2((warning.live_x() - warning.x) * BrawlLens.ZOOM, 0.0);
    const fallen: float = is_row ? 1.0 : Easing.ramp(warning.clock, fall_start, BrawlThreatBody.FALL_TICKS);
    const size: float = is_row ? BrawlThreatBody.ROW_SIZE : BrawlThreatBody.HEAP_SIZE;
    const height_px = size * BrawlThreatBody.FOOT_PX + (1.0 - fallen * fallen) * BrawlThreatBody.FALL_HEIGHT_PX;
    for (const index of range(this.get_child_count())) {
      const piece: Node2D = this.get_child(index) as Node2D;
      const sprite: SheetSprite = piece.get_child(0) as SheetSprite;
      const place: Vector2 = is_row ? this.place_in_row(warning, index) : this.place_in_heap(warning, index);
      piece.position = Vector2(place.x * BrawlLens.ZOOM, place.y * BrawlLens.DEPTH_ZOOM);
      sprite.use(sheet);
      sprite.position = Vector2(0.0, -height_px * BrawlLens.ZOOM);
      sprite.set_stretch(gd.ops.mul(Vector2.ONE, size));
      sprite.show_after(warning.spec.projectile, warning.clock + 4 * index, warning.facing);
    }
  }

  private place_in_row(warning: BrawlWarning, index: int): Vector2 {
    const top = Math.max(0.0, warning.y - warning.spec.half_depth_px);
    const bottom = Math.min(BrawlCatalog.DEPTH_PX, warning.y + warning.spec.half_depth_px);
    return Vector2(0.0, lerpf(top, bottom, index / (this.get_child_count() - 1)) - warning.y);
  }

  private place_in_heap(warning: BrawlWarning, index: int): Vector2 {
    const share = BrawlThreatBody.HEAP[index];
    return Vector2(share.x * warning.spec.half_width_px, share.y * warning.spec.half_depth_px);
  }
}
