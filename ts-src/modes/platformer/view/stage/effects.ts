import { PlatformerKinds } from '../../content/kinds';
import { type PlatformerPlacedEvent } from '../../rules/events';
import { PlatformerCanvas } from './canvas';
import { PlatformerParticle } from './particle';

/** Answers events with dust, sparks, splashes and figures. */
export class PlatformerEffects extends PlatformerCanvas {
  private static readonly TEXT_SIZE: int = 28;
  private static readonly TEXT_WIDTH: float = 400.0;
  private static readonly INK: Color = Color(0.09, 0.047, 0.169);
  private static readonly GOLD: Color = Color(1.0, 0.85, 0.23);
  private static readonly MINT: Color = Color(0.55, 1.0, 0.9);
  private static readonly PINK: Color = Color(1.0, 0.45, 0.7);

  @exports font: Font | null = null;
  particles: PlatformerParticle[] = [];

  step(): void {
    for (const particle of this.particles) particle.age += 1;
    this.particles = this.particles.filter(
      (particle: PlatformerParticle): boolean => particle.age < particle.life_ticks,
    );
  }

  show_event(event: PlatformerPlacedEvent): void {
    const place = Vector2(event.x, event.y);
    const middle = Vector2(event.x, event.y - 28);
    if (event.points > 0) this.say(`+${event.points}`, middle, PlatformerEffects.GOLD);
    switch (event.type) {
      case 'jump':
      case 'land':
        this.puff('landing', place, 0.75);
        break;
      case 'air_jump':
      case 'spring':
        this.puff('landing', place, 1.1).speed = Vector2(0.0, 1.0);
        break;
      case 'bump':
        this.puff('spark', place, 0.4);
        break;
      case 'stomp':
        this.puff('spark', Vector2(event.x, event.y - 44), 0.9);
        if (event.kind !== 'bat') this.puff('poof', middle, 0.8).age = -14;
        break;
      case 'coin':
      case 'carrot':
        this.puff('sparkle', middle, 0.9);
        break;
      case 'gem':
        this.puff('sparkle', middle, 2.0);
        this.spray('droplet', middle, 12, 7.0, PlatformerEffects.MINT, 0);
        break;
      case 'crack':
        this.spray('chip', middle.lerp(place, 1.7), 7, 3.0, Color.WHITE, PlatformerKinds.CRUMBLE_TICKS);
        break;
      case 'pit':
        if (event.kind === 'void') return;
        this.spray('droplet', place, 14, 9.0, event.kind === 'lava' ? PlatformerEffects.GOLD : Color.WHITE, 0);
        break;
      case 'checkpoint':
        this.puff('sparkle', Vector2(event.x + 20, event.y - 120), 1.8);
        this.say(this.tr('Checkpoint!'), Vector2(event.x, event.y - 150), PlatformerEffects.MINT);
        break;
      case 'extra_life':
        this.say(this.tr('Extra life!'), Vector2(event.x, event.y - 130), PlatformerEffects.MINT);
        break;
      case 'respawn':
        this.puff('poof', Vector2(event.x, event.y - 44), 1.3);
        break;
      case 'goal':
        this.celebrate(Vector2(event.x, event.y - 270));
        break;
    }
  }

  /** Plays a clip once. */
  puff(clip: string, place: Vector2, size: float): PlatformerParticle {
    const particle = new PlatformerParticle();
    particle.clip = clip;
    particle.origin = place;
    particle.stretch = Vector2(size, size);
    this.particles.push(particle);
    return particle;
  }

  _draw(): void {
    const fraction = Engine.get_physics_interpolation_fraction();
    const shown = this.particles.filter((particle: PlatformerParticle): boolean => particle.age >= 0);
    for (const particle of shown) {
      if (particle.is_text) continue;
      const index = Math.floor((particle.age * this.sheet!.get_frame_count(particle.clip)) / particle.life_ticks);
      const ticks = particle.age + fraction;
      const tint = particle.gravity > 0.0 ? this.faded(particle, particle.tint) : particle.tint;
      this.paint(particle.clip, index, particle.place_at(ticks), particle.stretch, particle.spin * ticks, tint);
    }
    // Every outline and then every face, which is two batches.
    this.draw_set_transform(Vector2.ZERO);
    for (const is_outline of [true, false]) {
      for (const particle of shown) {
        if (particle.is_text) this.write(particle, particle.place_at(particle.age + fraction), is_outline);
      }
    }
  }

  private faded(particle: PlatformerParticle, colour: Color): Color {
    return Color(colour, Math.min(1.0, (particle.life_ticks - particle.age) / 10.0));
  }

  private write(particle: PlatformerParticle, place: Vector2, is_outline: boolean): void {
    const width = PlatformerEffects.TEXT_WIDTH;
    const size = PlatformerEffects.TEXT_SIZE;
    const left = Vector2(place.x - 0.5 * width, place.y);
    const centred = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    const colour = this.faded(particle, is_outline ? PlatformerEffects.INK : particle.tint);
    if (is_outline) this.draw_string_outline(this.font!, left, particle.clip, centred, width, size, 9, colour);
    else this.draw_string(this.font!, left, particle.clip, centred, width, size, colour);
  }

  private say(words: string, place: Vector2, colour: Color): void {
    const particle = this.puff(words, place, 1.0);
    particle.is_text = true;
    particle.tint = colour;
    particle.speed = Vector2(0.0, -3.2);
    particle.gravity = 0.09;
    particle.life_ticks = 36;
  }

  private spray(clip: string, place: Vector2, count: int, speed: float, tint: Color, delay_ticks: int): void {
    for (const index of range(count)) {
      const lean = (2.0 * index) / (count - 1) - 1.0;
      const particle = this.puff(clip, Vector2(place.x + (lean * 120.0) / speed, place.y), randf_range(0.9, 1.6));
      particle.speed = gd.ops.mul(Vector2(0.5 * lean, -randf_range(0.5, 1.2)), speed);
      particle.gravity = 0.5;
      particle.spin = 0.15 * lean;
      particle.tint = tint;
      particle.life_ticks = 40;
      particle.age = -delay_ticks;
    }
  }

  private celebrate(place: Vector2): void {
    const colours: Color[] = [PlatformerEffects.GOLD, PlatformerEffects.MINT, PlatformerEffects.PINK];
    for (const index of range(colours.length * 2)) {
      const spot = Vector2(place.x + 150.0 * Math.sin(index * 2.4), place.y + 40.0 * Math.cos(index * 1.7));
      this.spray('droplet', spot, 12, 9.0, colours[index % colours.length], index * 9);
      this.puff('sparkle', spot, 1.8).age = -index * 9;
    }
  }
}
