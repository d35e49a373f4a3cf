import { erase } from '../../../../core/lists';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import * as BrawlHero from '../../content/hero';
import { BrawlApproach } from '../foes/approach';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlPlayer } from '../hero/player';
import { BrawlPickup } from '../street/pickup';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Walks to a pickup and takes it. Any hit makes it drop the pickup. */
export class BrawlSteal extends BrawlTrait {
  private static target(world: BrawlWorld): BrawlPickup | null {
    for (const pickup of world.loot.pickups) {
      if (!pickup.is_resting() || pickup.is_harmful() || world.encounter.within(pickup.x) !== pickup.x) continue;
      if (world.camera.shows(pickup.x, BrawlCatalog.WALL_MARGIN_PX)) return pickup;
    }
    return null;
  }

  on_wait(world: BrawlWorld, thief: BrawlEnemy): boolean {
    if (thief.stolen_kind >= 0 || thief.trait_rest_ticks > 0) return false;
    const pickup = BrawlSteal.target(world);
    if (pickup === null) return false;
    thief.facing = thief.side_of(pickup);
    new BrawlApproach(world).walk(world, thief, pickup.x, pickup.y, 1.0);
    if (!thief.is_near(pickup, BrawlHero.TOUCH_REACH_PX, BrawlHero.TOUCH_REACH_PX)) return true;
    thief.stolen_kind = pickup.kind;
    thief.stolen_charges = pickup.charges;
    erase(world.loot.pickups, pickup);
    world.events.cue('steal', thief, world.loot.name_of(world, pickup.kind));
    return true;
  }

  on_hit(world: BrawlWorld, thief: BrawlEnemy, _player: BrawlPlayer, way: int): void {
    if (thief.stolen_kind < 0) return;
    const pickup = world.loot.toss(world, world.campaign.loot[thief.stolen_kind], thief, -way);
    pickup.charges = thief.stolen_charges;
    thief.trait_rest_ticks = BrawlFoes.STEAL_REST_TICKS;
    thief.stolen_kind = -1;
    thief.stolen_charges = 0;
  }
}
