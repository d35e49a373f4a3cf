import { Buttons } from '../../../../core/buttons';
import { range } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlHero from '../../content/hero';
import { EnemySpec } from '../../content/specs';
import { ChoiceOption } from '../flow/choice';
import { BrawlWorld } from '../world';
import { BrawlArenaVariant } from './arena';

/** One chosen foe at a time, with every weapon on the ground and no way to lose. */
export class BrawlTraining extends BrawlArenaVariant {
  /** Holding both ends the fight, and offers the choice of foes again. */
  static readonly CHANGE_FOE_BUTTONS: int = Buttons.PICKUP + Buttons.SPECIAL;
  private static readonly RACK_FROM_PX: float = 120.0;
  private static readonly RACK_GAP_PX: float = 110.0;

  /** Every enemy but those that another splits into. */
  private static offered_enemies(world: BrawlWorld): EnemySpec[] {
    const enemies = world.campaign.enemies;
    const copies = enemies.flatMap((enemy) => enemy.splits_into);
    return enemies.filter((enemy) => !copies.includes(enemy));
  }

  title(): string {
    return 'TRAINING';
  }

  is_practice(): boolean {
    return true;
  }

  step(world: BrawlWorld): void {
    for (const player of world.players) {
      const is_asked = (player.controls.held & BrawlTraining.CHANGE_FOE_BUTTONS) === BrawlTraining.CHANGE_FOE_BUTTONS;
      if (is_asked && world.flow.is_fighting()) world.flow.offer_choice(world);
    }
  }

  step_room(world: BrawlWorld): void {
    if (world.crowd.enemies.length === 0) world.flow.offer_choice(world);
  }

  boss_fell(world: BrawlWorld, _is_final: boolean): void {
    world.flow.offer_choice(world);
  }

  hearts_after_knockout(world: BrawlWorld): int {
    return world.max_hearts;
  }

  options(world: BrawlWorld): ChoiceOption[] {
    const cards: ChoiceOption[] = [];
    for (const enemy of BrawlTraining.offered_enemies(world))
      cards.push({ title: enemy.title, text: '', picture: enemy.sheet });
    for (const boss of world.campaign.bosses)
      cards.push({ title: boss.title, text: '', picture: boss.phases[0].sheet });
    return cards;
  }

  choose(world: BrawlWorld, option: int): void {
    const enemies = BrawlTraining.offered_enemies(world);
    world.crowd.clear();
    this.restock(world);
    if (option < enemies.length) world.crowd.call_in(world, enemies[option], 1);
    else world.crowd.call_boss(world, world.campaign.bosses[option - enemies.length]);
  }

  private restock(world: BrawlWorld): void {
    world.terrain.clear();
    world.loot.pickups.length = 0;
    const count = world.campaign.weapons.length;
    const length_px = world.encounter.width() - 2.0 * BrawlTraining.RACK_FROM_PX;
    const gap_px = Math.min(BrawlTraining.RACK_GAP_PX, length_px / Math.max(1, count - 1));
    for (const row of range(count)) {
      const at_x = world.encounter.left() + BrawlTraining.RACK_FROM_PX + row * gap_px;
      world.loot.lay(world, world.campaign.weapons[row], at_x, BrawlCatalog.DEPTH_PX - BrawlHero.TOUCH_REACH_PX);
    }
    for (const player of world.seats) {
      player.hp = world.max_hearts;
      player.meter = BrawlHero.METER_FULL;
    }
  }
}
