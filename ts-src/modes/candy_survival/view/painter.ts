import { CandyColours } from '../content/colours';

/** A node that draws from the sheet of small pieces. They share one texture, so any number cost one draw call. */
export class CandyPainter extends Node2D {
  private static readonly SHEET_SCALE: float = 3.0;

  @exports pieces: SpriteFrames | null = null;

  static hue_of(colour: int): Color {
    return Color(CandyColours.ALL[colour].hue);
  }

  /** Call it from `_draw`. The piece is centred on `at`. */
  stamp(clip: string, index: int, at: Vector2, size: float = 1.0, tint: Color = Color.WHITE, turn: float = 0.0): void {
    const picture = this.pieces!.get_frame_texture(clip, index)!;
    const zoom = size / CandyPainter.SHEET_SCALE;
    this.draw_set_transform(at, turn, Vector2(zoom, zoom));
    this.draw_texture(picture, gd.ops.mul(picture.get_size(), -0.5), tint);
  }
}
