import { BrawlEasing } from '../easing';
import { BrawlPalette } from '../palette';
import { BrawlSheetSprite } from '../sheet_sprite';

/** The ring round a boss's open core. It drains with the rules' own timer, so it never promises time that is not there. */
export class BrawlCoreExposure extends Node2D {
  private static readonly LAST_CHANCE_SHARE: float = 0.3;

  @onready cue: Label = this.get_node('%Cue') as Label;
  @onready timer: TextureProgressBar = this.get_node('%Timer') as TextureProgressBar;
  @onready private ring: BrawlSheetSprite = this.get_node('%Ring') as BrawlSheetSprite;

  /** `share` is how much of the opening is left, from 1 down to 0. */
  show_opening(share: float, ticks: int): void {
    this.visible = share > 0.0;
    if (!this.visible) return;
    this.scale = BrawlEasing.evenly(lerpf(1.8, 1.0, BrawlEasing.glide(ticks, 0, 10)));
    this.cue.scale = BrawlEasing.evenly(1.0 + 0.06 * BrawlEasing.wave(ticks, 20));
    this.ring.show_after('core_ring', ticks);
    this.timer.value = share;
    this.timer.tint_progress = share < BrawlCoreExposure.LAST_CHANCE_SHARE ? BrawlPalette.PINK : BrawlPalette.GOLD;
  }
}
