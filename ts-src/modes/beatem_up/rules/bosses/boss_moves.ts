import { clampf, move_toward, range } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BossStep } from '../../content/specs';
import { BrawlArc } from '../arc';
import { BrawlBossAttacks } from './boss_attacks';
import { BrawlBossBase } from './boss_base';
import { BrawlWorld } from '../world';

/** The steps that a boss's routine is made of. Each is called once a tick, and returns true when it is over. */
export class BrawlBossMoves {
  static play(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    switch (step.move) {
      case 'pursue':
        return BrawlBossMoves.pursue(world, boss, step);
      case 'hover':
        return BrawlBossMoves.hover(world, boss, step);
      case 'bombard':
        return BrawlBossAttacks.bombard(world, boss, step);
      case 'line_up':
        return BrawlBossMoves.line_up(world, boss, step);
      case 'flank':
        return BrawlBossMoves.flank(world, boss, step);
      case 'summon':
        return BrawlBossMoves.summon(world, boss, step);
      case 'expose':
        return BrawlBossMoves.expose(world, boss, step);
      case 'rest':
        boss.set_pose(BrawlBossBase.Pose.IDLE);
        return boss.clock >= step.ticks;
      default:
        return BrawlBossAttacks.play(world, boss, step);
    }
  }

  /** Summons only the adds that are missing, so their number is bounded. */
  static call_adds(world: BrawlWorld, boss: BrawlBossBase): void {
    for (const index of range(world.crowd.living_count(), boss.spec.adds.length)) {
      world.crowd.call_in(world, boss.spec.adds[index], index % 2 === 0 ? 1 : -1);
    }
    boss.summons += 1;
    world.events.cue('summon', boss, boss.spec.name);
  }

  static walk(world: BrawlWorld, boss: BrawlBossBase, goal_x: float, goal_y: float, speed: float): void {
    const next_x = move_toward(boss.x, world.encounter.within(goal_x), speed);
    const next_y = move_toward(boss.y, goal_y, speed * BrawlFoes.LANE_PACE);
    boss.set_pose(next_x === boss.x && next_y === boss.y ? BrawlBossBase.Pose.IDLE : BrawlBossBase.Pose.MOVE);
    boss.place(next_x, next_y);
    boss.facing = boss.side_of(world.nearest_player(boss));
  }

  private static pursue(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    const target = world.nearest_player(boss);
    const gap_px = Math.min(Math.abs(boss.x - target.x), BrawlFoes.BOSS_PURSUIT_GAP_PX);
    BrawlBossMoves.walk(world, boss, target.x + target.side_of(boss) * gap_px, target.y, boss.phase().speed);
    return boss.clock >= step.ticks;
  }

  private static hover(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    const pose_ticks: int = boss.pose === BrawlBossBase.Pose.HOVER ? boss.pose_ticks : 0;
    const is_over = BrawlBossMoves.pursue(world, boss, step);
    boss.pose = BrawlBossBase.Pose.HOVER;
    boss.pose_ticks = pose_ticks;
    boss.z = move_toward(boss.z, BrawlFoes.HOVER_PX, BrawlFoes.SINK_SPEED);
    return is_over;
  }

  /** Backs away in Hoppy's lane, to make room for a dash. */
  private static line_up(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    const target = world.nearest_player(boss);
    if (boss.clock === 1) boss.goal_x = BrawlBossMoves.far_side(world, target.x, target.side_of(boss));
    BrawlBossMoves.walk(world, boss, boss.goal_x, target.y, BrawlFoes.BOSS_LINE_UP_SPEED);
    return boss.clock >= step.ticks || (boss.x === boss.goal_x && boss.y === target.y);
  }

  /** Jumps over Hoppy without hurting him. */
  private static flank(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    const target = world.nearest_player(boss);
    if (boss.clock === 1) {
      boss.goal_x = BrawlBossMoves.far_side(world, target.x, boss.side_of(target));
      boss.goal_y = BrawlCatalog.DEPTH_PX * 0.5;
    }
    BrawlBossMoves.fly(boss, boss.clock, step.ticks, BrawlFoes.BOSS_FLANK_HEIGHT_PX);
    boss.facing = boss.side_of(target);
    if (boss.clock < step.ticks) return false;
    world.events.cue('boss_land', boss, boss.spec.name);
    return true;
  }

  /** One tick of a leap to the boss's goal. */
  static fly(boss: BrawlBossBase, tick: int, ticks: int, peak_px: float): void {
    boss.set_pose(BrawlBossBase.Pose.LEAP);
    boss.x = BrawlArc.arrive(boss.x, boss.goal_x, ticks - tick + 1);
    boss.y = BrawlArc.arrive(boss.y, boss.goal_y, ticks - tick + 1);
    boss.z = BrawlArc.height(tick, ticks, peak_px);
  }

  private static summon(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    boss.set_pose(BrawlBossBase.Pose.CAST);
    if (boss.clock < step.ticks) return false;
    BrawlBossMoves.call_adds(world, boss);
    return true;
  }

  /** Hoppy acts before the boss does, so the pose is dropped one tick late to give him all of the opening. */
  private static expose(world: BrawlWorld, boss: BrawlBossBase, step: BossStep): boolean {
    if (boss.clock === 1) world.events.cue('expose', boss, boss.spec.name, step.ticks);
    const is_over: boolean = boss.clock > step.ticks;
    boss.set_pose(is_over ? BrawlBossBase.Pose.IDLE : BrawlBossBase.Pose.EXPOSED);
    return is_over;
  }

  /** A spot far from Hoppy on the wanted side or, when he is near that wall, on the other. */
  private static far_side(world: BrawlWorld, hero_x: float, wanted: int): float {
    const inset_px = BrawlFoes.BOSS_INSET_PX;
    const wanted_x = clampf(
      hero_x + wanted * BrawlFoes.BOSS_STANDOFF_PX,
      world.encounter.left() + inset_px,
      world.encounter.right() - inset_px,
    );
    if ((wanted_x - hero_x) * wanted >= BrawlFoes.BOSS_PURSUIT_GAP_PX) return wanted_x;
    return hero_x - wanted * BrawlFoes.BOSS_STANDOFF_PX;
  }
}
