import * as BrawlCatalog from '../../content/catalog';
import { BrawlMoves } from '../../content/moves';
import { BrawlBody } from '../../rules/body';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';

/** What the rules test on one tick: each body's feet as a point, and each attack as an area on the ground. */
export class BrawlAreaList {
  private static readonly ELLIPSE_CORNERS: int = 32;
  private static readonly LIVE_ALPHA: float = 0.4;
  private static readonly COMING_ALPHA: float = 0.08;

  outlines: PackedVector2Array[] = [];
  private fills: Color[] = [];
  private feet: Vector2[] = [];

  /** On a canvas that is scaled by `zoom`, lines and points keep their size. */
  draw(canvas: CanvasItem, zoom: float = 1.0): void {
    for (const index of range(this.outlines.length)) {
      const outline = this.outlines[index];
      canvas.draw_colored_polygon(outline.slice(1), this.fills[index]);
      canvas.draw_polyline(outline, Color(this.fills[index], 1.0), 2.0 / zoom);
    }
    for (const point of this.feet) {
      canvas.draw_circle(point, 7.0 / zoom, BrawlPalette.INK);
      canvas.draw_circle(point, 4.5 / zoom, Color.WHITE);
    }
  }

  clear(): void {
    this.outlines.length = 0;
    this.fills.length = 0;
    this.feet.length = 0;
  }

  add_shot(shot: BrawlBody): void {
    const half = Vector2(BrawlCatalog.SHOT_HALF_WIDTH_PX, BrawlCatalog.SHOT_HALF_DEPTH_PX);
    this.add_area(Vector2(shot.x, shot.y), half, false, BrawlPalette.DANGER, true);
  }

  add_feet(body: BrawlBody): void {
    this.feet.push(BrawlLens.point(body.x, body.y));
  }

  add_player(player: BrawlPlayer): void {
    this.add_feet(player);
    const move = player.attack.move;
    const active_tick = player.state_ticks - BrawlMoves.contact_tick(move);
    if (player.state !== BrawlPlayer.State.ATTACK || move.reach_px <= 0.0) return;
    const behind_px: float = move.aim === 'all_round' ? move.reach_px : BrawlMoves.BACK_REACH_PX;
    const centre = Vector2(player.x + 0.5 * player.facing * (move.reach_px - behind_px), player.y);
    const is_live: boolean = active_tick >= 0 && active_tick < move.active_ticks;
    this.add_area(centre, Vector2(0.5 * (move.reach_px + behind_px), move.lane_px), false, BrawlPalette.CYAN, is_live);
  }

  add_warning(warning: BrawlWarning): void {
    const spec = warning.spec;
    if (spec.half_width_px <= 0.0) return;
    const half = Vector2(spec.half_width_px, spec.half_depth_px);
    const centre = Vector2(warning.live_x(), warning.y);
    this.add_area(centre, half, BrawlWarning.is_round(spec), BrawlPalette.DANGER, warning.is_live());
  }

  /** `centre` and `half` are in the rules' pixels. */
  private add_area(centre: Vector2, half: Vector2, is_round: boolean, colour: Color, is_live: boolean): void {
    const corners: int = is_round ? BrawlAreaList.ELLIPSE_CORNERS : 4;
    // A rectangle's corners lie on the ellipse that is this much larger.
    const swell: float = is_round ? 1.0 : Math.sqrt(2.0);
    const outline = PackedVector2Array();
    for (const corner of range(corners + 1)) {
      const angle = (TAU * (corner + 0.5)) / corners;
      outline.append(
        BrawlLens.point(centre.x + swell * half.x * Math.cos(angle), centre.y + swell * half.y * Math.sin(angle)),
      );
    }
    this.outlines.push(outline);
    this.fills.push(Color(colour, is_live ? BrawlAreaList.LIVE_ALPHA : BrawlAreaList.COMING_ALPHA));
  }
}
