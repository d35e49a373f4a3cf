import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** The first time that it loses its last HP, lies `DORMANT` and then rises with full HP. */
export class BrawlRevive extends BrawlTrait {
  on_spawn(enemy: BrawlEnemy): void {
    enemy.can_revive = true;
  }

  postpones_defeat(enemy: BrawlEnemy): boolean {
    return enemy.can_revive;
  }

  holds_wave(enemy: BrawlEnemy): boolean {
    return enemy.can_revive;
  }

  on_fall(_world: BrawlWorld, enemy: BrawlEnemy): boolean {
    if (enemy.can_revive) enemy.enter(BrawlEnemy.State.DORMANT);
    return enemy.can_revive;
  }

  on_tick(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    if (enemy.state !== BrawlEnemy.State.DORMANT || enemy.state_ticks < BrawlFoes.DORMANT_TICKS) return false;
    enemy.can_revive = false;
    enemy.hp = enemy.spec.hp;
    enemy.enter(BrawlEnemy.State.RISING);
    world.events.cue('revive', enemy, enemy.spec.name, enemy.hp);
    return true;
  }
}
