import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import { BrawlPalette } from '../palette';

/** The ring round a boss's open core. It shows the rules' own timer, so the time left is exact. */
export class BrawlCoreExposure extends Node2D {
  private static readonly LAST_CHANCE_SHARE: float = 0.3;

  @onready cue: Label = this.get_node('%Cue') as Label;
  @onready timer: TextureProgressBar = this.get_node('%Timer') as TextureProgressBar;
  @onready private ring: SheetSprite = this.get_node('%Ring') as SheetSprite;

  /** `share` is how much of the opening is left, from 1 down to 0. */
  show_opening(share: float, ticks: int): void {
    this.visible = share > 0.0;
    if (!this.visible) return;
    this.scale = gd.ops.mul(Vector2.ONE, lerpf(1.8, 1.0, Easing.ease_out(ticks, 0, 10)));
    this.cue.scale = gd.ops.mul(Vector2.ONE, 1.0 + 0.06 * Easing.wave(ticks, 20));
    this.ring.show_after('core_ring', ticks);
    this.timer.value = share;
    this.timer.tint_progress = share < BrawlCoreExposure.LAST_CHANCE_SHARE ? BrawlPalette.PINK : BrawlPalette.GOLD;
  }
}
