import { Saves } from '../../../../shell/saves/saves';
import { Particle } from '../../../../stagecraft/particle';
import { Particles } from '../../../../stagecraft/particles';
import { ShakeCamera } from '../../../../stagecraft/shake_camera';
import { Sheets } from '../../../../stagecraft/sheets';
import { BrawlFoe } from '../../rules/foes/foe';
import { BrawlActorView } from '../actors/actor_view';
import { type Effect } from '../effect_table';
import { BrawlLens } from '../lens';
import { BrawlLook } from '../look';

/** Plays the rows of the effect table. Its own particles are drawn over everyone. */
export class BrawlEffects extends Particles {
  /** A `Vector2` is the range of a random number. Speeds are in screen pixels a tick. */
  private static readonly PIECE_SPIN: Vector2 = Vector2(-0.3, 0.3);
  private static readonly DEBRIS_SIZE: Vector2 = Vector2(0.9, 1.3);
  private static readonly DEBRIS_PUSH: float = 4.0;
  private static readonly DEBRIS_SPEED_X: Vector2 = Vector2(-4.5, 4.5);
  private static readonly DEBRIS_SPEED_Y: Vector2 = Vector2(-11.0, -5.0);
  private static readonly DEBRIS_GRAVITY: float = 0.65;
  private static readonly DEBRIS_DEPTH: Vector2 = Vector2(-10.0, 18.0);
  private static readonly DEBRIS_TICKS: Vector2i = Vector2i(40, 56);
  private static readonly CONFETTI_SIZE: Vector2 = Vector2(0.8, 1.3);
  private static readonly CONFETTI_GRAVITY: float = 0.16;
  private static readonly CONFETTI_DRAG: float = 0.96;
  private static readonly CONFETTI_TICKS: int = 140;
  private static readonly GHOST_TICKS: int = 13;
  private static readonly GHOST_TINT: Color = Color(2.2, 2.2, 2.2, 0.55);
  private static readonly ENDING_TICKS: int = 10;

  /** Under everyone's feet. */
  @onready ground: Particles = this.get_node('Ground') as Particles;
  /** After-images of heroes, and of foes. They come from other sheets, so layers of their own save draw calls. */
  @onready ghosts: Particles = this.get_node('Ghosts') as Particles;
  @onready foe_ghosts: Particles = this.get_node('FoeGhosts') as Particles;
  @onready camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;

  /** A clip is taken from the look's effects, or else the shared ones, or else the look's projectiles. */
  apply_look(look: BrawlLook): void {
    this.clips = {};
    for (const sheet of [look.effects, this.sheet!, look.projectiles]) this.clips.merge(Sheets.clips_of(sheet));
    this.ground.clips = this.clips;
  }

  clear(): void {
    super.clear();
    this.ground.clear();
    this.ghosts.clear();
    this.foe_ghosts.clear();
  }

  advance(): void {
    super.advance();
    this.ground.advance();
    this.ghosts.advance();
    this.foe_ghosts.advance();
  }

  /** Heights count from `origin`, and `road` is the ground under it. `way` mirrors the clips and pushes the debris. */
  play(effect: Effect, origin: Vector2, road: Vector2, way: int = 0): void {
    const facing: int = way < 0 ? -1 : 1;
    const height_px: float = effect.height_px ?? 0.0;
    const debris_origin = BrawlLens.raised(origin, effect.debris_height_px ?? height_px);
    for (const _piece of range(effect.debris ?? 0)) this.emit_debris(debris_origin, road.y, way);
    // After the debris, so that the clip is drawn over the pieces.
    if (effect.clip !== undefined)
      this.emit(effect.clip, BrawlLens.raised(origin, height_px), effect.scale ?? 1.0, facing);
    if (effect.ground_clip !== undefined)
      this.ground.emit(effect.ground_clip, road, effect.ground_scale ?? 1.0, facing);
    if (effect.shake !== undefined) this.camera.jolt(effect.shake, Saves.settings.share('shake'));
  }

  play_on_road(effect: Effect, road: Vector2, way: int = 0): void {
    this.play(effect, road, road, way);
  }

  emit_confetti(at: Vector2, velocity: Vector2): void {
    const particle = this.emit_piece('confetti', at, BrawlEffects.CONFETTI_SIZE);
    particle.velocity = velocity;
    particle.gravity = BrawlEffects.CONFETTI_GRAVITY;
    particle.drag = BrawlEffects.CONFETTI_DRAG;
    particle.life_ticks = BrawlEffects.CONFETTI_TICKS;
  }

  /** Leaves a fading copy of an actor where it stands. */
  emit_ghost(actor: BrawlActorView, colour: Color): void {
    const sprite = actor.sprite;
    const layer = actor.body instanceof BrawlFoe ? this.foe_ghosts : this.ghosts;
    const size = gd.ops.mul(sprite.scale, layer.sheet_scale);
    const particle = layer.emit_clip(sprite.shown!, BrawlLens.over(actor.body, 0.0), size);
    particle.frame = sprite.frame;
    particle.tint = gd.ops.mul(colour, BrawlEffects.GHOST_TINT);
    particle.life_ticks = BrawlEffects.GHOST_TICKS;
    particle.fade_ticks = BrawlEffects.ENDING_TICKS;
  }

  private emit_debris(at: Vector2, floor_y: float, way: int): void {
    const particle = this.emit_piece('debris', at, BrawlEffects.DEBRIS_SIZE);
    const speed_x = way * BrawlEffects.DEBRIS_PUSH + this.roll(BrawlEffects.DEBRIS_SPEED_X);
    particle.velocity = Vector2(speed_x, this.roll(BrawlEffects.DEBRIS_SPEED_Y));
    particle.gravity = BrawlEffects.DEBRIS_GRAVITY;
    particle.floor_y = floor_y + this.roll(BrawlEffects.DEBRIS_DEPTH);
    particle.life_ticks = this.dice.randi_range(BrawlEffects.DEBRIS_TICKS.x, BrawlEffects.DEBRIS_TICKS.y);
  }

  /** One frame of the clip, at random, that spins and ends by shrinking. */
  private emit_piece(clip: string, at: Vector2, sizes: Vector2): Particle {
    const particle = this.emit(clip, at, this.roll(sizes));
    particle.frame = particle.clip.frame_at(this.dice.randf());
    particle.spin = this.roll(BrawlEffects.PIECE_SPIN);
    particle.shrink_ticks = BrawlEffects.ENDING_TICKS;
    return particle;
  }
}
