import * as BrawlFoes from '../../content/foes';
import { Move } from '../../content/specs';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Blocks a combo step from the front, unless it is attacking or recovering, and then attacks as soon as it can. */
export class BrawlParry extends BrawlTrait {
  private static is_ready(enemy: BrawlEnemy, way: int): boolean {
    return enemy.is_on_the_move() && enemy.facing !== way;
  }

  deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Move, way: int): boolean {
    if (move.step === 0 || !BrawlParry.is_ready(enemy, way)) return false;
    enemy.rest_ticks = Math.min(enemy.rest_ticks, 0);
    enemy.block(world, 'parry');
    return true;
  }

  bot_bias_px(enemy: BrawlEnemy, way: int): float {
    return BrawlParry.is_ready(enemy, way) ? BrawlFoes.PARRY_BOT_BIAS_PX : 0.0;
  }
}
