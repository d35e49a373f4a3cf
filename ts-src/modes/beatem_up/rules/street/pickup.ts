import { clampf } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlItems from '../../content/items';
import { STATUSES } from '../../content/statuses';
import { BrawlBody } from '../body';

/** A consumable or a weapon: lying on the street, tossed through the air, or thrown by Hoppy. */
export class BrawlPickup extends BrawlBody {
  /** A row of the campaign's loot. */
  kind: int = 0;
  charges: int = 0;
  age_ticks: int = 0;
  speed_x: float = 0.0;
  speed_y: float = 0.0;
  speed_z: float = 0.0;
  /** Who threw this weapon, while it can still hit; otherwise -1. */
  thrower_seat: int = -1;
  /** A district's scene put it there, so it waits however long the players take. */
  is_placed: boolean = false;

  /** Its row in the campaign's weapons; below zero for a consumable. */
  weapon(): int {
    return this.kind - BrawlItems.CONSUMABLES.length;
  }

  is_harmful(): boolean {
    if (this.kind >= BrawlItems.CONSUMABLES.length) return false;
    const status = BrawlItems.CONSUMABLES[this.kind].status;
    return status !== undefined && STATUSES[status].is_harmful;
  }

  can_expire(): boolean {
    return !this.is_placed && this.is_harmful();
  }

  is_resting(): boolean {
    return this.z <= 0.0 && this.speed_z <= 0.0;
  }

  pop_up(way: int): void {
    this.thrower_seat = -1;
    this.speed_x = way * BrawlItems.TOSS_SPEED;
    this.speed_z = BrawlItems.TOSS_LIFT_SPEED;
  }

  fall(): void {
    this.x += this.speed_x;
    this.y = clampf(this.y + this.speed_y, 0.0, BrawlCatalog.DEPTH_PX);
    this.speed_z -= BrawlCatalog.GRAVITY;
    this.z = Math.max(0.0, this.z + this.speed_z);
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.kind = tape.whole(this.kind);
    this.charges = tape.whole(this.charges);
    this.age_ticks = tape.whole(this.age_ticks);
    this.speed_x = tape.real(this.speed_x);
    this.speed_y = tape.real(this.speed_y);
    this.speed_z = tape.real(this.speed_z);
    this.thrower_seat = tape.whole(this.thrower_seat);
    this.is_placed = tape.flag(this.is_placed);
  }
}
