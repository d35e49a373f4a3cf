import { Sheets } from '../../../../shell/screen/sheets';

/** Draws frames of one sheet straight onto the canvas, in one batch, however many there are. */
export class PlatformerCanvas extends Node2D {
  /** Sheets are baked at twice their size. */
  static readonly SHEET_SCALE: float = 0.5;

  @exports sheet: SpriteFrames | null = null;
  private corner: Vector2 = Vector2.ZERO;

  _ready(): void {
    this.corner = Sheets.corner_of(this.sheet!);
  }

  _process(_delta: float): void {
    this.queue_redraw();
  }

  protected frame_after(clip: string, ticks: int): int {
    return Sheets.frame_after(this.sheet!, clip, ticks);
  }

  protected paint(clip: string, index: int, place: Vector2, size: Vector2, turn: float, tint: Color): void {
    this.draw_set_transform(place, turn, gd.ops.mul(size, PlatformerCanvas.SHEET_SCALE));
    this.draw_texture(this.sheet!.get_frame_texture(clip, index)!, this.corner, tint);
  }

  protected paint_plain(clip: string, index: int, place: Vector2): void {
    this.paint(clip, index, place, Vector2.ONE, 0.0, Color.WHITE);
  }
}
