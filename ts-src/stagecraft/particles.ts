import { Clip } from './clip';
import { Particle } from './particle';
import { SheetCanvas } from './sheet_canvas';

/** One layer of particles. They move only in `advance`, so they stop with the game and repeat exactly in a replay. */
export class Particles extends SheetCanvas {
  /** Beyond this many, the oldest particle is dropped. */
  @exports capacity: int = 240;

  /** Oldest first. */
  live: Particle[] = [];
  /** For scatter. A view must never roll the rules' dice. */
  dice: RandomNumberGenerator = new RandomNumberGenerator();
  private advanced_on_frame: int = -1;

  _ready(): void {
    this.dice.seed = 1;
    // The last tick before a pause must be drawn too.
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
  }

  _process(_delta: float): void {
    this.queue_redraw();
    if (this.live.length === 0) this.set_process(false);
  }

  /** Interpolates between the last two ticks, as the engine does for nodes. */
  _draw(): void {
    const is_moving = Engine.get_physics_frames() === this.advanced_on_frame;
    const fraction: float = is_moving ? Engine.get_physics_interpolation_fraction() : 1.0;
    for (const particle of this.live) {
      if (particle.age_ticks < 0) continue;
      const at = particle.previous_position.lerp(particle.position, fraction);
      const turn = particle.rotation - particle.spin * (1.0 - fraction);
      this.draw_frame(particle.clip, particle.shown_frame(), at, particle.shown_size(), particle.shown_tint(), turn);
    }
  }

  /** Call it once a tick, after the tick's particles are added. */
  advance(): void {
    if (this.live.length === 0) return;
    this.advanced_on_frame = Engine.get_physics_frames();
    const survivors: Particle[] = [];
    for (const particle of this.live) {
      particle.advance();
      if (particle.age_ticks < particle.life_ticks) survivors.push(particle);
    }
    this.live = survivors;
  }

  clear(): void {
    this.live.length = 0;
  }

  /** Plays a clip of the sheet once. Set the particle's fields for anything more. */
  emit(clip: string, at: Vector2, size: float = 1.0, facing: int = 1): Particle {
    return this.emit_clip(this.clips[clip], at, Vector2(facing * size, size));
  }

  emit_clip(clip: Clip, at: Vector2, size: Vector2): Particle {
    const particle = new Particle(clip, at, size);
    if (this.live.length >= this.capacity) this.live.shift();
    this.live.push(particle);
    this.set_process(true);
    return particle;
  }

  /** A random number from `limits.x` to `limits.y`. */
  roll(limits: Vector2): float {
    return this.dice.randf_range(limits.x, limits.y);
  }
}
