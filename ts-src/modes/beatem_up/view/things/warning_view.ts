import { BrawlArc } from '../../rules/arc';
import { BrawlWarning } from '../../rules/warning';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlSheetSprite } from '../sheet_sprite';
import { BrawlBodyView } from '../stage/body_view';
import { BrawlGroundMark } from './ground_mark';

/** A threat: its mark on the ground, a badge over a marked spot, and whatever is seen flying toward it. */
export class BrawlWarningView extends BrawlBodyView {
  private static readonly LOB_HEIGHT_PX: float = 150.0;
  private static readonly THROWING_HEIGHT_PX: float = 70.0;
  private static readonly DROP_HEIGHT_PX: float = 440.0;
  private static readonly IMPACT_HEIGHT_PX: float = 20.0;

  @onready mark: BrawlGroundMark = this.get_node('%Mark') as BrawlGroundMark;
  @onready badge: BrawlSheetSprite = this.get_node('%Badge') as BrawlSheetSprite;
  @onready flight: Node2D = this.get_node('%Flight') as Node2D;
  @onready missile: BrawlSheetSprite = this.get_node('%Missile') as BrawlSheetSprite;

  show_state(_world: BrawlWorld, _art: BrawlArt): void {
    const warning: BrawlWarning = this.body as BrawlWarning;
    this.mark.show_warning(warning);
    this.badge.visible = !warning.is_live() && (BrawlWarning.is_round(warning.spec) || warning.spec.shape === 'column');
    this.badge.stretch = BrawlEasing.evenly(BrawlEasing.pop(warning.clock, 0, 10));
    this.badge.show_after('alert', warning.clock);
    this.show_missile(warning);
  }

  /** A threat with headings shoots its projectile when it fires. Any other is hit by it. */
  private show_missile(warning: BrawlWarning): void {
    const spec = warning.spec;
    this.missile.visible = false;
    if (spec.flight_ticks === 0 || spec.projectile === '' || len(spec.headings) > 0) return;
    const flight_tick = warning.clock - warning.release_tick();
    const to_go = 1.0 - BrawlEasing.ramp(flight_tick, 0, spec.flight_ticks);
    const is_lob = warning.from_x !== warning.x || warning.from_y !== warning.y;
    const arc_px = BrawlArc.height(flight_tick, spec.flight_ticks, BrawlWarningView.LOB_HEIGHT_PX);
    const height_px: float = is_lob
      ? arc_px + to_go * BrawlWarningView.THROWING_HEIGHT_PX
      : to_go * (2.0 - to_go) * BrawlWarningView.DROP_HEIGHT_PX;
    this.flight.position = Vector2(
      to_go * (warning.from_x - warning.x) * BrawlLens.ZOOM,
      to_go * (warning.from_y - warning.y) * BrawlLens.DEPTH_ZOOM -
        (height_px + BrawlWarningView.IMPACT_HEIGHT_PX) * BrawlLens.ZOOM,
    );
    this.missile.visible = flight_tick >= 0 && !warning.is_live();
    this.missile.show_after(spec.projectile, warning.clock);
  }
}
