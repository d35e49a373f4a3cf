import { Easing } from '../../../../stagecraft/easing';
import * as BrawlItems from '../../content/items';
import { BrawlBody } from '../../rules/body';
import { BrawlPickup } from '../../rules/street/pickup';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';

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

  private pickup: BrawlPickup | null = null;
  private item: string = '';
  private has_landed: boolean = false;
  private can_expire: boolean = false;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.pickup = body as BrawlPickup;
    this.sprite.use(art.look.items);
    this.has_landed = false;
    this.can_expire = this.pickup.can_expire();
  }

  /** A pickup that has landed only bobs, so most of the update is skipped. */
  update(world: BrawlWorld, art: BrawlArt): void {
    const pickup = this.pickup!;
    const age = pickup.age_ticks;
    const rise = BrawlPickupView.BOB * (1.0 + Math.sin((TAU * age) / BrawlPickupView.BOB_TICKS));
    if (this.has_landed && pickup.z === 0.0) {
      this.move_to_body();
      this.sprite.show_after(this.item, age);
      this.sprite.set_position(Vector2(0.0, -rise));
    } else {
      super.update(world, art);
      this.has_landed = pickup.is_resting();
      const is_spinning = pickup.weapon() >= 0 && !this.has_landed;
      const turn: float = is_spinning ? pickup.facing * age * BrawlPickupView.SPIN : 0.0;
      const middle = BrawlPickupView.MIDDLE;
      this.item = world.loot.name_of(world, pickup.kind);
      this.sprite.show_after(this.item, age);
      this.sprite.rotation = turn;
      this.sprite.position = Vector2(-middle * Math.sin(turn), middle * (Math.cos(turn) - 1.0) - rise);
      this.lift.visible = true;
    }
    const is_expiring = this.can_expire && age > BrawlItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS;
    if (is_expiring) this.lift.visible = Easing.blink(age, 5);
  }
}
