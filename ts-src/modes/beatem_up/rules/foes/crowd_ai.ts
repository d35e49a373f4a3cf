import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from './enemy';
import { BrawlWorld } from '../world';

/** Keeps a crowd fair: enemies take turns to attack, spread to both sides of Hoppy, and do not overlap. */
export class BrawlCrowdAi {
  /** Gives a turn to the enemy that has waited longest. A boss always uses one of the turns. */
  static assign_turn(world: BrawlWorld): void {
    let free_turns: int = world.difficulty.attackers + world.players.length - 1;
    if (world.crowd.boss !== null) free_turns = Math.max(1, free_turns - 1);
    for (const enemy of world.crowd.enemies) {
      if (enemy.state !== BrawlEnemy.State.WAITING && enemy.has_turn()) free_turns -= 1;
    }
    if (free_turns <= 0) return;
    let next: BrawlEnemy | null = null;
    for (const enemy of world.crowd.enemies) {
      if (enemy.state !== BrawlEnemy.State.WAITING || enemy.rest_ticks > 0 || !world.camera.shows(enemy.x, 0.0))
        continue;
      if (next === null || enemy.rest_ticks < next.rest_ticks) next = enemy;
    }
    if (next === null) return;
    next.side = world.nearest_player(next).side_of(next);
    next.enter(BrawlEnemy.State.CLOSING_IN);
  }

  /** Sends one waiting enemy to Hoppy's other side when its own is crowded. A flanker goes sooner. */
  static surround(world: BrawlWorld): void {
    let imbalance: int = 0;
    for (const enemy of world.crowd.enemies) {
      if (enemy.hp > 0) imbalance += enemy.side;
    }
    const excess = Math.abs(imbalance) - BrawlFoes.SIDE_IMBALANCE;
    if (excess <= 0) return;
    const crowded_side: int = imbalance < 0 ? -1 : 1;
    const far_edge_x = world.camera.edge(-crowded_side, 0.0);
    for (const enemy of world.crowd.enemies) {
      if (enemy.side !== crowded_side || enemy.state !== BrawlEnemy.State.WAITING) continue;
      if (excess === 1 && !enemy.flanks()) continue;
      if (Math.abs(far_edge_x - world.nearest_player(enemy).x) < 2.0 * BrawlFoes.SIDE_SPACE_PX) continue;
      enemy.side = -enemy.side;
      return;
    }
  }

  static keep_apart(world: BrawlWorld): void {
    const earlier: BrawlEnemy[] = [];
    for (const first of world.crowd.enemies) {
      if (first.state >= BrawlEnemy.State.GRABBED && first.state !== BrawlEnemy.State.RISING) continue;
      let first_x = first.x;
      for (const second of earlier) {
        // Not `is_near`, which would cost a call for each pair.
        if (Math.abs(second.x - first_x) > BrawlFoes.SPACING_X_PX) continue;
        if (Math.abs(second.y - first.y) >= BrawlFoes.SPACING_Y_PX) continue;
        const is_first_below = first.y === second.y ? first.y < BrawlCatalog.DEPTH_PX * 0.5 : first.y > second.y;
        BrawlCrowdAi.step_aside(world, first, second, is_first_below ? 1 : -1);
        BrawlCrowdAi.step_aside(world, second, first, is_first_below ? -1 : 1);
        first_x = first.x;
      }
      earlier.push(first);
    }
  }

  /** Enemies separate across the lanes, so that they can still pass each other. An attacker is not moved. */
  private static step_aside(world: BrawlWorld, enemy: BrawlEnemy, other: BrawlEnemy, way: int): void {
    const from_y = enemy.y;
    const overlap_px = Math.min(BrawlFoes.SPACING_Y_PX - Math.abs(from_y - other.y), BrawlFoes.SEPARATION_SPEED);
    if (overlap_px <= 0.0 || enemy.is_attacking()) return;
    world.terrain.slide(enemy, 0.0, way * overlap_px);
    // An enemy that the kerb or a prop has stopped steps along the street instead.
    if (enemy.y === from_y)
      world.terrain.slide_within(world, enemy, (enemy.x === other.x ? way : other.side_of(enemy)) * overlap_px, 0.0);
  }
}
