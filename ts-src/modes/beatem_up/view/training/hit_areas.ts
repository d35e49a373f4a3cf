import * as BrawlCatalog from '../../content/catalog';
import { BrawlMoves } from '../../content/moves';
import { BrawlBody } from '../../rules/body';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';

/** Training's overlay. It draws what the rules test: each body's feet as a point, and each attack as an area on the ground. */
export class BrawlHitAreas extends Node2D {
  private static readonly ELLIPSE_CORNERS: int = 32;
  private static readonly LIVE_ALPHA: float = 0.4;
  private static readonly COMING_ALPHA: float = 0.08;

  outlines: PackedVector2Array[] = [];
  private fills: Color[] = [];
  private feet: Vector2[] = [];

  _draw(): void {
    for (const index of range(this.outlines.length)) {
      const outline = this.outlines[index];
      this.draw_colored_polygon(outline.slice(1), this.fills[index]);
      this.draw_polyline(outline, Color(this.fills[index], 1.0), 2.0);
    }
    for (const point of this.feet) {
      this.draw_circle(point, 7.0, BrawlPalette.INK);
      this.draw_circle(point, 4.5, Color.WHITE);
    }
  }

  show_state(world: BrawlWorld): void {
    this.visible = world.variant.is_practice() && world.flow.is_fighting();
    if (!this.visible) return;
    this.outlines.length = 0;
    this.fills.length = 0;
    this.feet.length = 0;
    for (const player of world.players) this.add_player(player);
    for (const foe of world.crowd.foes()) this.add_feet(foe);
    for (const warning of world.threats.warnings) this.add_warning(warning);
    for (const shot of world.threats.shots) {
      const half = Vector2(BrawlCatalog.SHOT_HALF_WIDTH_PX, BrawlCatalog.SHOT_HALF_DEPTH_PX);
      this.add_area(Vector2(shot.x, shot.y), half, false, BrawlPalette.DANGER, true);
    }
    this.queue_redraw();
  }

  private add_feet(body: BrawlBody): void {
    this.feet.push(BrawlLens.point(body.x, body.y));
  }

  private add_player(player: BrawlPlayer): void {
    this.add_feet(player);
    const move = player.attack.move;
    const active_tick = player.state_ticks - BrawlMoves.contact_tick(move);
    if (player.state !== BrawlPlayer.State.ATTACK || move.reach_px <= 0.0) return;
    const behind_px: float = move.aim === 'all_round' ? move.reach_px : BrawlMoves.BACK_REACH_PX;
    const centre = Vector2(player.x + 0.5 * player.facing * (move.reach_px - behind_px), player.y);
    const is_live: boolean = active_tick >= 0 && active_tick < move.active_ticks;
    this.add_area(centre, Vector2(0.5 * (move.reach_px + behind_px), move.lane_px), false, BrawlPalette.CYAN, is_live);
  }

  private add_warning(warning: BrawlWarning): void {
    const spec = warning.spec;
    if (spec.half_width_px <= 0.0) return;
    const half = Vector2(spec.half_width_px, spec.half_depth_px);
    const centre = Vector2(warning.live_x(), warning.y);
    this.add_area(centre, half, BrawlWarning.is_round(spec), BrawlPalette.DANGER, warning.is_live());
  }

  /** `centre` and `half` are in the rules' pixels. */
  private add_area(centre: Vector2, half: Vector2, is_round: boolean, colour: Color, is_live: boolean): void {
    const corners: int = is_round ? BrawlHitAreas.ELLIPSE_CORNERS : 4;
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
    this.fills.push(Color(colour, is_live ? BrawlHitAreas.LIVE_ALPHA : BrawlHitAreas.COMING_ALPHA));
  }
}
