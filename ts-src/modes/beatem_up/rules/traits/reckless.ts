import { BrawlEnemy } from '../foes/enemy';
import { BrawlTrait } from './trait';

/** Is stunned after its own attack. */
export class BrawlReckless extends BrawlTrait {
  on_attack_end(enemy: BrawlEnemy): void {
    enemy.enter(BrawlEnemy.State.STUNNED);
  }
}
