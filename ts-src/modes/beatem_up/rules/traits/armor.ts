import { BrawlEnemy } from '../foes/enemy';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** The first hit breaks its armour: that hit takes one HP, and does not launch it. */
export class BrawlArmor extends BrawlTrait {
  on_spawn(enemy: BrawlEnemy): void {
    enemy.is_armored = true;
  }

  damage_taken(enemy: BrawlEnemy, damage: int): int {
    return enemy.is_armored ? 1 : damage;
  }

  resists_launch(enemy: BrawlEnemy): boolean {
    return enemy.is_armored;
  }

  on_hit(world: BrawlWorld, enemy: BrawlEnemy, _player: BrawlPlayer, _way: int): void {
    if (enemy.is_armored) world.events.cue('armor_break', enemy, enemy.spec.name);
    enemy.is_armored = false;
  }
}
