import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlWorld } from '../world';
import { BrawlTrait } from './trait';

/** Casts a spell that restores the HP of every other enemy. Any hit interrupts the cast. */
export class BrawlHeal extends BrawlTrait {
  /** Healers are never healed, or two would keep each other alive for ever. */
  static can_be_healed(enemy: BrawlEnemy): boolean {
    if (enemy.hp <= 0 || enemy.hp >= enemy.spec.hp) return false;
    return enemy.traits.every((behaviour) => !(behaviour instanceof BrawlHeal));
  }

  private static has_patient(world: BrawlWorld): boolean {
    return world.crowd.enemies.some((enemy) => BrawlHeal.can_be_healed(enemy));
  }

  on_wait(world: BrawlWorld, healer: BrawlEnemy): boolean {
    if (healer.trait_rest_ticks > 0 || !world.camera.shows(healer.x, BrawlFoes.IN_VIEW_PX)) return false;
    if (!BrawlHeal.has_patient(world)) return false;
    healer.enter(BrawlEnemy.State.HEALING);
    world.events.cue('heal_cast', healer, healer.spec.name, BrawlFoes.HEAL_TICKS);
    return true;
  }

  on_tick(world: BrawlWorld, healer: BrawlEnemy): boolean {
    if (healer.state !== BrawlEnemy.State.HEALING) return false;
    if (healer.state_ticks < BrawlFoes.HEAL_TICKS) return true;
    for (const enemy of world.crowd.enemies) {
      if (!BrawlHeal.can_be_healed(enemy)) continue;
      world.events.cue('heal', enemy, enemy.spec.name, enemy.spec.hp - enemy.hp);
      enemy.hp = enemy.spec.hp;
    }
    healer.trait_rest_ticks = BrawlFoes.HEAL_REST_TICKS;
    healer.enter(BrawlEnemy.State.WAITING);
    return true;
  }

  bot_bias_px(_enemy: BrawlEnemy, _way: int): float {
    return BrawlFoes.HEAL_BOT_BIAS_PX;
  }
}
