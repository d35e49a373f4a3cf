import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { Move } from '../../content/specs';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Sometimes hops out of the lane of a combo step. */
export class BrawlDodge extends BrawlTrait {
  deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Move, _way: int): boolean {
    if (move.step === 0 || !enemy.is_on_the_move() || enemy.trait_rest_ticks > 0) return false;
    if (!world.dice.chance(BrawlFoes.DODGE_ODDS)) return false;
    enemy.enter(BrawlEnemy.State.DODGING);
    enemy.trait_rest_ticks = BrawlFoes.DODGE_REST_TICKS;
    enemy.tumble.speed_y = enemy.y < BrawlCatalog.DEPTH_PX * 0.5 ? BrawlFoes.DODGE_SPEED : -BrawlFoes.DODGE_SPEED;
    world.events.cue('evade', enemy);
    return true;
  }
}
