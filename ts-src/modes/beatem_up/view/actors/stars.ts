import { SheetSprite } from '../../../../stagecraft/sheet_sprite';

/** The stars that circle a dazed head: one for each child. */
export class BrawlStars extends Node2D {
  private static readonly RADIUS: Vector2 = Vector2(44.0, 12.0);
  private static readonly ORBIT_TICKS: int = 54;

  orbit(centre: Vector2, tick: int): void {
    this.position = centre;
    const count = this.get_child_count();
    for (const index of range(count)) {
      const star: SheetSprite = this.get_child(index) as SheetSprite;
      const angle = TAU * (tick / BrawlStars.ORBIT_TICKS + index / count);
      star.position = Vector2(BrawlStars.RADIUS.x * Math.cos(angle), BrawlStars.RADIUS.y * Math.sin(angle));
      star.set_stretch(gd.ops.mul(Vector2.ONE, 1.0 + 0.25 * Math.sin(angle)));
      star.show_after('star', tick);
    }
  }
}
