import { Buttons } from '../../../../core/buttons';
import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlHero from '../../content/hero';
import { ChoiceOption } from '../flow/choice';
import { BrawlWorld } from '../world';
import { BrawlArenaVariant } from './arena';

/** One foe at a time, by choice, with every weapon to hand and no way to lose. */
export class BrawlTraining extends BrawlArenaVariant {
  /** Held together, they call a fight off. */
  static readonly CHANGE_FOE_BUTTONS: int = Buttons.PICKUP + Buttons.SPECIAL;
  private static readonly RACK_FROM_PX: float = 120.0;
  private static readonly RACK_GAP_PX: float = 110.0;

  /** The enemies that are not another's copy, and then the bosses. */
  private static foe_names(world: BrawlWorld): string[] {
    const names: string[] = [];
    for (const enemy of world.campaign.enemies) names.push(enemy.name);
    for (const enemy of world.campaign.enemies) {
      for (const copy of enemy.splits_into) erase(names, copy);
    }
    for (const boss of world.campaign.bosses) names.push(boss.name);
    return names;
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

  hearts_after_last(world: BrawlWorld): int {
    return world.max_hearts;
  }

  options(world: BrawlWorld): ChoiceOption[] {
    const names = BrawlTraining.foe_names(world);
    const cards: ChoiceOption[] = [];
    for (const enemy of world.campaign.enemies) {
      if (names.includes(enemy.name)) cards.push({ title: enemy.title, text: '', picture: enemy.name });
    }
    for (const boss of world.campaign.bosses)
      cards.push({ title: boss.title, text: '', picture: boss.phases[0].sheet });
    return cards;
  }

  choose(world: BrawlWorld, option: int): void {
    const names = BrawlTraining.foe_names(world);
    world.crowd.clear();
    this.stock_up(world);
    if (option < names.length - world.campaign.bosses.length) world.crowd.call_in(world, names[option], 1);
    else world.crowd.call_boss(world, names[option]);
  }

  private stock_up(world: BrawlWorld): void {
    world.terrain.props.length = 0;
    world.loot.pickups.length = 0;
    for (const row of range(world.campaign.weapons.length)) {
      const at_x = world.encounter.left() + BrawlTraining.RACK_FROM_PX + row * BrawlTraining.RACK_GAP_PX;
      world.loot.lay(world, world.campaign.weapons[row].name, at_x, BrawlCatalog.DEPTH_PX - BrawlHero.TOUCH_REACH_PX);
    }
    for (const player of world.seats) {
      player.hp = world.max_hearts;
      player.meter = BrawlHero.METER_FULL;
    }
  }
}
