import { IconRow } from '../../../stagecraft/icon_row';
import { StarterPalette } from '../content/palette';
import { StarterPaint } from './paint';

/** The row of hearts, drawn with shapes. For pictures, use `IconRow` itself and give it two textures. */
export class StarterHearts extends IconRow {
  protected draw_icon(area: Rect2, is_full: boolean): void {
    const colour = Color(is_full ? StarterPalette.HAZARD : StarterPalette.GROUND);
    StarterPaint.inked(this, StarterPaint.heart(area.get_center(), 0.5 * area.size.x), colour);
  }
}
