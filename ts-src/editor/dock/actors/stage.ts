import { BrawlLens } from '../../../modes/beatem_up/view/lens';
import { DockStyle } from '../style';
import { DockPreview } from './preview';

/** Draws one tick of a preview, in the game's projection and over a ruler in the rules' pixels. */
@tool
export class DockStage extends Control {
  private static readonly MARGIN: float = 8.0;
  private static readonly RULER_HEIGHT: float = 12.0;
  private static readonly RULER_STEP_PX: float = 50.0;
  /** The least room on the screen for one of the ruler's figures. */
  private static readonly FIGURE_WIDTH: float = 40.0;
  private static readonly RULER_ALPHA: float = 0.08;

  private preview: DockPreview | null = null;
  private tick: int = 0;

  _draw(): void {
    this.draw_style_box(this.get_theme_stylebox('panel', 'TreeSecondary')!, Rect2(Vector2.ZERO, this.size));
    if (this.preview === null) return;
    const ui_scale = DockStyle.scale();
    const above_ruler = Vector2(this.size.x, this.size.y - DockStage.RULER_HEIGHT * ui_scale);
    const room = Rect2(Vector2.ZERO, above_ruler).grow(-DockStage.MARGIN * ui_scale);
    const bounds = this.preview.bounds;
    if (!room.has_area()) return;
    const zoom = Math.min(ui_scale, room.size.x / bounds.size.x, room.size.y / bounds.size.y);
    const origin = gd.ops.sub(room.get_center(), gd.ops.mul(bounds.get_center(), zoom));
    this.draw_ruler(origin, zoom, ui_scale);
    const moment = this.preview.moments[this.tick];
    this.draw_set_transform(origin, 0.0, Vector2(zoom, zoom));
    this.draw_texture_rect(moment.clip.frames[moment.frame], moment.cell, false);
    moment.areas.draw(this, zoom / ui_scale);
  }

  show_tick(preview: DockPreview | null, tick: int): void {
    this.preview = preview;
    this.tick = tick;
    this.queue_redraw();
  }

  private draw_ruler(origin: Vector2, zoom: float, ui_scale: float): void {
    const faint = Color(DockStyle.colour('font'), DockStage.RULER_ALPHA);
    const ground_y = origin.y + zoom * BrawlLens.point(0.0, DockPreview.START.y).y;
    this.draw_line(Vector2(0.0, ground_y), Vector2(this.size.x, ground_y), faint);
    let step_px = DockStage.RULER_STEP_PX;
    while (step_px * BrawlLens.ZOOM * zoom < DockStage.FIGURE_WIDTH * ui_scale) step_px *= 2.0;
    const step = step_px * BrawlLens.ZOOM * zoom;
    const font_size = roundi(0.8 * this.get_theme_default_font_size());
    for (const mark of range(Math.ceil(-origin.x / step), Math.ceil((this.size.x - origin.x) / step))) {
      const foot = Vector2(origin.x + mark * step, this.size.y);
      const figure_at = gd.ops.add(foot, Vector2(3.0 * ui_scale, -3.0 * ui_scale));
      const figure = str(roundi(mark * step_px));
      this.draw_line(Vector2(foot.x, 0.0), foot, faint);
      this.draw_string(
        this.get_theme_default_font()!,
        figure_at,
        figure,
        0,
        -1,
        font_size,
        DockStyle.colour('font_placeholder'),
      );
    }
  }
}
