/** Draws the frames of one baked sheet straight onto a canvas, where any number of them take a single draw call. */
export class RunnerSheet extends RefCounted {
  private static readonly TICKS_PER_SECOND: float = 60.0;

  private frames: SpriteFrames;
  private pivot: Vector2;
  private baked_scale: float;

  constructor(frames: SpriteFrames, baked_scale: float) {
    super();
    this.frames = frames;
    this.pivot = frames.get_meta('pivot') as Vector2;
    this.baked_scale = baked_scale;
  }

  /** How long a clip takes to play once. */
  ticks_of(clip: string): float {
    return (this.frames.get_frame_count(clip) * RunnerSheet.TICKS_PER_SECOND) / this.frames.get_animation_speed(clip);
  }

  /** Puts the pivot of the frame that a looping clip has reached after `ticks` where `place` says. */
  draw(canvas: CanvasItem, clip: string, ticks: int, place: Transform2D): void {
    const count = this.frames.get_frame_count(clip);
    const texture = this.frames.get_frame_texture(clip, floori((ticks * count) / this.ticks_of(clip)) % count)!;
    canvas.draw_set_transform_matrix(place.scaled_local(gd.ops.div(Vector2.ONE, this.baked_scale)));
    canvas.draw_texture(texture, gd.ops.mul(this.pivot, -1.0));
  }
}
