import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';

/** The traits that turn a blow aside: `guard`, `parry` and `dodge`. */
export class BrawlDefence {
  static turns_aside(world: BrawlWorld, enemy: BrawlEnemy, move: Move, way: int): boolean {
    if (BrawlDefence.is_guarding(enemy)) {
      if (BrawlMoves.BREAKS_GUARD.includes(move.name)) return false;
      enemy.block(world, 'guard');
      return true;
    }
    if (move.step === 0) return false;
    if (!BrawlDefence.is_parrying(enemy, way)) return BrawlDefence.dodge(world, enemy);
    // It answers at once, and is open from then until it has recovered.
    enemy.rest_ticks = Math.min(enemy.rest_ticks, 0);
    enemy.block(world, 'parry');
    return true;
  }

  static is_guarding(enemy: BrawlEnemy): boolean {
    return enemy.is_armored && enemy.has_trait('guard');
  }

  /** `way` is the way that the blow would push it. */
  static is_parrying(enemy: BrawlEnemy, way: int): boolean {
    return enemy.is_on_the_move() && enemy.facing !== way && enemy.has_trait('parry');
  }

  private static dodge(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    if (!enemy.is_on_the_move() || enemy.trait_rest_ticks > 0 || !enemy.has_trait('dodge')) return false;
    if (!world.dice.chance(BrawlFoes.DODGE_ODDS)) return false;
    enemy.enter(BrawlEnemy.State.DODGING);
    enemy.trait_rest_ticks = BrawlFoes.DODGE_REST_TICKS;
    enemy.tumble.speed_y = enemy.y < BrawlCatalog.DEPTH_PX * 0.5 ? BrawlFoes.DODGE_SPEED : -BrawlFoes.DODGE_SPEED;
    world.events.cue('evade', enemy);
    return true;
  }
}
