import { DockStyle } from '../style';
import { DockPreview } from './preview';

/** A preview's frames and spans along its ticks. Dragging or the arrow keys move its cursor. */
@tool
export class DockTimeline extends Control {
  /** The frames, and an attack's three spans. */
  private static readonly ROWS: int = 4;
  private static readonly ROW_HEIGHT: float = 17.0;
  private static readonly TITLE_WIDTH: float = 130.0;
  private static readonly FRAME_ALPHA: float = 0.16;

  scrubbed = gd.signal<[tick: int]>();

  private preview: DockPreview | null = null;
  private tick: int = 0;

  _get_minimum_size(): Vector2 {
    return Vector2(0.0, DockTimeline.ROWS * DockTimeline.row_height());
  }

  _gui_input(event: InputEvent): void {
    if (this.preview === null) return;
    if (event instanceof InputEventMouse && DockTimeline.is_left_down(event)) {
      this.scrub(Math.floor((event.position.x - this.x_of(0)) / (this.x_of(1) - this.x_of(0))));
    } else if (event.is_action_pressed('ui_left', true)) {
      this.scrub(this.tick - 1);
    } else if (event.is_action_pressed('ui_right', true)) {
      this.scrub(this.tick + 1);
    }
  }

  _draw(): void {
    const preview = this.preview;
    if (preview === null) return;
    this.draw_frames(preview);
    preview.spans.forEach((span, index) => {
      this.draw_text(span.title, index + 1, 0.0, DockStyle.colour('font'));
      this.draw_count(span.ticks, index + 1);
      this.draw_rect(this.bar_of(index + 1, span.start, span.ticks), DockStyle.colour(span.colour));
    });
    const cursor_x = 0.5 * (this.x_of(this.tick) + this.x_of(this.tick + 1));
    const colour = DockStyle.colour(this.has_focus() ? 'accent' : 'font');
    this.draw_line(Vector2(cursor_x, 0.0), Vector2(cursor_x, this.size.y), colour, 2.0);
  }

  show_tick(preview: DockPreview | null, tick: int): void {
    this.preview = preview;
    this.tick = tick;
    this.queue_redraw();
  }

  /** Where a tick begins. */
  x_of(tick: int): float {
    return lerpf(DockTimeline.title_width(), this.size.x, tick / this.preview!.moments.length);
  }

  private static is_left_down(event: InputEventMouse): boolean {
    if (event instanceof InputEventMouseButton)
      return event.pressed && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    return (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT) !== 0;
  }

  private static row_height(): float {
    return DockTimeline.ROW_HEIGHT * DockStyle.scale();
  }

  private static title_width(): float {
    return DockTimeline.TITLE_WIDTH * DockStyle.scale();
  }

  private scrub(tick: int): void {
    this.accept_event();
    this.scrubbed.emit(clampi(tick, 0, this.preview!.moments.length - 1));
  }

  private bar_of(row: int, start: int, ticks: int): Rect2 {
    const height = DockTimeline.row_height();
    const width = Math.max(1.0, this.x_of(start + ticks) - this.x_of(start) - 1.0);
    return Rect2(this.x_of(start), row * height + 1.0, width, height - 2.0);
  }

  /** A box for each frame, and each clip's name across its boxes. */
  private draw_frames(preview: DockPreview): void {
    const colour = DockStyle.colour('font');
    const moments = preview.moments;
    this.draw_text('Frames', 0, 0.0, colour);
    this.draw_count(moments.length, 0);
    let frame_start: int = 0;
    let clip_start: int = 0;
    for (const end of range(1, moments.length + 1)) {
      const is_last = end === moments.length;
      if (!is_last && !preview.starts_frame(end)) continue;
      this.draw_rect(this.bar_of(0, frame_start, end - frame_start), Color(colour, DockTimeline.FRAME_ALPHA));
      frame_start = end;
      if (!is_last && moments[end].clip === moments[clip_start].clip) continue;
      const bar = this.bar_of(0, clip_start, end - clip_start);
      this.draw_text(` ${moments[clip_start].clip.name}`, 0, bar.position.x, colour, bar.size.x);
      clip_start = end;
    }
  }

  private draw_count(ticks: int, row: int): void {
    const text = `${ticks} tick${ticks === 1 ? '' : 's'}`;
    this.draw_text(text, row, 0.5 * DockTimeline.title_width(), DockStyle.colour('font_placeholder'));
  }

  private draw_text(text: string, row: int, x: float, colour: Color, width: float = -1.0): void {
    const font_size = roundi(0.85 * this.get_theme_default_font_size());
    const baseline = Vector2(x, (row + 0.76) * DockTimeline.row_height());
    this.draw_string(this.get_theme_default_font()!, baseline, text, 0, width, font_size, colour);
  }
}
