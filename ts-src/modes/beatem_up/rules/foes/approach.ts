import { clampf } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from './enemy';
import { BrawlEnemyAttack } from './enemy_attack';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/**
 * Where an enemy walks: to a waiting place around Hoppy or, when it has a turn, to where it can strike. This is the
 * rules' busiest code, so it makes few calls, and reads the street's limits once. Each tick makes a new one.
 */
export class BrawlApproach {
  /** The limits of `BrawlEncounter.within`. */
  left_wall_x: float;
  right_wall_x: float;
  private left_edge_x: float;
  private right_edge_x: float;
  /** Null in co-op, where each enemy goes for the nearest player. */
  private only_player: BrawlPlayer | null;

  /** No enemy's step moves the walls or the camera. */
  constructor(world: BrawlWorld) {
    this.left_wall_x = world.encounter.within(-Infinity);
    this.right_wall_x = world.encounter.within(Infinity);
    this.left_edge_x = world.camera.x;
    this.right_edge_x = world.camera.right();
    this.only_player = world.players.length === 1 ? world.players[0] : null;
  }

  step(world: BrawlWorld, enemy: BrawlEnemy): void {
    const target = this.only_player ?? world.nearest_player(enemy);
    const target_x = target.x;
    const ahead_px = target_x - enemy.x;
    if (ahead_px !== 0.0) enemy.facing = ahead_px > 0.0 ? 1 : -1;
    const edge_x = enemy.side < 0 ? this.left_edge_x : this.right_edge_x;
    if (Math.abs(edge_x - target_x) < BrawlFoes.SIDE_SPACE_PX) enemy.side = -enemy.side;
    if (enemy.state === BrawlEnemy.State.CLOSING_IN) {
      this.close_in(world, enemy, target);
      return;
    }
    for (const behaviour of enemy.traits) {
      if (behaviour.on_wait(world, enemy)) return;
    }

    // Those who wait on one side stand in the order of their arrival.
    const side = enemy.side;
    let place: int = 0;
    for (const other of world.crowd.enemies) {
      if (other === enemy) break;
      if (other.side === side && other.hp > 0) place += 1;
    }
    const goal_x: float = target_x + side * (enemy.spec.standoff_px + place * BrawlFoes.WAITING_ROW_PX);
    const lane = place % BrawlFoes.WAITING_LANES_PX.length;
    const lane_px = BrawlFoes.WAITING_LANES_PX[lane] * side;
    let goal_y = target.y + lane_px;
    // A lane beyond the kerb is mirrored, so that those who wait do not pile up along it.
    if (goal_y < 0.0 || goal_y > BrawlCatalog.DEPTH_PX) goal_y = target.y - 1.5 * lane_px;
    const is_backing_off = (goal_x - enemy.x) * enemy.facing < 0.0;
    this.walk(world, enemy, goal_x, goal_y, is_backing_off ? BrawlFoes.WAITING_PACE : 1.0);
  }

  /** One step toward a goal, round any prop. `pace` multiplies the row's speed. */
  walk(world: BrawlWorld, enemy: BrawlEnemy, goal_x: float, goal_y: float, pace: float): void {
    const speed: float = enemy.spec.speed * pace;
    const from_x = enemy.x;
    const from_y = enemy.y;
    const margin_px = BrawlCatalog.WALL_MARGIN_PX;
    let off_x = clampf(goal_x, this.left_edge_x + margin_px, this.right_edge_x - margin_px) - from_x;
    let off_y = clampf(goal_y, 0.0, BrawlCatalog.DEPTH_PX) - from_y;
    // A waiting enemy lets Hoppy drift a little before it follows, or it would shuffle at his every step.
    const is_resting = !enemy.is_walking && enemy.state === BrawlEnemy.State.WAITING;
    const slack_px = is_resting ? BrawlFoes.SPACING_Y_PX : speed;
    const is_walking = Math.abs(off_x) > slack_px || Math.abs(off_y) > slack_px;
    const is_open = world.terrain.is_open_around(from_x, from_y, speed);
    enemy.is_walking = is_walking;
    if (!is_walking) {
      if (!is_open) world.terrain.slide(enemy, 0.0, 0.0);
      return;
    }
    if (!is_open) {
      const detour = world.terrain.detour(enemy, off_x, off_y);
      off_x = detour.x;
      off_y = detour.y;
    }
    const step_x = clampf(off_x, -speed, speed);
    const step_y = clampf(off_y, -speed, speed) * BrawlFoes.LANE_PACE;
    if (is_open && from_x + step_x >= this.left_wall_x && from_x + step_x <= this.right_wall_x) {
      enemy.x = from_x + step_x;
      enemy.y = clampf(from_y + step_y, 0.0, BrawlCatalog.DEPTH_PX);
    } else {
      world.terrain.slide_within(world, enemy, step_x, step_y);
    }
  }

  private close_in(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): void {
    if (this.can_strike(world, enemy, target)) {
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
      this.walk(world, enemy, is_taken ? target.x : goal_x, target.y, 1.0);
    }
  }

  private can_strike(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer): boolean {
    const lane_px: float = enemy.spec.aim === 'lob' ? BrawlCatalog.DEPTH_PX : BrawlFoes.AIM_SLACK_PX;
    if (!enemy.is_near(target, enemy.spec.strike_px, lane_px)) return false;
    return (
      world.camera.shows(enemy.x, BrawlFoes.IN_VIEW_PX) && enemy.x >= this.left_wall_x && enemy.x <= this.right_wall_x
    );
  }
}
