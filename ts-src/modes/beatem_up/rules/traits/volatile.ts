import { BrawlMoves } from '../../content/moves';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlStrike } from '../hero/strike';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Where it lands defeated, lies `PRIMED` while its attack goes off once more. That blast hurts other enemies too. */
export class BrawlVolatile extends BrawlTrait {
  on_spawn(enemy: BrawlEnemy): void {
    enemy.is_volatile = true;
  }

  holds_wave(enemy: BrawlEnemy): boolean {
    return enemy.is_volatile;
  }

  on_fall(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    const warning = world.threats.warn(world, enemy.spec.attack, enemy.x, enemy.y, enemy.facing);
    if (warning !== null) warning.owner_id = enemy.id;
    enemy.enter(BrawlEnemy.State.PRIMED);
    return true;
  }

  on_tick(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    if (enemy.state !== BrawlEnemy.State.PRIMED) return false;
    const warning = world.threats.owned_by(enemy.id);
    if (warning !== null && !warning.is_live()) return true;
    enemy.is_volatile = false;
    enemy.enter(BrawlEnemy.State.DEFEATED);
    const blast = BrawlMoves.SHARED[BrawlMoves.BLAST];
    if (warning !== null) BrawlStrike.sweep(world, world.seats[enemy.attacker_seat], enemy, blast, []);
    return true;
  }
}
