import { clampf } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import * as BrawlItems from '../../content/items';
import { BrawlEnemy } from './enemy';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** An enemy that is off its feet: airborne, lying, rising or defeated. It cannot be hit from landing until it has risen. */
export class BrawlEnemyFall {
  static step(world: BrawlWorld, enemy: BrawlEnemy): void {
    switch (enemy.state) {
      case BrawlEnemy.State.AIRBORNE:
        if (enemy.tumble.fly(world, enemy)) BrawlEnemyFall.land(world, enemy);
        return;
      case BrawlEnemy.State.DOWNED:
        if (enemy.state_ticks >= BrawlFoes.DOWNED_TICKS) enemy.enter(BrawlEnemy.State.RISING);
        return;
      case BrawlEnemy.State.RISING:
        world.terrain.slide(enemy, 0.0, 0.0);
        if (enemy.state_ticks >= BrawlFoes.RISING_TICKS) enemy.enter(BrawlEnemy.State.WAITING);
        return;
    }
  }

  static is_gone(enemy: BrawlEnemy): boolean {
    return enemy.state === BrawlEnemy.State.DEFEATED && enemy.state_ticks >= BrawlFoes.DEFEATED_TICKS;
  }

  static defeat(world: BrawlWorld, enemy: BrawlEnemy, player: BrawlPlayer): void {
    if (enemy.traits.some((behaviour) => behaviour.postpones_defeat(enemy))) return;
    world.events.cue('defeat', enemy, enemy.spec.name);
    if (world.crowd.gives_points(enemy))
      player.score.award(world, enemy, enemy.spec.points * player.score.multiplier());
    if (enemy.spec.splits_into.length > 0) {
      BrawlEnemyFall.split(world, enemy);
    } else if (player.hp < world.difficulty.hearts && world.dice.chance(world.difficulty.coffee_odds)) {
      world.loot.toss(world, BrawlItems.COFFEE, enemy, enemy.facing);
    }
  }

  private static land(world: BrawlWorld, enemy: BrawlEnemy): void {
    enemy.tumble.stop();
    if (enemy.hp > 0) enemy.enter(BrawlEnemy.State.DOWNED);
    else if (!enemy.traits.some((behaviour) => behaviour.on_fall(world, enemy))) enemy.enter(BrawlEnemy.State.DEFEATED);
    world.events.cue('land', enemy, enemy.spec.name);
  }

  /** The copies start by rising, in lanes of their own, so that the same swing does not hit them too. */
  private static split(world: BrawlWorld, enemy: BrawlEnemy): void {
    world.events.cue('split', enemy, enemy.spec.name);
    const offset_px = BrawlFoes.SPLIT_OFFSET_PX;
    let lane_y = clampf(enemy.y, offset_px, BrawlCatalog.DEPTH_PX - offset_px) - offset_px;
    for (const spec of enemy.spec.splits_into) {
      const copy = world.crowd.spawn(
        world,
        spec,
        world.encounter.within(enemy.x),
        Math.min(lane_y, BrawlCatalog.DEPTH_PX),
      );
      if (copy !== null) copy.enter(BrawlEnemy.State.RISING);
      lane_y += 2.0 * offset_px;
    }
  }
}
