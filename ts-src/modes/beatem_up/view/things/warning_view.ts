import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import { BrawlArc } from '../../rules/arc';
import { BrawlBody } from '../../rules/body';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlWorld } from '../../rules/world';
import { BrawlBodyView } from '../actors/body_view';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';
import { BrawlLook } from '../look';
import { BrawlGroundMark } from './ground_mark';
import { BrawlThreatBody } from './threat_body';

/** A threat: its mark on the ground, a badge over a marked spot, whatever is seen flying toward it, and its `body` and `hint`. */
export class BrawlWarningView extends BrawlBodyView {
  /** The screen row on which a threat's cloud hangs, just under the HUD. */
  static readonly CLOUD_Y: float = 176.0;
  private static readonly BADGE_TICKS: int = 10;
  private static readonly LOB_HEIGHT_PX: float = 150.0;
  private static readonly THROWING_HEIGHT_PX: float = 70.0;
  private static readonly DROP_HEIGHT_PX: float = 440.0;
  private static readonly IMPACT_HEIGHT_PX: float = 20.0;
  /** The half width of the ground that a cloud covers as drawn. */
  private static readonly CLOUD_PX: float = 62.0;
  /** A hint goes this far ahead of the live area, and over the far kerb, in screen pixels. */
  private static readonly HINT_LEAD: Vector2 = Vector2(110.0, -150.0);

  @onready mark: BrawlGroundMark = this.get_node('%Mark') as BrawlGroundMark;
  @onready badge: SheetSprite = this.get_node('%Badge') as SheetSprite;
  @onready flight: Node2D = this.get_node('%Flight') as Node2D;
  @onready missile: SheetSprite = this.get_node('%Missile') as SheetSprite;
  @onready pieces: BrawlThreatBody = this.get_node('%Pieces') as BrawlThreatBody;
  @onready cloud: SheetSprite = this.get_node('%Cloud') as SheetSprite;
  @onready hint: Label = this.get_node('%Hint') as Label;

  /** The thrower's height when it let go of the projectile. */
  private thrower_z: float = 0.0;
  private warning: BrawlWarning | null = null;
  private has_badge: boolean = false;
  private has_missile: boolean = false;
  private has_body: boolean = false;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    const warning: BrawlWarning = body as BrawlWarning;
    const spec = warning.spec;
    this.warning = warning;
    this.has_badge = BrawlWarning.is_round(spec) || spec.shape === 'column';
    // A threat with headings fires shots instead, which have their own views.
    this.has_missile = spec.flight_ticks > 0 && spec.projectile !== '' && spec.headings.length === 0;
    this.has_body = spec.body !== '';
    this.mark.attach(warning);
    this.pieces.visible = false;
    this.cloud.visible = spec.body === 'rain' || spec.body === 'bolts';
    this.hint.visible = spec.hint !== '';
    this.missile.visible = false;
    this.missile.use(art.look.projectiles);
    this.thrower_z = 0.0;
  }

  update(world: BrawlWorld, art: BrawlArt): void {
    const warning = this.warning!;
    this.move_to_body();
    this.mark.show_state();
    this.badge.visible = this.has_badge && !warning.is_live();
    if (this.badge.visible) this.show_badge(warning.clock);
    if (this.has_missile) this.show_missile(world, warning);
    if (this.has_body) this.pieces.show_body(warning, warning.spec.body, art.look.projectiles);
    if (this.cloud.visible) this.show_cloud(warning, art.look);
    if (this.hint.visible) this.show_hint(warning, warning.spec.hint);
  }

  private show_badge(ticks: int): void {
    const size: float =
      ticks < BrawlWarningView.BADGE_TICKS ? Easing.overshoot(ticks, 0, BrawlWarningView.BADGE_TICKS) : 1.0;
    this.badge.set_stretch(Vector2(size, size));
    this.badge.show_after('alert', ticks);
  }

  private show_cloud(warning: BrawlWarning, look: BrawlLook): void {
    const width = Math.max(1.0, warning.spec.half_width_px / BrawlWarningView.CLOUD_PX);
    const gathered = Easing.overshoot(warning.clock, -1, 16);
    this.cloud.use(look.effects);
    this.cloud.position = Vector2(0.0, BrawlWarningView.CLOUD_Y - this.position.y);
    this.cloud.set_stretch(Vector2(width * gathered, Math.sqrt(width) * gathered));
    this.cloud.show_after('storm_cloud', warning.clock);
  }

  private show_hint(warning: BrawlWarning, words: string): void {
    const lead = BrawlWarningView.HINT_LEAD;
    this.hint.text = words;
    this.hint.position = Vector2(
      (warning.live_x() - warning.x) * BrawlLens.ZOOM + warning.facing * lead.x - 0.5 * this.hint.size.x,
      BrawlLens.BAND_TOP + lead.y - this.position.y + 5.0 * Easing.wave(warning.clock, 20),
    );
  }

  /** A boss does not own the warnings of what it lobs, so a thrower is also found by its place. */
  private note_thrower_height(world: BrawlWorld, warning: BrawlWarning): void {
    for (const foe of world.crowd.foes()) {
      if (foe.id === warning.owner_id || (foe.x === warning.from_x && foe.y === warning.from_y)) this.thrower_z = foe.z;
    }
  }

  /** A projectile that flies to the mark. */
  private show_missile(world: BrawlWorld, warning: BrawlWarning): void {
    const spec = warning.spec;
    const flight_tick = warning.clock - warning.release_tick();
    if (flight_tick < 0) this.note_thrower_height(world, warning);
    const to_go = 1.0 - Easing.ramp(flight_tick, 0, spec.flight_ticks);
    const is_lob = this.thrower_z > 0.0 || warning.from_x !== warning.x || warning.from_y !== warning.y;
    // A projectile thrown from the air needs a lower arc.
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
    this.missile.show_after(spec.projectile, warning.clock);
  }
}
