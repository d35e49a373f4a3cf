import { clampf } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from './enemy';
import { BrawlEnemyAttack } from './enemy_attack';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** Where an enemy walks: to a waiting place around Hoppy or, when it has a turn, to where it can strike. */
export class BrawlApproach {
  static step(world: BrawlWorld, enemy: BrawlEnemy): void {
    const target = world.nearest_player(enemy);
    enemy.facing = enemy.side_of(target);
    if (Math.abs(world.camera.edge(enemy.side, 0.0) - target.x) < BrawlFoes.SIDE_SPACE_PX) enemy.side = -enemy.side;
    if (enemy.state === BrawlEnemy.State.CLOSING_IN) BrawlApproach.close_in(world, enemy, target);
    else BrawlApproach.wait(world, enemy, target);
  }

  private static wait(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): void {
    for (const behaviour of enemy.traits) {
      if (behaviour.on_wait(world, enemy)) return;
    }
    const place = world.crowd.place_in_line(enemy);
    const goal_x: float = target.x + enemy.side * (enemy.spec.standoff_px + place * BrawlFoes.WAITING_ROW_PX);
    const lane_px = BrawlFoes.WAITING_LANES_PX[place % BrawlFoes.WAITING_LANES_PX.length] * enemy.side;
    // A lane beyond the kerb is mirrored, so that those who wait do not pile up along it.
    const is_on_street = target.y + lane_px >= 0.0 && target.y + lane_px <= BrawlCatalog.DEPTH_PX;
    const goal_y = target.y + (is_on_street ? lane_px : -1.5 * lane_px);
    const is_backing_off = (goal_x - enemy.x) * enemy.facing < 0.0;
    BrawlApproach.walk(world, enemy, goal_x, goal_y, is_backing_off ? BrawlFoes.WAITING_PACE : 1.0);
  }

  private static close_in(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): void {
    if (BrawlApproach.can_strike(world, enemy, target)) {
      enemy.is_walking = false;
      if (world.crowd.wind_up_delay_ticks === 0) BrawlEnemyAttack.wind_up(world, enemy, target);
    } else if (enemy.state_ticks >= BrawlFoes.TURN_TICKS) {
      enemy.rest_ticks = 0;
      enemy.enter(BrawlEnemy.State.WAITING);
    } else {
      // The goal is a little inside the enemy's range, so that Hoppy's small steps do not undo the approach.
      const goal_x: float = target.x + enemy.side * (enemy.spec.strike_px - BrawlFoes.AIM_SLACK_PX);
      // If a prop stands on the goal, the enemy walks to Hoppy himself, whose spot can always be reached.
      const is_taken =
        world.terrain.prop_at(world.camera.within(goal_x, BrawlCatalog.WALL_MARGIN_PX), target.y) !== null;
      BrawlApproach.walk(world, enemy, is_taken ? target.x : goal_x, target.y, 1.0);
    }
  }

  private static can_strike(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): boolean {
    if (!world.camera.shows(enemy.x, BrawlFoes.IN_VIEW_PX) || world.encounter.within(enemy.x) !== enemy.x) return false;
    const lane_px: float = enemy.spec.aim === 'lob' ? BrawlCatalog.DEPTH_PX : BrawlFoes.AIM_SLACK_PX;
    return enemy.is_near(target, enemy.spec.strike_px, lane_px);
  }

  /** One step toward a goal, round any prop. `pace` multiplies the row's speed. */
  static walk(world: BrawlWorld, enemy: BrawlEnemy, goal_x: float, goal_y: float, pace: float): void {
    const speed: float = enemy.spec.speed * pace;
    let off_x = world.camera.within(goal_x, BrawlCatalog.WALL_MARGIN_PX) - enemy.x;
    let off_y = clampf(goal_y, 0.0, BrawlCatalog.DEPTH_PX) - enemy.y;
    // A waiting enemy lets Hoppy drift a little before it follows, or it would shuffle at his every step.
    const is_resting = !enemy.is_walking && enemy.state === BrawlEnemy.State.WAITING;
    const slack_px = is_resting ? BrawlFoes.SPACING_Y_PX : speed;
    enemy.is_walking = Math.abs(off_x) > slack_px || Math.abs(off_y) > slack_px;
    const terrain = world.terrain;
    if (!enemy.is_walking) {
      terrain.slide(enemy, 0.0, 0.0);
      return;
    }
    if (!terrain.is_open_around(enemy)) {
      const detour = terrain.detour(enemy, off_x, off_y);
      off_x = detour.x;
      off_y = detour.y;
    }
    terrain.slide_within(
      world,
      enemy,
      clampf(off_x, -speed, speed),
      clampf(off_y, -speed, speed) * BrawlFoes.LANE_PACE,
    );
  }
}
