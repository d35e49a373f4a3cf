import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as BrawlSurvivalRules from '../../content/survival';
import { UpgradeSpec } from '../../content/survival';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** The upgrades on offer between Survival's waves, and those taken. A team shares each one. */
export class BrawlUpgrades {
  /** Rows of `BrawlSurvivalRules.UPGRADES`. */
  offered: int[] = [];
  private taken: int[] = [];

  /** Picks the offers. An upgrade at its limit, or one that would heal nobody, is left out. */
  deal(world: BrawlWorld): void {
    const deck: int[] = [];
    for (const row of range(BrawlSurvivalRules.UPGRADES.length)) {
      if (this.is_worth_offering(world, row)) deck.push(row);
    }
    this.offered.length = 0;
    while (this.offered.length < BrawlSurvivalRules.OFFERS && deck.length > 0) {
      const drawn = world.dice.roll(0, deck.length - 1);
      this.offered.push(deck[drawn]);
      deck.splice(drawn, 1);
    }
  }

  take(world: BrawlWorld, offer: int): void {
    const upgrade = BrawlSurvivalRules.UPGRADES[this.offered[offer]];
    this.taken.push(this.offered[offer]);
    world.max_hearts += upgrade.hearts;
    for (const player of world.seats) {
      player.hp = Math.min(player.hp + upgrade.heals, world.max_hearts);
      player.perks.extra_pace += upgrade.pace;
      player.perks.extra_meter_per_hit += upgrade.meter_per_hit;
      player.perks.extra_finisher_damage += upgrade.finisher_damage;
    }
    for (const player of world.players) this.give(world, player, upgrade);
  }

  sync(tape: Tape): void {
    this.offered = tape.wholes(this.offered);
    this.taken = tape.wholes(this.taken);
  }

  private give(world: BrawlWorld, player: BrawlPlayer, upgrade: UpgradeSpec): void {
    if (upgrade.gives_weapon) {
      const row = world.dice.roll(0, world.campaign.weapons.length - 1);
      world.loot.equip(world, player, world.loot.lay(world, world.campaign.weapons[row], player.x, player.y));
    }
    if (upgrade.status !== undefined) player.statuses.apply(world, player, upgrade.status);
  }

  private is_worth_offering(world: BrawlWorld, row: int): boolean {
    const upgrade = BrawlSurvivalRules.UPGRADES[row];
    if (upgrade.gives_weapon) return world.campaign.weapons.length > 0;
    if (upgrade.limit > 0) return this.taken.filter((earlier) => earlier === row).length < upgrade.limit;
    if (upgrade.heals === 0) return true;
    return world.players.some((player) => player.hp < world.max_hearts);
  }
}
