import { erase } from '../../../../core/lists';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import * as BrawlHero from '../../content/hero';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlPickup } from '../street/pickup';
import { BrawlWorld } from '../world';

/** The `steal` trait: it pockets one pickup, and any blow shakes that loose. */
export class BrawlThieving {
  /** What it would go after, or null. */
  static prize(world: BrawlWorld, thief: BrawlEnemy): BrawlPickup | null {
    if (thief.stolen_kind >= 0 || thief.trait_rest_ticks > 0) return null;
    for (const pickup of world.loot.pickups) {
      if (!pickup.is_resting() || pickup.is_harmful() || world.encounter.within(pickup.x) !== pickup.x) continue;
      if (world.camera.shows(pickup.x, BrawlCatalog.WALL_MARGIN_PX)) return pickup;
    }
    return null;
  }

  static snatch(world: BrawlWorld, thief: BrawlEnemy, pickup: BrawlPickup): void {
    if (!thief.is_near(pickup, BrawlHero.TOUCH_REACH_PX, BrawlHero.TOUCH_REACH_PX)) return;
    thief.stolen_kind = pickup.kind;
    thief.stolen_charges = pickup.charges;
    erase(world.loot.pickups, pickup);
    world.events.cue('steal', thief, world.loot.name_of(world, pickup.kind));
  }

  static drop(world: BrawlWorld, thief: BrawlEnemy, way: int): void {
    if (thief.stolen_kind < 0) return;
    const pickup = world.loot.toss(world, world.loot.name_of(world, thief.stolen_kind), thief, way);
    pickup.charges = thief.stolen_charges;
    thief.trait_rest_ticks = BrawlFoes.STEAL_REST_TICKS;
    thief.stolen_kind = -1;
    thief.stolen_charges = 0;
  }
}
