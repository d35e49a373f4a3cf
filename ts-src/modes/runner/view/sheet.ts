import { Sheets } from '../../../shell/screen/sheets';

/** Draws the frames of one baked sheet straight onto a canvas, where any number of them take a single draw call. */
export class RunnerSheet {
  private frames: SpriteFrames;
  private corner: Vector2;
  private baked_scale: float;

  constructor(frames: SpriteFrames, baked_scale: float) {
    this.frames = frames;
    this.corner = Sheets.corner_of(frames);
    this.baked_scale = baked_scale;
  }

  /** Puts the pivot of the frame that a looping clip has reached after `ticks` where `place` says. */
  draw(canvas: CanvasItem, clip: string, ticks: int, place: Transform2D): void {
    const texture = this.frames.get_frame_texture(clip, Sheets.frame_after(this.frames, clip, ticks))!;
    canvas.draw_set_transform_matrix(place.scaled_local(gd.ops.div(Vector2.ONE, this.baked_scale)));
    canvas.draw_texture(texture, this.corner);
  }
}
