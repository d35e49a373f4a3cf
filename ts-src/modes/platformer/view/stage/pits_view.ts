import { Sheets } from '../../../../stagecraft/sheets';
import { PlatformerThing } from '../../rules/thing';

/** Water and lava, in front of whatever has fallen in. */
export class PlatformerPitsView extends Node2D {
  /** The waves stand this far above the pit's own top. */
  private static readonly CREST: float = 10.0;
  private static readonly DRIFT_PER_TICK: float = 0.9;
  private static readonly LAVA_GLOW: float = 150.0;

  @exports water: Texture2D | null = null;
  @exports lava: Texture2D | null = null;
  private pits: PlatformerThing[] = [];
  private clock: int = 0;

  show_state(things: PlatformerThing[], clock: int): void {
    this.pits = things.filter((thing: PlatformerThing): boolean => thing.group === 'pit');
    this.clock = clock;
    this.queue_redraw();
  }

  _draw(): void {
    for (const pit of this.pits) {
      const is_lava = pit.kind.name === 'lava';
      const left = pit.x_at(this.clock) - pit.half_width;
      const top = pit.y_at(this.clock) - PlatformerPitsView.CREST;
      if (is_lava) this.draw_glow(left, left + 2.0 * pit.half_width, top + PlatformerPitsView.CREST);
      const picture: Texture2D = is_lava ? this.lava! : this.water!;
      const area = Rect2(left, top, 2.0 * pit.half_width, pit.height + PlatformerPitsView.CREST);
      const drift = fmod(this.clock * PlatformerPitsView.DRIFT_PER_TICK, float(picture.get_width()));
      // The last rows are left out, or the picture's top would wrap round into them.
      const region = Rect2(drift, 4.0, area.size.x * Sheets.BAKED_SCALE, picture.get_height() - 8.0);
      this.draw_texture_rect_region(picture, area, region, Color(Color.WHITE, is_lava ? 1.0 : 0.92), false, false);
    }
  }

  private draw_glow(left: float, right: float, surface: float): void {
    const top = surface - PlatformerPitsView.LAVA_GLOW;
    const corners = [Vector2(left, top), Vector2(right, top), Vector2(right, surface), Vector2(left, surface)];
    const clear = Color(1.0, 0.3, 0.2, 0.0);
    const hot = Color(1.0, 0.45, 0.15, 0.5);
    const colours: Color[] = [clear, clear, hot, hot];
    this.draw_polygon(PackedVector2Array(corners), PackedColorArray(colours));
  }
}
