import { BrawlItems } from '../../content/items';
import { BrawlPickup } from '../../rules/pickup';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';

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

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const pickup: BrawlPickup = this.body as BrawlPickup;
    const age = pickup.age_ticks;
    const is_spinning = pickup.weapon() >= 0 && !pickup.is_resting();
    const turn: float = is_spinning ? pickup.facing * age * BrawlPickupView.SPIN : 0.0;
    const bob = BrawlPickupView.BOB * (1.0 + BrawlEasing.wave(age, BrawlPickupView.BOB_TICKS));
    const middle = BrawlPickupView.MIDDLE;
    this.sprite.use(art.look.items);
    this.sprite.show_after(world.loot.name_of(world, pickup.kind), age);
    this.sprite.rotation = turn;
    this.sprite.position = Vector2(-middle * sin(turn), middle * (cos(turn) - 1.0) - bob);
    const is_expiring = age > BrawlItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS && pickup.is_harmful();
    this.lift.visible = !is_expiring || BrawlEasing.blink(age, 5);
  }
}
