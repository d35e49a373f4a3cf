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
    let next: BrawlEnemy | null = null;
    for (const enemy of world.crowd.enemies) {
      if (enemy.state === BrawlEnemy.State.CLOSING_IN || enemy.is_attacking()) free_turns -= 1;
      if (enemy.state !== BrawlEnemy.State.WAITING || enemy.rest_ticks > 0 || !world.camera.shows(enemy.x, 0.0))
        continue;
      if (next === null || enemy.rest_ticks < next.rest_ticks) next = enemy;
    }
    if (next === null || free_turns <= 0) return;
    next.side = world.nearest_player(next).side_of(next);
    next.enter(BrawlEnemy.State.CLOSING_IN);
  }

  /** Sends one waiting enemy to Hoppy's other side when its own is crowded. A flanker goes sooner. */
  static surround(world: BrawlWorld): void {
    let imbalance: int = 0;
    for (const enemy of world.crowd.enemies) {
      if (enemy.hp > 0) imbalance += enemy.side;
    }
    for (const enemy of world.crowd.enemies) {
      if (enemy.state !== BrawlEnemy.State.WAITING || imbalance * enemy.side <= BrawlFoes.SIDE_IMBALANCE) continue;
      if (imbalance * enemy.side <= BrawlFoes.SIDE_IMBALANCE + 1 && !enemy.flanks()) continue;
      const room_px = Math.abs(world.camera.edge(-enemy.side, 0.0) - world.nearest_player(enemy).x);
      if (room_px < 2.0 * BrawlFoes.SIDE_SPACE_PX) continue;
      enemy.side = -enemy.side;
      return;
    }
  }

  static keep_apart(world: BrawlWorld): void {
    for (const first of world.crowd.enemies) {
      for (const second of world.crowd.enemies) {
        if (second.id >= first.id) break;
        if (!first.is_near(second, BrawlFoes.SPACING_X_PX, BrawlFoes.SPACING_Y_PX)) continue;
        if (BrawlCrowdAi.is_solid(first) && BrawlCrowdAi.is_solid(second)) BrawlCrowdAi.separate(world, first, second);
      }
    }
  }

  private static is_solid(enemy: BrawlEnemy): boolean {
    return enemy.is_standing() || enemy.state === BrawlEnemy.State.RISING;
  }

  /** Enemies separate across the lanes, so that they can still pass each other. An attacker is not moved. */
  private static separate(world: BrawlWorld, first: BrawlEnemy, second: BrawlEnemy): void {
    const is_first_below = first.y === second.y ? first.y < BrawlCatalog.DEPTH_PX * 0.5 : first.y > second.y;
    const way: int = is_first_below ? 1 : -1;
    BrawlCrowdAi.step_aside(world, first, second, way);
    BrawlCrowdAi.step_aside(world, second, first, -way);
  }

  private static step_aside(world: BrawlWorld, enemy: BrawlEnemy, other: BrawlEnemy, way: int): void {
    const overlap_px = Math.min(BrawlFoes.SPACING_Y_PX - Math.abs(enemy.y - other.y), BrawlFoes.SEPARATION_SPEED);
    if (enemy.is_attacking() || overlap_px <= 0.0) return;
    const from_y = enemy.y;
    world.terrain.slide_within(world, enemy, 0.0, way * overlap_px);
    // An enemy that the kerb or a prop has stopped steps along the street instead.
    if (enemy.y === from_y)
      world.terrain.slide_within(world, enemy, (enemy.x === other.x ? way : other.side_of(enemy)) * overlap_px, 0.0);
  }
}
