import { Saves } from '../../../../shell/saves/saves';
import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlSheetSprite } from '../sheet_sprite';
import { BrawlBodyView } from '../stage/body_view';

/** A body with a sprite, a shadow and, where the road is wet, a reflection. */
export abstract class BrawlActorView extends BrawlBodyView {
  private static readonly FLASH_TICKS: int = 3;
  private static readonly BLOCK_TICKS: int = 14;
  private static readonly SHIVER: float = 4.0;
  private static readonly SQUASH_DECAY: float = 0.78;
  private static readonly REFLECTION_SHARE: float = 0.6;
  /** The height at which a shadow has shrunk to half. */
  private static readonly SHADOW_FALLOFF_PX: float = 220.0;

  @exports shadow_size: float = 1.0;
  /** Above zero it is flattened, below zero drawn out. It springs back by itself. */
  squash: float = 0.0;

  /** Carries the sprite, and all that leaves the ground with it. */
  @onready lift: Node2D = this.get_node('%Lift') as Node2D;
  @onready sprite: BrawlSheetSprite = this.get_node('%Sprite') as BrawlSheetSprite;
  @onready shadow: BrawlSheetSprite = this.get_node('%Shadow') as BrawlSheetSprite;
  @onready reflection: BrawlSheetSprite = this.get_node('%Reflection') as BrawlSheetSprite;

  adopt(body: BrawlBody): void {
    super.adopt(body);
    this.squash = 0.0;
  }

  follow(world: BrawlWorld, art: BrawlArt): void {
    this.lift.position = Vector2(0.0, -this.body.z * BrawlLens.ZOOM);
    this.lift.scale = Vector2(1.0 + this.squash, 1.0 - this.squash);
    if (world.hit_stop_ticks === 0) this.squash *= BrawlActorView.SQUASH_DECAY;
    super.follow(world, art);
    if (!art.look.has_wet_road) this.reflection.visible = false;
    this.show_on_ground();
  }

  drop_sheet(): void {
    this.sprite.drop_sheet();
    this.reflection.drop_sheet();
  }

  /** On screen, in pixels. */
  stature(): float {
    return this.sprite.height_px * this.sprite.stretch.y * BrawlLens.ZOOM;
  }

  /** White for a moment after a blow, and shivering for as long as the blow holds the fight still. */
  show_blow(world: BrawlWorld, blow_tick: int): void {
    const since = world.tick - blow_tick;
    const is_fresh = blow_tick > 0 && since < BrawlActorView.FLASH_TICKS;
    const is_held = blow_tick > 0 && world.hit_stop_ticks > 0 && since < 3 * BrawlActorView.FLASH_TICKS;
    const way: float = BrawlEasing.blink(since, 1) ? 1.0 : -1.0;
    this.sprite.self_modulate = is_fresh
      ? Color.WHITE.lerp(BrawlPalette.FLASH, Saves.settings.share('flash'))
      : Color.WHITE;
    this.sprite.position = Vector2(is_held ? way * BrawlActorView.SHIVER : 0.0, 0.0);
  }

  /** Whether it has just turned a blow aside, and has a pose for that. */
  is_blocking(world: BrawlWorld, block_tick: int): boolean {
    return block_tick > 0 && world.tick - block_tick < BrawlActorView.BLOCK_TICKS && this.sprite.has_clip('block');
  }

  private show_on_ground(): void {
    const shrink = 1.0 + this.body.z / BrawlActorView.SHADOW_FALLOFF_PX;
    this.shadow.scale = BrawlEasing.evenly((BrawlLens.SHEET_SCALE * this.shadow_size) / shrink);
    if (!this.reflection.visible) return;
    this.reflection.stretch = Vector2(this.sprite.stretch.x, -BrawlActorView.REFLECTION_SHARE * this.sprite.stretch.y);
    this.reflection.position = Vector2(0.0, -BrawlActorView.REFLECTION_SHARE * this.lift.position.y);
    this.reflection.copy(this.sprite);
  }
}
