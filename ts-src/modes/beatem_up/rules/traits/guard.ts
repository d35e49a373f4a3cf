import { Move } from '../../content/specs';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlArmor } from './armor';

/** Armour that blocks every move until a throw, a thrown enemy or a blast breaks it. */
export class BrawlGuard extends BrawlArmor {
  deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Move, _way: int): boolean {
    if (!enemy.is_armored || move.breaks_guard) return false;
    enemy.block(world, 'guard');
    return true;
  }

  resists_launch(_enemy: BrawlEnemy): boolean {
    return false;
  }

  needs_throw(enemy: BrawlEnemy): boolean {
    return enemy.is_armored;
  }
}
