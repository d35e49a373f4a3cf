import { SheetSprite } from '../../../../stagecraft/sheet_sprite';

/** The stars that circle a dazed head: one for each child. */
export class BrawlStars extends Node2D {
  private static readonly RADIUS: Vector2 = Vector2(44.0, 12.0);
  private static readonly ORBIT_TICKS: int = 54;

  @onready private stars: SheetSprite[] = this.get_children().map((star: Node): SheetSprite => star as SheetSprite);

  orbit(centre: Vector2, tick: int): void {
    this.position = centre;
    let angle = (TAU * tick) / BrawlStars.ORBIT_TICKS;
    for (const star of this.stars) {
      const way = Vector2.from_angle(angle);
      star.set_position(gd.ops.mul(BrawlStars.RADIUS, way));
      star.set_stretch(gd.ops.mul(Vector2.ONE, 1.0 + 0.25 * way.y));
      star.show_after('star', tick);
      angle += TAU / this.stars.length;
    }
  }
}
