import { IconRow } from '../../../stagecraft/icon_row';
import { StarterPalette } from '../content/palette';
import { StarterPaint } from './paint';

/** The row of hearts, drawn with shapes. For pictures, use `IconRow` itself and give it two textures. */
export class StarterHearts extends IconRow {
  protected draw_icon(area: Rect2, is_full: boolean): void {
    const colour = Color(is_full ? StarterPalette.HAZARD : StarterPalette.GROUND);
    // A heart reaches further below its centre than above.
    const centre = Vector2(area.get_center().x, area.position.y + 0.4 * area.size.y);
    StarterPaint.inked(this, StarterPaint.heart(centre, 0.5 * area.size.x), colour);
  }
}
