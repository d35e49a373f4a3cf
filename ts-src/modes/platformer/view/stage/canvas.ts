import { Simulation } from '../../../../core/simulation';

/** Draws frames of one sheet straight onto the canvas, in one batch, however many there are. */
export class PlatformerCanvas extends Node2D {
  /** Sheets are baked at twice their size. */
  static readonly SHEET_SCALE: float = 0.5;

  @exports sheet: SpriteFrames | null = null;
  private corner: Vector2 = Vector2.ZERO;

  _ready(): void {
    this.corner = gd.ops.mul(this.sheet!.get_meta('pivot') as Vector2, -1.0);
  }

  _process(_delta: float): void {
    this.queue_redraw();
  }

  /** The frame that a clip shows after so many ticks, going round. */
  protected frame_after(clip: string, ticks: int): int {
    const frames = (ticks * this.sheet!.get_animation_speed(clip)) / Simulation.TICKS_PER_SECOND;
    return posmod(floori(frames), this.sheet!.get_frame_count(clip));
  }

  protected paint(clip: string, index: int, place: Vector2, size: Vector2, turn: float, tint: Color): void {
    this.draw_set_transform(place, turn, gd.ops.mul(size, PlatformerCanvas.SHEET_SCALE));
    this.draw_texture(this.sheet!.get_frame_texture(clip, index)!, this.corner, tint);
  }

  protected paint_plain(clip: string, index: int, place: Vector2): void {
    this.paint(clip, index, place, Vector2.ONE, 0.0, Color.WHITE);
  }
}
