import { Saves } from '../../../../shell/saves/saves';
import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import * as BrawlHero from '../../content/hero';
import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlBodyView } from './body_view';

/** A body with a sprite, a shadow and, where the road is wet, a reflection. */
export abstract class BrawlActorView extends BrawlBodyView {
  private static readonly FLASH_TICKS: int = 3;
  private static readonly SHIVER_TICKS: int = 9;
  private static readonly SHIVER: float = 4.0;
  private static readonly SQUASH_DECAY: float = 0.78;
  private static readonly LEAST_SQUASH: float = 0.002;
  /** The height at which a shadow has shrunk to half. */
  private static readonly SHADOW_FALLOFF_PX: float = 220.0;

  @exports shadow_size: float = 1.0;
  /** Above 0 the actor is flattened, and below 0 stretched. It decays by itself. */
  squash: float = 0.0;
  /** Set from the body on each tick. `show_state` may change them before they reach `lift`. */
  protected lift_position: Vector2 = Vector2.ZERO;
  protected lift_scale: Vector2 = Vector2.ONE;

  /** Carries the sprite, and all that leaves the ground with it. */
  @onready lift: Node2D = this.get_node('%Lift') as Node2D;
  @onready sprite: SheetSprite = this.get_node('%Sprite') as SheetSprite;
  @onready shadow: SheetSprite = this.get_node('%Shadow') as SheetSprite;
  @onready reflection: SheetSprite = this.get_node('%Reflection') as SheetSprite;
  /** The reflection's height, as a share of the sprite's. It is below 0. */
  @onready private reflection_share: float = this.reflection.scale.y / this.sprite.scale.y;
  protected is_struck: boolean = false;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.squash = 0.0;
    // The next `show_blow` then clears any flash that the last body left.
    this.is_struck = true;
    if (!art.look.has_wet_road) this.reflection.visible = false;
    this.sprite.follower = this.reflection.visible ? this.reflection : null;
    this.show_height();
  }

  update(world: BrawlWorld, art: BrawlArt): void {
    this.lift_position = Vector2(0.0, -this.body.z * BrawlLens.ZOOM);
    this.lift_scale = Vector2(1.0 + this.squash, 1.0 - this.squash);
    if (this.squash !== 0.0 && world.hit_stop_ticks === 0)
      this.squash *= Math.abs(this.squash) < BrawlActorView.LEAST_SQUASH ? 0.0 : BrawlActorView.SQUASH_DECAY;
    this.move_to_body();
    this.show_state(world, art);
    if (this.lift_scale !== this.lift.scale) this.lift.scale = this.lift_scale;
    if (this.lift_position !== this.lift.position) this.show_height();
  }

  /** What this kind of actor shows, besides its place, its height and its squash. */
  protected show_state(_world: BrawlWorld, _art: BrawlArt): void {}

  drop_sheet(): void {
    this.sprite.drop_sheet();
  }

  /** White for a moment after a blow, and shivering during the blow's hit-stop. */
  protected show_blow(world: BrawlWorld, blow_tick: int): void {
    const since = world.tick - blow_tick;
    const was_struck = this.is_struck;
    this.is_struck = blow_tick > 0 && since < BrawlActorView.SHIVER_TICKS;
    if (!this.is_struck && !was_struck) return;
    const flash: float = this.is_struck && since < BrawlActorView.FLASH_TICKS ? Saves.settings.share('flash') : 0.0;
    const shiver: float = this.is_struck && world.hit_stop_ticks > 0 ? BrawlActorView.SHIVER : 0.0;
    this.sprite.self_modulate = Color.WHITE.lerp(BrawlPalette.FLASH, flash);
    this.sprite.position = Vector2(Easing.blink(since, 1) ? shiver : -shiver, 0.0);
  }

  /** Whether the actor has just deflected a blow, and has a pose for that. */
  protected is_blocking(world: BrawlWorld, block_tick: int): boolean {
    return block_tick > 0 && world.tick - block_tick < BrawlHero.BLOCK_TICKS && this.sprite.has_clip('block');
  }

  private show_height(): void {
    const shadow_size = this.shadow_size / (1.0 + this.body.z / BrawlActorView.SHADOW_FALLOFF_PX);
    this.lift.position = this.lift_position;
    this.shadow.set_stretch(Vector2(shadow_size, shadow_size));
    this.reflection.position = Vector2(0.0, this.reflection_share * this.lift_position.y);
  }
}
