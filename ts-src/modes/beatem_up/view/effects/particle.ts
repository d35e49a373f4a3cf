import { BrawlEasing } from '../easing';
import { BrawlSheetSprite } from '../sheet_sprite';

/** One short-lived picture: a clip that plays once, or a single frame that flies, bounces and fades. */
export class BrawlParticle extends Node2D {
  private static readonly BOUNCE_SHARE: float = 0.45;
  private static readonly FADE_TICKS: int = 10;

  life_ticks: int = 1;
  /** In screen pixels a tick. */
  velocity: Vector2 = Vector2.ZERO;
  gravity: float = 0.0;
  /** The share of its speed that it keeps from tick to tick. */
  drag: float = 1.0;
  spin: float = 0.0;
  floor_y: float = INF;
  /** Whether it plays its clip over its life, rather than holding one frame. */
  is_playing: boolean = false;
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
    this.floor_y = INF;
    this.is_playing = false;
    this.age_ticks = 0;
    this.visible = true;
    this.reset_physics_interpolation();
  }

  /** It hides once its life is over. */
  advance(): void {
    this.visible = this.age_ticks < this.life_ticks;
    const ticks_left = this.life_ticks - this.age_ticks;
    if (this.is_playing) this.sprite.show_share(this.sprite.clip, this.age_ticks / this.life_ticks, this.sprite.facing);
    this.sprite.modulate = BrawlEasing.faded(
      this.is_playing ? 1.0 : BrawlEasing.ramp(ticks_left, 0, BrawlParticle.FADE_TICKS),
    );
    this.age_ticks += 1;
    this.velocity = Vector2(this.velocity.x * this.drag, this.velocity.y * this.drag + this.gravity);
    this.position = Vector2(this.position.x + this.velocity.x, minf(this.position.y + this.velocity.y, this.floor_y));
    this.rotation += this.spin;
    if (this.position.y < this.floor_y) return;
    this.velocity = Vector2(
      this.velocity.x * BrawlParticle.BOUNCE_SHARE,
      -this.velocity.y * BrawlParticle.BOUNCE_SHARE,
    );
    this.spin *= BrawlParticle.BOUNCE_SHARE;
  }
}
