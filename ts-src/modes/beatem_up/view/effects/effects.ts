import { BrawlActorView } from '../actors/actor_view';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlLook } from '../look';
import { BrawlParticle } from './particle';

/** Sparks, dust, debris, confetti and after-images, from one pool. When it runs out, the oldest makes way. */
export class BrawlEffects extends Node2D {
  /** Added to this node's own, it puts a particle under everyone's feet. */
  private static readonly GROUND_Z: int = -11;
  /** Below those, so that the two sheets do not take turns and cost a draw call each time. */
  private static readonly GHOST_Z: int = -12;
  private static readonly GHOST_TICKS: int = 13;
  private static readonly GHOST_GLOW: float = 2.2;

  @exports sheet: SpriteFrames | null = null;
  @exports particle_scene: PackedScene | null = null;
  @exports capacity: int = 160;
  look: BrawlLook = new BrawlLook();
  /** Oldest first. */
  live: BrawlParticle[] = [];
  /** The view's own dice. The rules' must never be rolled for show. */
  dice: RandomNumberGenerator = new RandomNumberGenerator();
  private spare: BrawlParticle[] = [];

  _ready(): void {
    this.dice.seed = 1;
    const scene: PackedScene = this.particle_scene as PackedScene;
    for (const _index of range(this.capacity)) {
      const particle: BrawlParticle = scene.instantiate() as BrawlParticle;
      particle.visible = false;
      this.add_child(particle);
      this.spare.push(particle);
    }
  }

  clear(): void {
    for (const particle of this.live) particle.visible = false;
    this.spare.push(...this.live);
    this.live.length = 0;
    for (const particle of this.spare) particle.sprite.drop_sheet();
  }

  advance(): void {
    const survivors: BrawlParticle[] = [];
    for (const particle of this.live) {
      particle.advance();
      if (particle.visible) survivors.push(particle);
      else this.spare.push(particle);
    }
    this.live = survivors;
  }

  /** Plays a clip once, over everyone. */
  burst(clip: string, at: Vector2, size: float = 1.0, facing: int = 1): BrawlParticle {
    const particle = this.take(this.sheet_with(clip), at, size);
    particle.sprite.show_frame(clip, 0, facing);
    particle.life_ticks = particle.sprite.clip_ticks();
    particle.ending = 'with_clip';
    return particle;
  }

  /** Plays a clip once, under everyone. */
  scuff(clip: string, at: Vector2, size: float = 1.0, facing: int = 1): void {
    const particle = this.burst(clip, at, size, facing);
    particle.z_index = BrawlEffects.GROUND_Z;
  }

  /** Plays a clip once, on its way from one place to another. */
  send(clip: string, from: Vector2, to: Vector2, ticks: int, size: float = 1.0, facing: int = 1): BrawlParticle {
    const particle = this.burst(clip, from, size, facing);
    particle.velocity = gd.ops.div(gd.ops.sub(to, from), float(ticks));
    particle.life_ticks = ticks;
    return particle;
  }

  /** Throws pieces up from `at`, to bounce on the road at `floor_y`. With `way` 0 they go both ways. */
  debris(at: Vector2, floor_y: float, count: int, way: int): void {
    for (const _index of range(count)) {
      const particle = this.piece('debris', at, this.dice.randf_range(0.9, 1.3));
      particle.velocity = Vector2(way * 4.0 + this.dice.randf_range(-4.5, 4.5), this.dice.randf_range(-11.0, -5.0));
      particle.gravity = 0.65;
      particle.floor_y = floor_y + this.dice.randf_range(-10.0, 18.0);
      particle.life_ticks = this.dice.randi_range(40, 56);
    }
  }

  confetti(at: Vector2, velocity: Vector2): void {
    const particle = this.piece('confetti', at, this.dice.randf_range(0.8, 1.3));
    particle.velocity = velocity;
    particle.gravity = 0.16;
    particle.drag = 0.96;
    particle.life_ticks = 140;
  }

  /** Leaves a fading copy of an actor where it stands. */
  ghost(actor: BrawlActorView, tint: Color): void {
    const particle = this.take(actor.sprite.sheet(), BrawlLens.over(actor.body, 0.0), actor.sprite.stretch.x);
    particle.sprite.copy(actor.sprite);
    particle.modulate = Color(gd.ops.mul(tint, BrawlEffects.GHOST_GLOW), 0.55);
    particle.z_index = BrawlEffects.GHOST_Z;
    particle.life_ticks = BrawlEffects.GHOST_TICKS;
  }

  private piece(clip: string, at: Vector2, size: float): BrawlParticle {
    const particle = this.take(this.sheet_with(clip), at, size);
    particle.sprite.show_share(clip, this.dice.randf());
    particle.ending = 'shrink';
    particle.spin = this.dice.randf_range(-0.3, 0.3);
    return particle;
  }

  private sheet_with(clip: string): SpriteFrames {
    if (this.look.effects.has_animation(clip)) return this.look.effects;
    const shared: SpriteFrames = this.sheet as SpriteFrames;
    return shared.has_animation(clip) ? shared : this.look.projectiles;
  }

  private take(sheet: SpriteFrames, at: Vector2, size: float): BrawlParticle {
    const particle: BrawlParticle = this.spare.length === 0 ? this.live.pop_front() : this.spare.pop_back();
    particle.start(at);
    particle.sprite.use(sheet);
    particle.sprite.stretch = BrawlEasing.evenly(size);
    this.live.push(particle);
    return particle;
  }
}
