import { Clip } from './clip';

/** One short-lived picture of a `Particles` node. Distances are in pixels and times in ticks. */
export class Particle {
  /** In place of a frame: the clip is spread over the particle's life. */
  static readonly PLAYING: int = -1;
  private static readonly BOUNCE_SHARE: float = 0.45;

  clip: Clip;
  frame: int = Particle.PLAYING;
  life_ticks: int;
  /** Below 0 until the particle appears. */
  age_ticks: int = -1;
  position: Vector2;
  previous_position: Vector2;
  size: Vector2;
  tint: Color = Color.WHITE;
  rotation: float = 0.0;
  spin: float = 0.0;
  velocity: Vector2 = Vector2.ZERO;
  gravity: float = 0.0;
  /** The share of its speed that the particle keeps from tick to tick. */
  drag: float = 1.0;
  /** The particle bounces here. */
  floor_y: float = Infinity;
  /** The particle fades, or shrinks, over this many of its last ticks. */
  fade_ticks: int = 0;
  shrink_ticks: int = 0;
  /** The exponent of the shrinking: above 1, it starts slowly. */
  shrink_curve: float = 1.0;
  private start: Vector2;
  private path: Vector2 = Vector2.ZERO;
  private path_curve: float = 0.0;
  private hop: float = 0.0;

  constructor(clip: Clip, at: Vector2, size: Vector2) {
    this.clip = clip;
    this.life_ticks = clip.duration_ticks();
    this.start = at;
    this.position = at;
    this.previous_position = at;
    this.size = size;
  }

  /** Moves the particle to `end` in place of its velocity, on an arc `hop` high. `curve` is that of Godot's `ease`. */
  travel_to(end: Vector2, ticks: int, hop: float = 0.0, curve: float = 1.0): void {
    this.path = gd.ops.sub(end, this.start);
    this.path_curve = curve;
    this.hop = hop;
    this.life_ticks = ticks;
  }

  delay(ticks: int): void {
    this.age_ticks -= ticks;
  }

  advance(): void {
    this.age_ticks += 1;
    if (this.age_ticks < 0) return;
    this.previous_position = this.position;
    this.rotation += this.spin;
    if (this.path_curve === 0.0) this.fly();
    else this.move_on_path((this.age_ticks + 1) / this.life_ticks);
  }

  shown_frame(): int {
    return this.frame === Particle.PLAYING ? this.clip.frame_at(this.age_ticks / this.life_ticks) : this.frame;
  }

  shown_size(): Vector2 {
    const ticks_left = this.life_ticks - this.age_ticks;
    if (ticks_left >= this.shrink_ticks) return this.size;
    return gd.ops.mul(this.size, 1.0 - ease(1.0 - ticks_left / this.shrink_ticks, this.shrink_curve));
  }

  shown_tint(): Color {
    const ticks_left = this.life_ticks - this.age_ticks;
    return ticks_left >= this.fade_ticks ? this.tint : Color(this.tint, (this.tint.a * ticks_left) / this.fade_ticks);
  }

  private move_on_path(share: float): void {
    const below = gd.ops.add(this.start, gd.ops.mul(this.path, ease(share, this.path_curve)));
    this.position = Vector2(below.x, below.y - this.hop * Math.sin(share * Math.PI));
  }

  private fly(): void {
    this.velocity = Vector2(this.velocity.x * this.drag, this.velocity.y * this.drag + this.gravity);
    this.position = gd.ops.add(this.position, this.velocity);
    if (this.position.y < this.floor_y) return;
    this.position = Vector2(this.position.x, this.floor_y);
    this.velocity = gd.ops.mul(Vector2(this.velocity.x, -this.velocity.y), Particle.BOUNCE_SHARE);
    this.spin *= Particle.BOUNCE_SHARE;
  }
}
