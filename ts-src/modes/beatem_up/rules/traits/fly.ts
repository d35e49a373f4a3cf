import { move_toward } from '../../../../core/math';
import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Hovers where only a jump kick or a thrown weapon reaches. A hit brings it down, and it climbs back slowly. */
export class BrawlFly extends BrawlTrait {
  on_spawn(enemy: BrawlEnemy): void {
    enemy.z = BrawlFoes.HOVER_PX;
  }

  on_tick(_world: BrawlWorld, enemy: BrawlEnemy): boolean {
    const is_dazed = enemy.state === BrawlEnemy.State.STAGGERED || enemy.state === BrawlEnemy.State.STUNNED;
    if (is_dazed) enemy.z = move_toward(enemy.z, 0.0, BrawlFoes.SINK_SPEED);
    else if (enemy.is_standing()) enemy.z = move_toward(enemy.z, BrawlFoes.HOVER_PX, BrawlFoes.CLIMB_SPEED);
    return false;
  }
}
