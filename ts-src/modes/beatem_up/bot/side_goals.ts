import { Buttons } from '../../../core/buttons';
import * as BrawlHero from '../content/hero';
import * as BrawlItems from '../content/items';
import { BrawlPickup } from '../rules/street/pickup';
import { BrawlPlayer } from '../rules/hero/player';
import { BrawlProp } from '../rules/street/prop';
import { BrawlStageFlow } from '../rules/flow/stage_flow';
import { BrawlTeam } from '../rules/hero/team';
import { BrawlWorld } from '../rules/world';
import { BrawlNavigation } from './navigation';

/** What a bot does besides fighting: collecting pickups, breaking props and reviving a partner. */
export class BrawlSideGoals {
  private static readonly SLACK_PX: float = 12.0;
  private static readonly READING_TICKS: int = 75;

  /** Presses nothing in a cinematic, and takes the first card of a choice. */
  static between_fights(world: BrawlWorld): int {
    const is_choosing = world.flow.phase === BrawlStageFlow.Phase.CHOICE;
    return is_choosing && (world.flow.clock + 1) % BrawlSideGoals.READING_TICKS === 0 ? Buttons.ATTACK : 0;
  }

  static fallen_partner(world: BrawlWorld, hero: BrawlPlayer): BrawlPlayer | null {
    const partner = BrawlTeam.partner(world, hero);
    return partner !== null && partner.hp <= 0 && BrawlSideGoals.is_reachable(world, hero, partner.x) ? partner : null;
  }

  /** Until the room is clear, pickups that give only points are ignored. */
  static wanted_pickup(world: BrawlWorld, hero: BrawlPlayer, is_room_clear: boolean): BrawlPickup | null {
    for (const pickup of world.loot.pickups) {
      if (pickup.thrower_seat >= 0 || !BrawlSideGoals.is_reachable(world, hero, pickup.x)) continue;
      if (BrawlSideGoals.is_useful(world, hero, pickup, is_room_clear)) return pickup;
    }
    return null;
  }

  static standing_prop(world: BrawlWorld, hero: BrawlPlayer): BrawlProp | null {
    return world.terrain.props.find((prop) => prop.hp > 0 && BrawlSideGoals.is_reachable(world, hero, prop.x)) ?? null;
  }

  static fetch(world: BrawlWorld, hero: BrawlPlayer, pickup: BrawlPickup): int {
    if (pickup.weapon() >= 0 && world.loot.weapon_near(hero) !== null) return Buttons.PICKUP;
    if (!pickup.is_resting() && hero.is_near(pickup, BrawlHero.TOUCH_REACH_PX, BrawlHero.TOUCH_REACH_PX)) return 0;
    return BrawlNavigation.toward(world, hero, pickup.x, pickup.y, BrawlSideGoals.SLACK_PX);
  }

  private static is_reachable(world: BrawlWorld, hero: BrawlPlayer, at_x: float): boolean {
    if (BrawlTeam.tethered(world, hero, at_x) !== at_x) return false;
    return world.camera.shows(at_x, 0.0) && at_x >= world.encounter.left() && at_x <= world.encounter.right();
  }

  private static is_useful(world: BrawlWorld, hero: BrawlPlayer, pickup: BrawlPickup, is_room_clear: boolean): boolean {
    if (pickup.weapon() >= 0) return !hero.gear.is_armed();
    const item = BrawlItems.CONSUMABLES[pickup.kind];
    if (item.heals !== undefined) return hero.hp < world.max_hearts;
    return item.points !== undefined ? is_room_clear : !pickup.is_harmful();
  }
}
