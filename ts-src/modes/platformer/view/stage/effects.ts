import { Particle } from '../../../../stagecraft/particle';
import { Particles } from '../../../../stagecraft/particles';
import { Popups } from '../../../../stagecraft/popups';
import { PlatformerKinds } from '../../content/kinds';
import { type PlatformerPlacedEvent } from '../../rules/events';

/** A clip that plays once, so far from an event's place. */
interface Puff {
  clip: string;
  size: float;
  offset: Vector2;
}

/** Pieces that fly up and fall. */
interface Spray {
  clip: string;
  count: int;
  speed: float;
  offset_y: float;
  delay_ticks: int;
}

/** Dust, sparks, splashes and pop-ups for each event. */
export class PlatformerEffects extends Particles {
  private static readonly GOLD: Color = Color(1.0, 0.85, 0.23);
  private static readonly MINT: Color = Color(0.55, 1.0, 0.9);
  private static readonly PINK: Color = Color(1.0, 0.45, 0.7);
  private static readonly PUFF_TICKS: int = 15;
  private static readonly PUFFS: Record<string, Puff> = {
    jump: { clip: 'landing', size: 0.75, offset: Vector2.ZERO },
    land: { clip: 'landing', size: 0.75, offset: Vector2.ZERO },
    air_jump: { clip: 'landing', size: 1.1, offset: Vector2.ZERO },
    spring: { clip: 'landing', size: 1.1, offset: Vector2.ZERO },
    bump: { clip: 'spark', size: 0.4, offset: Vector2.ZERO },
    stomp: { clip: 'spark', size: 0.9, offset: Vector2(0.0, -44.0) },
    coin: { clip: 'sparkle', size: 0.9, offset: Vector2(0.0, -28.0) },
    carrot: { clip: 'sparkle', size: 0.9, offset: Vector2(0.0, -28.0) },
    gem: { clip: 'sparkle', size: 2.0, offset: Vector2(0.0, -28.0) },
    checkpoint: { clip: 'sparkle', size: 1.8, offset: Vector2(20.0, -120.0) },
    respawn: { clip: 'poof', size: 1.3, offset: Vector2(0.0, -44.0) },
  };
  private static readonly SPRAYS: Record<string, Spray> = {
    gem: { clip: 'droplet', count: 12, speed: 7.0, offset_y: -28.0, delay_ticks: 0 },
    crack: { clip: 'chip', count: 7, speed: 3.0, offset_y: 19.6, delay_ticks: PlatformerKinds.CRUMBLE_TICKS },
    pit: { clip: 'droplet', count: 14, speed: 9.0, offset_y: 0.0, delay_ticks: 0 },
    goal: { clip: 'droplet', count: 12, speed: 9.0, offset_y: 0.0, delay_ticks: 0 },
  };
  /** The ranges of a sprayed piece's size, and of its upward share of the spray's speed. */
  private static readonly SPRAY_SIZE: Vector2 = Vector2(0.9, 1.6);
  private static readonly SPRAY_RISE: Vector2 = Vector2(0.5, 1.2);

  @onready popups: Popups = this.get_node('Popups') as Popups;

  show_event(event: PlatformerPlacedEvent): void {
    const place = Vector2(event.x, event.y);
    const middle = Vector2(event.x, event.y - 28);
    if (event.points > 0) this.popups.say(`+${event.points}`, middle, PlatformerEffects.GOLD);
    if (event.type in PlatformerEffects.PUFFS) {
      const row = PlatformerEffects.PUFFS[event.type];
      const puff = this.puff(row.clip, gd.ops.add(place, row.offset), row.size);
      if (event.type === 'air_jump' || event.type === 'spring') puff.velocity = Vector2.DOWN;
    }
    switch (event.type) {
      case 'stomp':
        if (event.kind !== 'bat') this.puff('poof', middle, 0.8).delay(13);
        break;
      case 'gem':
        this.spray('gem', place, PlatformerEffects.MINT);
        break;
      case 'crack':
        this.spray('crack', place, Color.WHITE);
        break;
      case 'pit':
        if (event.kind === 'void') return;
        this.spray('pit', place, event.kind === 'lava' ? PlatformerEffects.GOLD : Color.WHITE);
        break;
      case 'checkpoint':
        this.popups.say(this.tr('Checkpoint!'), Vector2(event.x, event.y - 150), PlatformerEffects.MINT);
        break;
      case 'extra_life':
        this.popups.say(this.tr('Extra life!'), Vector2(event.x, event.y - 130), PlatformerEffects.MINT);
        break;
      case 'goal':
        this.launch_fireworks(Vector2(event.x, event.y - 270));
        break;
    }
  }

  puff(clip: string, place: Vector2, size: float, facing: int = 1): Particle {
    const particle = this.emit(clip, place, size, facing);
    particle.life_ticks = PlatformerEffects.PUFF_TICKS;
    return particle;
  }

  private spray(event_type: string, place: Vector2, tint: Color, wait_ticks: int = 0): void {
    const { clip, count, speed, offset_y, delay_ticks } = PlatformerEffects.SPRAYS[event_type];
    for (const index of range(count)) {
      const lean = (2.0 * index) / (count - 1) - 1.0;
      const start = Vector2(place.x + (lean * 120.0) / speed, place.y + offset_y);
      const particle = this.emit(clip, start, this.roll(PlatformerEffects.SPRAY_SIZE));
      particle.velocity = gd.ops.mul(Vector2(0.5 * lean, -this.roll(PlatformerEffects.SPRAY_RISE)), speed);
      particle.gravity = 0.5;
      particle.spin = 0.15 * lean;
      particle.tint = tint;
      particle.life_ticks = 39;
      particle.fade_ticks = 10;
      particle.delay(delay_ticks + wait_ticks);
    }
  }

  private launch_fireworks(place: Vector2): void {
    const colours: Color[] = [PlatformerEffects.GOLD, PlatformerEffects.MINT, PlatformerEffects.PINK];
    for (const index of range(colours.length * 2)) {
      const spot = Vector2(place.x + 150.0 * Math.sin(index * 2.4), place.y + 40.0 * Math.cos(index * 1.7));
      this.spray('goal', spot, colours[index % colours.length], index * 9);
      this.puff('sparkle', spot, 1.8).delay(index * 9);
    }
  }
}
