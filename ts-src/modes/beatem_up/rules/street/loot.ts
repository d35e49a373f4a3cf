import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlHero from '../../content/hero';
import * as BrawlItems from '../../content/items';
import { BrawlMoves } from '../../content/moves';
import { Loot } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlPickup } from './pickup';
import { BrawlPlayer } from '../hero/player';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';

/** The pickups on the street. Consumables are collected on contact; weapons need the pickup button. */
export class BrawlLoot {
  pickups: BrawlPickup[] = [];

  name_of(world: BrawlWorld, kind: int): string {
    return world.campaign.loot[kind].name;
  }

  /** At the cap, the oldest pickup is removed. */
  lay(world: BrawlWorld, item: Loot, at_x: float, at_y: float): BrawlPickup {
    if (this.pickups.length >= BrawlCatalog.MAX_PICKUPS) this.pickups.shift();
    const pickup = new BrawlPickup();
    pickup.id = world.new_id();
    pickup.kind = world.campaign.loot.indexOf(item);
    pickup.place(at_x, at_y);
    if (pickup.weapon() >= 0) pickup.charges = world.campaign.weapons[pickup.weapon()].durability;
    this.pickups.push(pickup);
    return pickup;
  }

  /** Pops a pickup out of `source`: along the street, or with `way` 0 toward its middle. */
  toss(world: BrawlWorld, item: Loot, source: BrawlBody, way: int): BrawlPickup {
    const pickup = this.lay(world, item, source.x, source.y);
    pickup.pop_up(way);
    if (way === 0) pickup.speed_y = Math.sign(BrawlCatalog.DEPTH_PX * 0.5 - source.y) * BrawlItems.TOSS_SPEED;
    return pickup;
  }

  /** Moves pickups out of the wall that closes behind Hoppy as he enters a room. */
  clear_wall(wall_x: float): void {
    for (const pickup of this.pickups) {
      if (pickup.x >= wall_x) pickup.x = Math.max(pickup.x, wall_x + BrawlCatalog.WALL_MARGIN_PX);
    }
  }

  weapon_near(player: BrawlPlayer): BrawlPickup | null {
    for (const pickup of this.pickups) {
      if (!player.is_near(pickup, BrawlHero.PICKUP_REACH_PX, BrawlHero.PICKUP_REACH_PX)) continue;
      if (pickup.weapon() >= 0 && pickup.is_resting()) return pickup;
    }
    return null;
  }

  /** The weapon that the player was holding is dropped, and keeps its remaining charges. */
  equip(world: BrawlWorld, player: BrawlPlayer, pickup: BrawlPickup): void {
    erase(this.pickups, pickup);
    if (player.gear.is_armed()) this.release_weapon(world, player).pop_up(-player.facing);
    player.gear.equip(pickup.weapon(), pickup.charges);
    world.events.cue('equip', player, player.gear.weapon_name(), pickup.charges);
  }

  throw_weapon(world: BrawlWorld, player: BrawlPlayer): void {
    if (!player.gear.is_armed()) return;
    const pickup = this.release_weapon(world, player);
    pickup.thrower_seat = player.seat;
    pickup.facing = player.facing;
    pickup.speed_x = player.facing * BrawlHero.WEAPON_THROW_SPEED;
    pickup.z = BrawlHero.WEAPON_THROW_HEIGHT_PX;
  }

  step(world: BrawlWorld): void {
    for (const pickup of this.pickups.slice()) {
      pickup.age_ticks += 1;
      if (pickup.thrower_seat >= 0) this.fly(world, pickup);
      else if (pickup.z > 0.0 || pickup.speed_z > 0.0) this.drop(world, pickup);
      else if (pickup.kind < BrawlItems.CONSUMABLES.length) this.try_collect(world, pickup);
    }
  }

  sync(tape: Tape): void {
    if (tape.is_reading) this.pickups.length = 0;
    for (const index of range(tape.whole(this.pickups.length))) {
      if (tape.is_reading) this.pickups.push(new BrawlPickup());
      this.pickups[index].sync(tape);
    }
  }

  private release_weapon(world: BrawlWorld, player: BrawlPlayer): BrawlPickup {
    const pickup = this.lay(world, world.campaign.weapons[player.gear.weapon], player.x, player.y);
    pickup.charges = player.gear.charges;
    player.gear.empty();
    return pickup;
  }

  /** A thrown weapon bounces back off the first thing that it meets, and a hit costs it a charge. */
  private fly(world: BrawlWorld, pickup: BrawlPickup): void {
    pickup.x += pickup.speed_x;
    const touched_ids: int[] = [];
    const move = BrawlMoves.SHARED[BrawlMoves.WEAPON_THROW];
    if (BrawlStrike.sweep(world, world.seats[pickup.thrower_seat], pickup, move, touched_ids)) pickup.charges -= 1;
    if (pickup.charges <= 0) {
      world.events.cue('weapon_break', pickup, this.name_of(world, pickup.kind));
      erase(this.pickups, pickup);
    } else if (touched_ids.length > 0 || !world.camera.shows(pickup.x, BrawlCatalog.WALL_MARGIN_PX)) {
      pickup.pop_up(-pickup.facing);
    }
  }

  /** A falling pickup is kept inside the room and out of props, so that Hoppy can reach it. */
  private drop(world: BrawlWorld, pickup: BrawlPickup): void {
    pickup.fall();
    pickup.x = world.encounter.within(pickup.x);
    world.terrain.slide(pickup, 0.0, 0.0);
  }

  private try_collect(world: BrawlWorld, pickup: BrawlPickup): void {
    const player = world.nearest_player(pickup);
    if (
      Math.abs(pickup.x - player.x) <= BrawlHero.TOUCH_REACH_PX &&
      Math.abs(pickup.y - player.y) <= BrawlHero.TOUCH_REACH_PX &&
      player.z < BrawlHero.TOUCH_REACH_PX
    ) {
      this.consume(world, player, pickup);
    } else if (pickup.age_ticks >= BrawlItems.HARMFUL_LIFE_TICKS && pickup.can_expire()) {
      erase(this.pickups, pickup);
    }
  }

  private consume(world: BrawlWorld, player: BrawlPlayer, pickup: BrawlPickup): void {
    const item = BrawlItems.CONSUMABLES[pickup.kind];
    const healed = Math.min(item.heals ?? 0, world.max_hearts - player.hp);
    erase(this.pickups, pickup);
    player.hp += healed;
    world.events.cue('collect', pickup, item.name, healed);
    if (item.points !== undefined) player.score.award(world, pickup, item.points);
    if (item.status !== undefined) player.statuses.apply(world, player, item.status);
  }
}
