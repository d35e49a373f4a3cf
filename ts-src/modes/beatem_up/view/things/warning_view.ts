import { BrawlArc } from '../../rules/arc';
import { BrawlBody } from '../../rules/body';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlWeather } from '../effects/weather';
import { BrawlLens } from '../lens';
import { BrawlLook } from '../look';
import { BrawlSheetSprite } from '../sheet_sprite';
import { BrawlBodyView } from '../stage/body_view';
import { BrawlGroundMark } from './ground_mark';
import { BrawlThreatBody } from './threat_body';

/** A threat: its mark on the ground, a badge over a marked spot, whatever is seen flying toward it, and what its style adds. */
export class BrawlWarningView extends BrawlBodyView {
  private static readonly LOB_HEIGHT_PX: float = 150.0;
  private static readonly THROWING_HEIGHT_PX: float = 70.0;
  private static readonly DROP_HEIGHT_PX: float = 440.0;
  private static readonly IMPACT_HEIGHT_PX: float = 20.0;
  /** The half width of the ground that a cloud covers as drawn. */
  private static readonly CLOUD_PX: float = 62.0;
  /** A hint goes this far ahead of the live area, and over the far kerb, in screen pixels. */
  private static readonly HINT_LEAD: Vector2 = Vector2(110.0, -150.0);

  @onready mark: BrawlGroundMark = this.get_node('%Mark') as BrawlGroundMark;
  @onready badge: BrawlSheetSprite = this.get_node('%Badge') as BrawlSheetSprite;
  @onready flight: Node2D = this.get_node('%Flight') as Node2D;
  @onready missile: BrawlSheetSprite = this.get_node('%Missile') as BrawlSheetSprite;
  @onready pieces: BrawlThreatBody = this.get_node('%Pieces') as BrawlThreatBody;
  @onready cloud: BrawlSheetSprite = this.get_node('%Cloud') as BrawlSheetSprite;
  @onready hint: Label = this.get_node('%Hint') as Label;

  /** How far off the ground its thrower was on letting go. */
  private thrower_z: float = 0.0;

  adopt(body: BrawlBody): void {
    super.adopt(body);
    this.thrower_z = 0.0;
  }

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const warning: BrawlWarning = this.body as BrawlWarning;
    this.mark.show_warning(warning, warning.spec.body !== '');
    this.badge.visible = !warning.is_live() && (BrawlWarning.is_round(warning.spec) || warning.spec.shape === 'column');
    if (this.badge.visible) this.show_badge(warning.clock);
    this.show_missile(world, warning, art.look);
    this.pieces.show_body(warning, warning.spec.body, art.look.projectiles);
    this.cloud.visible = warning.spec.body === 'rain' || warning.spec.body === 'bolts';
    if (this.cloud.visible) this.show_cloud(warning, art.look);
    this.hint.visible = warning.spec.hint !== '';
    if (this.hint.visible) this.show_hint(warning, warning.spec.hint);
  }

  private show_badge(ticks: int): void {
    this.badge.stretch = BrawlEasing.evenly(BrawlEasing.pop(ticks, 0, 10));
    this.badge.show_after('alert', ticks);
  }

  private show_cloud(warning: BrawlWarning, look: BrawlLook): void {
    const width = Math.max(1.0, warning.spec.half_width_px / BrawlWarningView.CLOUD_PX);
    const gathered = BrawlEasing.pop(warning.clock, -1, 16);
    this.cloud.use(look.effects);
    this.cloud.position = Vector2(0.0, BrawlWeather.CLOUD_Y - this.position.y);
    this.cloud.stretch = Vector2(width * gathered, Math.sqrt(width) * gathered);
    this.cloud.show_after('storm_cloud', warning.clock);
  }

  private show_hint(warning: BrawlWarning, words: string): void {
    const lead = BrawlWarningView.HINT_LEAD;
    this.hint.text = words;
    this.hint.position = Vector2(
      this.pieces.position.x + warning.facing * lead.x - 0.5 * this.hint.size.x,
      BrawlLens.BAND_TOP + lead.y - this.position.y + 5.0 * BrawlEasing.wave(warning.clock, 20),
    );
  }

  /** Whoever stands where the projectile sets out from. A boss does not own what it lobs. */
  private watch_thrower(world: BrawlWorld, warning: BrawlWarning): void {
    for (const foe of world.crowd.foes()) {
      if (foe.id === warning.owner_id || (foe.x === warning.from_x && foe.y === warning.from_y)) this.thrower_z = foe.z;
    }
  }

  /** A threat with headings shoots its projectile when it fires. Any other is hit by it. */
  private show_missile(world: BrawlWorld, warning: BrawlWarning, look: BrawlLook): void {
    const spec = warning.spec;
    this.missile.visible = false;
    if (spec.flight_ticks === 0 || spec.projectile === '' || spec.headings.length > 0) return;
    const flight_tick = warning.clock - warning.release_tick();
    if (flight_tick < 0) this.watch_thrower(world, warning);
    const to_go = 1.0 - BrawlEasing.ramp(flight_tick, 0, spec.flight_ticks);
    const is_lob = this.thrower_z > 0.0 || warning.from_x !== warning.x || warning.from_y !== warning.y;
    // From the air it needs less of an arc to carry.
    const rise_px = Math.max(0.0, BrawlWarningView.LOB_HEIGHT_PX - this.thrower_z);
    const arc_px = BrawlArc.height(flight_tick, spec.flight_ticks, rise_px);
    const height_px: float = is_lob
      ? arc_px + to_go * (this.thrower_z + BrawlWarningView.THROWING_HEIGHT_PX)
      : to_go * (2.0 - to_go) * BrawlWarningView.DROP_HEIGHT_PX;
    this.flight.position = Vector2(
      to_go * (warning.from_x - warning.x) * BrawlLens.ZOOM,
      to_go * (warning.from_y - warning.y) * BrawlLens.DEPTH_ZOOM -
        (height_px + BrawlWarningView.IMPACT_HEIGHT_PX) * BrawlLens.ZOOM,
    );
    this.missile.visible = flight_tick >= 0 && !warning.is_live();
    this.missile.use(look.projectiles);
    this.missile.show_after(spec.projectile, warning.clock);
  }
}
