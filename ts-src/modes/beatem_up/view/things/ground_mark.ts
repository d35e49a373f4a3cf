import { Clip } from '../../../../stagecraft/clip';
import { Easing } from '../../../../stagecraft/easing';
import { SheetCanvas } from '../../../../stagecraft/sheet_canvas';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlPalette } from '../palette';

/** Paints a warning on the road, exactly as large as what will hurt. Its scale foreshortens it, so it draws in rules pixels. */
export class BrawlGroundMark extends SheetCanvas {
  /** The side of a mark as drawn, in rules pixels. */
  private static readonly TILE_PX: float = 128.0;
  private static readonly EDGE_PX: float = 2.5;
  private static readonly ARROW_SIZE: Vector2 = Vector2(22.0, 40.0);
  private static readonly ARROW_GAP_PX: float = 44.0;
  private static readonly SIDE_AIM_PX: float = 230.0;
  /** A column stops this far outside the depth band. */
  private static readonly VERGE_PX: float = 18.0;
  private static readonly FADE_IN_TICKS: int = 6;
  private static readonly SWIPE_ALPHA: float = 0.45;
  private static readonly BODY_WEIGHT: float = 0.7;
  private static readonly LIT_ARROW: Color = Color(1.3, 1.3, 1.3);
  private static readonly UNLIT_ARROW: Color = Color(1.0, 1.0, 1.0, 0.4);
  private static readonly FIRING: Color = Color(1.8, 1.6, 1.4);

  /** How near the warning is to firing, from 0 to 1. */
  fill: float = 0.0;
  private warning: BrawlWarning | null = null;
  private shape: string = '';
  private is_round: boolean = false;
  /** A threat with a body has sprites of its own, so its mark is lighter and has no trap's jaws. */
  private has_body: boolean = false;
  private opacity: float = 1.0;
  private shown_clock: int = -1;
  /** The ground that the threat covers, around its place. */
  private footprint: Rect2 = Rect2();

  _draw(): void {
    const warning = this.warning;
    if (warning === null) return;
    if (this.is_round) this.draw_spot(warning);
    else if (this.shape === 'lane') this.draw_lane(warning);
    else if (this.shape !== 'aim') this.draw_area(warning);
    for (const heading of warning.spec.headings) {
      const way = Vector2(warning.facing * heading.forward, heading.down).normalized();
      const range_px: float = this.shape === 'aim' ? BrawlCatalog.AIM_PX : BrawlGroundMark.SIDE_AIM_PX;
      this.draw_arrows(way, this.footprint.end.x, Math.min(range_px, this.road_ahead_px(warning, way)));
    }
  }

  attach(warning: BrawlWarning): void {
    const spec = warning.spec;
    this.warning = warning;
    this.shown_clock = -1;
    this.shape = spec.shape;
    this.is_round = BrawlWarning.is_round(spec);
    this.has_body = spec.body !== '';
    // The enemy's pose warns of an ordinary blow, so the mark only has to show the reach.
    this.opacity = spec.shape === 'swipe' && spec.flight_ticks === 0 ? BrawlGroundMark.SWIPE_ALPHA : 1.0;
    this.footprint = Rect2(
      -spec.half_width_px,
      -spec.half_depth_px,
      2.0 * spec.half_width_px,
      2.0 * spec.half_depth_px,
    );
  }

  show_state(): void {
    const clock = this.warning!.clock;
    const warn_ticks = this.warning!.warn_ticks;
    // Hit-stop holds the warning's clock.
    if (clock === this.shown_clock) return;
    this.shown_clock = clock;
    this.fill = Easing.ramp(clock, 0, warn_ticks);
    const is_firing = clock >= warn_ticks && clock < warn_ticks + 4;
    this.self_modulate = Color(
      is_firing ? BrawlGroundMark.FIRING : Color.WHITE,
      Math.min((clock + 1) / BrawlGroundMark.FADE_IN_TICKS, 1.0) * this.opacity,
    );
    this.queue_redraw();
  }

  /** How far a shot can go this way before it leaves the road. */
  private road_ahead_px(warning: BrawlWarning, way: Vector2): float {
    if (way.y === 0.0) return Infinity;
    return ((way.y < 0.0 ? warning.y : BrawlCatalog.DEPTH_PX - warning.y) + BrawlGroundMark.VERGE_PX) / Math.abs(way.y);
  }

  private picture(name: string): Texture2D {
    const clip: Clip = this.clips[name];
    return clip.frames[clip.frame_count === 1 ? 0 : clip.frame_after(this.warning!.clock)];
  }

  /** A trap looks like any marked spot until it is set. */
  private draw_spot(warning: BrawlWarning): void {
    const shape = this.shape;
    const is_trap = shape === 'trap' && !this.has_body;
    const clip: string = shape === 'trap' && (this.has_body || !warning.is_live()) ? 'circle' : shape;
    this.draw_texture_rect(this.picture(clip), this.footprint, false);
    if (clip === 'trap') return;
    const inner: string = is_trap ? 'trap' : 'circle_fill';
    const filled = Rect2(gd.ops.mul(this.footprint.position, this.fill), gd.ops.mul(this.footprint.size, this.fill));
    this.draw_texture_rect(this.picture(inner), filled, false, Color(Color.WHITE, 0.85));
  }

  private draw_area(warning: BrawlWarning): void {
    const verge = BrawlGroundMark.VERGE_PX;
    const whole = this.footprint;
    const is_column = this.shape === 'column';
    const area: Rect2 = is_column
      ? Rect2(whole.position.x, -warning.y - verge, whole.size.x, BrawlCatalog.DEPTH_PX + 2.0 * verge)
      : whole;
    const unfilled = 0.5 * area.size.x * (1.0 - this.fill);
    this.draw_box(area, area.grow_individual(-unfilled, 0.0, -unfilled, 0.0));
  }

  /** All the ground that the sweep has yet to cover. It fills the way that the attack will go. */
  private draw_lane(warning: BrawlWarning): void {
    const half_width: float = warning.spec.half_width_px;
    const half_depth = Math.min(warning.spec.half_depth_px, 0.5 * BrawlCatalog.DEPTH_PX + BrawlGroundMark.VERGE_PX);
    const from_px = Math.abs(warning.live_x() - warning.x) - half_width;
    const span_px = warning.sweep_px() + half_width - from_px;
    const way = warning.facing;
    const area = Rect2(way * from_px, -half_depth, way * span_px, 2.0 * half_depth);
    const filled = Rect2(way * from_px, -half_depth, way * span_px * this.fill, 2.0 * half_depth);
    this.draw_box(area.abs(), filled.abs());
    this.draw_arrows(Vector2(way, 0.0), from_px, from_px + span_px);
  }

  private draw_box(area: Rect2, filled: Rect2): void {
    const tile = BrawlGroundMark.TILE_PX;
    const texels = this.sheet_scale;
    const stripes = this.picture('box');
    const weight: float = this.has_body ? BrawlGroundMark.BODY_WEIGHT : 1.0;
    for (const column of range(Math.ceil(area.size.x / tile))) {
      for (const row of range(Math.ceil(area.size.y / tile))) {
        const whole = Rect2(area.position.x + column * tile, area.position.y + row * tile, tile, tile);
        const piece = whole.intersection(area);
        const source = Rect2(0.0, 0.0, piece.size.x * texels, piece.size.y * texels);
        this.draw_texture_rect_region(stripes, piece, source, Color(Color.WHITE, 0.6 * weight));
      }
    }
    this.draw_rect(filled, Color(BrawlPalette.DANGER, 0.45 * weight));
    this.draw_edges(area.grow(0.5 * BrawlGroundMark.EDGE_PX), BrawlPalette.DANGER.lightened(0.3));
  }

  /** Four rectangles join the fill's batch, where an outline would be a new mesh on each tick. */
  private draw_edges(area: Rect2, colour: Color): void {
    const edge = BrawlGroundMark.EDGE_PX;
    this.draw_rect(area.grow_side(Side.SIDE_BOTTOM, edge - area.size.y), colour);
    this.draw_rect(area.grow_side(Side.SIDE_TOP, edge - area.size.y), colour);
    const between = area.grow_individual(0.0, -edge, 0.0, -edge);
    this.draw_rect(between.grow_side(Side.SIDE_RIGHT, edge - area.size.x), colour);
    this.draw_rect(between.grow_side(Side.SIDE_LEFT, edge - area.size.x), colour);
  }

  /** A row of chevrons that light up one by one as the warning fills. */
  private draw_arrows(way: Vector2, from_px: float, to_px: float): void {
    const arrow = this.picture('chevron');
    const extent = BrawlGroundMark.ARROW_SIZE;
    const count = Math.floor((to_px - from_px) / BrawlGroundMark.ARROW_GAP_PX);
    this.draw_set_transform(Vector2.ZERO, way.angle());
    const first_left_px = from_px + 0.5 * (BrawlGroundMark.ARROW_GAP_PX - extent.x);
    for (const index of range(count)) {
      const corner = Vector2(first_left_px + index * BrawlGroundMark.ARROW_GAP_PX, -0.5 * extent.y);
      const tint: Color = index < this.fill * count ? BrawlGroundMark.LIT_ARROW : BrawlGroundMark.UNLIT_ARROW;
      this.draw_texture_rect(arrow, Rect2(corner, extent), false, tint);
    }
    this.draw_set_transform(Vector2.ZERO);
  }
}
