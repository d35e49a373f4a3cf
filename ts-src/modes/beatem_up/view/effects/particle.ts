import { BrawlEasing } from '../easing';
import { BrawlSheetSprite } from '../sheet_sprite';

/** A piece shrinks, because the renderer starts a new draw call for each strength of fade. */
export type ParticleEnding = 'with_clip' | 'fade' | 'shrink';

/** One short-lived picture: a clip that plays once, or a single frame that flies, bounces and dwindles. */
export class BrawlParticle extends Node2D {
  private static readonly BOUNCE_SHARE: float = 0.45;
  private static readonly ENDING_TICKS: int = 10;

  life_ticks: int = 1;
  /** In screen pixels a tick. */
  velocity: Vector2 = Vector2.ZERO;
  gravity: float = 0.0;
  /** The share of its speed that it keeps from tick to tick. */
  drag: float = 1.0;
  spin: float = 0.0;
  floor_y: float = Infinity;
  ending: ParticleEnding = 'fade';
  @onready sprite: BrawlSheetSprite = this.get_node('%Sprite') as BrawlSheetSprite;
  private age_ticks: int = 0;

  start(at: Vector2): void {
    this.position = at;
    this.rotation = 0.0;
    this.z_index = 0;
    this.modulate = Color.WHITE;
    this.velocity = Vector2.ZERO;
    this.gravity = 0.0;
    this.drag = 1.0;
    this.spin = 0.0;
    this.floor_y = Infinity;
    this.scale = Vector2.ONE;
    this.sprite.modulate = Color.WHITE;
    this.ending = 'fade';
    this.age_ticks = 0;
    this.visible = true;
    this.reset_physics_interpolation();
  }

  /** It hides once its life is over. */
  advance(): void {
    this.visible = this.age_ticks < this.life_ticks;
    this.show_age();
    this.age_ticks += 1;
    this.velocity = Vector2(this.velocity.x * this.drag, this.velocity.y * this.drag + this.gravity);
    this.position = Vector2(
      this.position.x + this.velocity.x,
      Math.min(this.position.y + this.velocity.y, this.floor_y),
    );
    this.rotation += this.spin;
    if (this.position.y < this.floor_y) return;
    this.velocity = Vector2(
      this.velocity.x * BrawlParticle.BOUNCE_SHARE,
      -this.velocity.y * BrawlParticle.BOUNCE_SHARE,
    );
    this.spin *= BrawlParticle.BOUNCE_SHARE;
  }

  private show_age(): void {
    const ticks_left = this.life_ticks - this.age_ticks;
    if (this.ending === 'with_clip') {
      this.sprite.show_share(this.sprite.clip, this.age_ticks / this.life_ticks, this.sprite.facing);
    } else if (ticks_left < BrawlParticle.ENDING_TICKS) {
      const share = ticks_left / BrawlParticle.ENDING_TICKS;
      if (this.ending === 'shrink') this.scale = BrawlEasing.evenly(share);
      else this.sprite.modulate = BrawlEasing.faded(share);
    }
  }
}
