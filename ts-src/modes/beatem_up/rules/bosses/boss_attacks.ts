import { range } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BossAttack } from '../../content/specs';
import { BrawlBossBase } from './boss_base';
import { BrawlBossMoves } from './boss_moves';
import { BrawlWarning } from '../foes/warning';
import { BrawlWorld } from '../world';

/** The attacks of a boss's routine. Each marks the ground, poses the boss in time with the warning, and then pauses. */
export class BrawlBossAttacks {
  static play(world: BrawlWorld, boss: BrawlBossBase, step: BossAttack): boolean {
    if (boss.clock === 1 && !BrawlBossAttacks.begin(world, boss, step)) return false;
    const warning = world.threats.owned_by(boss.id);
    if (warning === null) {
      if (boss.struck_tick === 0) boss.struck_tick = boss.clock;
      return boss.clock - boss.struck_tick >= step.ticks;
    }
    // A boss that scrolls off screen during its wind-up cancels the attack, and starts this step again.
    const is_unseen = warning.clock < warning.release_tick() && !world.camera.shows(boss.x, 0.0);
    if (is_unseen) boss.pause(world, 0, BrawlBossBase.Pose.IDLE);
    else if (step.move === 'leap') BrawlBossAttacks.leap(world, boss, warning);
    else if (step.move === 'dash') BrawlBossAttacks.dash(boss, warning);
    else boss.set_pose(step.move === 'shelter' ? BrawlBossBase.Pose.SHELTER : BrawlBossBase.Pose.CAST);
    return false;
  }

  /** Lobs at Hoppy several times, so that he has to keep moving. The lobs have no owner, so nothing cancels them. */
  static bombard(world: BrawlWorld, boss: BrawlBossBase, step: BossAttack): boolean {
    boss.set_pose(BrawlBossBase.Pose.CAST);
    const lob = Math.trunc(boss.clock / BrawlFoes.BOMBARD_GAP_TICKS);
    const is_due = boss.clock % BrawlFoes.BOMBARD_GAP_TICKS === 1 && lob < BrawlFoes.BOMBARD_LOBS;
    if (is_due && world.camera.shows(boss.x, 0.0)) {
      const target = world.player_in_turn(lob);
      boss.facing = boss.side_of(target);
      const warning = BrawlBossAttacks.mark(world, boss, step, target.x, target.y);
      if (warning !== null) warning.owner_id = 0;
    }
    return boss.clock >= step.ticks;
  }

  /** False while the boss is still walking into view. */
  private static begin(world: BrawlWorld, boss: BrawlBossBase, step: BossAttack): boolean {
    if (!world.camera.shows(boss.x, BrawlFoes.IN_VIEW_PX)) {
      BrawlBossMoves.walk(world, boss, world.camera.centre(), boss.y, BrawlFoes.BOSS_LINE_UP_SPEED);
      boss.clock = 0;
      return false;
    }
    const target = world.nearest_player(boss);
    boss.facing = boss.side_of(target);
    if (step.move === 'leap') BrawlBossAttacks.mark(world, boss, step, target.x, target.y);
    else if (step.move === 'dash') BrawlBossAttacks.mark(world, boss, step, boss.x, boss.y);
    else if (step.move === 'shelter') BrawlBossAttacks.mark_flanks(world, boss, step);
    else BrawlBossAttacks.mark_lanes(world, boss, step, target.y);
    return true;
  }

  private static mark(
    world: BrawlWorld,
    boss: BrawlBossBase,
    step: BossAttack,
    at_x: float,
    at_y: float,
  ): BrawlWarning | null {
    const warning = world.threats.warn(world, step.threat, at_x, at_y, boss.facing, boss.wind_up_share);
    if (warning === null) return null;
    warning.owner_id = boss.id;
    warning.from_x = boss.x;
    warning.from_y = boss.y;
    warning.limit_sweep(Math.abs(world.encounter.within(boss.x + boss.facing * world.encounter.width()) - boss.x));
    boss.goal_x = at_x;
    boss.goal_y = at_y;
    return warning;
  }

  /** Marks the street on both sides of the boss, which leaves a safe spot at its feet. */
  private static mark_flanks(world: BrawlWorld, boss: BrawlBossBase, step: BossAttack): void {
    const offset_px: float = BrawlFoes.SHELTER_PX + step.threat.half_width_px;
    for (const side of [-1, 1])
      BrawlBossAttacks.mark(world, boss, step, boss.x + side * offset_px, BrawlCatalog.DEPTH_PX * 0.5);
  }

  /** A volley takes every other lane, Hoppy's among them. A storm takes all but one, at most two from his. */
  private static mark_lanes(world: BrawlWorld, boss: BrawlBossBase, step: BossAttack, hero_y: float): void {
    const lanes = BrawlFoes.BOSS_LANES;
    const lane_px = BrawlCatalog.DEPTH_PX / lanes;
    const hero_lane = Math.min(Math.floor(hero_y / lane_px), lanes - 1);
    const safe_lane = hero_lane + world.dice.roll(1, 2) * (2 * hero_lane < lanes - 1 ? 1 : -1);
    for (const lane of range(lanes)) {
      const is_safe: boolean = step.move === 'storm' ? lane === safe_lane : (lane + hero_lane) % 2 === 1;
      if (!is_safe) BrawlBossAttacks.mark(world, boss, step, boss.x, (lane + 0.5) * lane_px);
    }
  }

  /** The boss leaps to the marked spot wherever Hoppy goes, and lands on the tick that the warning fires. */
  private static leap(world: BrawlWorld, boss: BrawlBossBase, warning: BrawlWarning): void {
    // Warnings step after bosses, so the mark is one tick behind.
    const flight_tick = warning.clock + 1 - warning.release_tick();
    const flight_ticks: int = warning.spec.flight_ticks;
    if (flight_tick <= 0) boss.set_pose(BrawlBossBase.Pose.WIND_UP);
    else if (flight_tick <= flight_ticks)
      BrawlBossMoves.fly(boss, flight_tick, flight_ticks, BrawlFoes.BOSS_LEAP_HEIGHT_PX);
    if (flight_tick !== flight_ticks) return;
    boss.set_pose(BrawlBossBase.Pose.LANDED);
    world.events.cue('boss_land', boss, boss.spec.name);
  }

  private static dash(boss: BrawlBossBase, warning: BrawlWarning): void {
    boss.set_pose(warning.is_live() ? BrawlBossBase.Pose.DASH : BrawlBossBase.Pose.DASH_WIND_UP);
    boss.x = warning.live_x();
  }
}
