import * as BrawlItems from '../../content/items';
import { BrawlBody } from '../../rules/body';
import { BrawlPickup } from '../../rules/street/pickup';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';

/** An item or a weapon: bobbing where it lies, or spinning through the air. */
export class BrawlPickupView extends BrawlActorView {
  private static readonly BOB: float = 4.0;
  private static readonly BOB_TICKS: int = 70;
  /** Radians a tick. */
  private static readonly SPIN: float = 0.45;
  /** From an item's pivot on the ground up to its middle, in screen pixels. */
  private static readonly MIDDLE: float = 26.0;
  /** A harmful item blinks for this long before it goes. */
  private static readonly EXPIRY_TICKS: int = 90;

  private has_used_device: boolean = false;
  private can_expire: boolean = false;

  adopt(body: BrawlBody): void {
    super.adopt(body);
    this.has_used_device = false;
    this.can_expire = (body as BrawlPickup).is_harmful();
  }

  /** Once it has landed, it only bobs. */
  follow(world: BrawlWorld, art: BrawlArt): void {
    const pickup: BrawlPickup = this.body as BrawlPickup;
    const is_resting = pickup.is_resting();
    if (is_resting && this.has_used_device) {
      this.position = BrawlLens.point(pickup.x, pickup.y);
      this.sprite.wind_to(pickup.age_ticks);
      this.bob(pickup.age_ticks, 0.0);
    } else {
      super.follow(world, art);
    }
    this.has_used_device = is_resting;
  }

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const pickup: BrawlPickup = this.body as BrawlPickup;
    const is_spinning = pickup.weapon() >= 0 && !pickup.is_resting();
    const turn: float = is_spinning ? pickup.facing * pickup.age_ticks * BrawlPickupView.SPIN : 0.0;
    this.sprite.use(art.look.items);
    this.sprite.show_after(world.loot.name_of(world, pickup.kind), pickup.age_ticks);
    this.sprite.rotation = turn;
    this.lift.visible = true;
    this.bob(pickup.age_ticks, turn);
  }

  private bob(age: int, turn: float): void {
    const rise = BrawlPickupView.BOB * (1.0 + BrawlEasing.wave(age, BrawlPickupView.BOB_TICKS));
    const middle = BrawlPickupView.MIDDLE;
    this.sprite.position = Vector2(-middle * Math.sin(turn), middle * (Math.cos(turn) - 1.0) - rise);
    const is_expiring = this.can_expire && age > BrawlItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS;
    if (is_expiring) this.lift.visible = BrawlEasing.blink(age, 5);
  }
}
