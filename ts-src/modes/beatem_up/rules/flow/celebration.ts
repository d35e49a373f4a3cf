import { move_toward } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlArc } from '../arc';
import { BrawlBossBase } from '../bosses/boss_base';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** The automatic Force Merge on the final boss, and the cheer that follows it. */
export class BrawlCelebration {
  static force_merge(world: BrawlWorld, clock: int): void {
    const boss = world.crowd.boss;
    if (boss === null) return;
    world.crowd.step_idle_boss();
    for (const player of world.players) BrawlCelebration.leap_at(world, player, boss, clock);
    if (clock !== BrawlCatalog.FORCE_MERGE_IMPACT_TICK) return;
    boss.set_pose(BrawlBossBase.Pose.RESOLVED);
    world.events.cue('merge', boss);
    world.seats[boss.attacker_seat].score.award(world, boss, boss.spec.bonus);
  }

  static cheer(world: BrawlWorld): void {
    world.crowd.step_idle_boss();
    for (const player of world.players) {
      player.hold(BrawlPlayer.State.CHEER);
      player.z = move_toward(player.z, 0.0, BrawlFoes.SINK_SPEED);
    }
  }

  private static leap_at(world: BrawlWorld, player: BrawlPlayer, boss: BrawlBossBase, clock: int): void {
    player.hold(BrawlPlayer.State.FORCE_MERGE);
    if (clock <= BrawlCatalog.FORCE_MERGE_LEAP_TICK) {
      const side = player.side_of(boss);
      const has_room = world.camera.shows(boss.x - side * BrawlCatalog.FORCE_MERGE_GAP_PX, BrawlCatalog.WALL_MARGIN_PX);
      player.facing = has_room ? side : -side;
      player.z = BrawlArc.arrive(player.z, 0.0, BrawlCatalog.FORCE_MERGE_LEAP_TICK - clock + 1);
      return;
    }
    const to_impact = BrawlCatalog.FORCE_MERGE_IMPACT_TICK - clock + 1;
    if (to_impact <= 0) return;
    // A partner lands a step further out and nearer, so that neither hides the other.
    const step_px = player.seat * BrawlFoes.SPACING_X_PX;
    const goal_x = boss.x - player.facing * (BrawlCatalog.FORCE_MERGE_GAP_PX + step_px);
    player.x = BrawlArc.arrive(player.x, goal_x, to_impact);
    player.y = BrawlArc.arrive(player.y, Math.min(boss.y + 1.0 + step_px, BrawlCatalog.DEPTH_PX), to_impact);
    if (clock > BrawlCatalog.FORCE_MERGE_DIVE_TICK) {
      player.z = BrawlArc.arrive(player.z, 0.0, to_impact);
      return;
    }
    // The first half of an arc: the dive starts from its peak.
    const rise_ticks = BrawlCatalog.FORCE_MERGE_DIVE_TICK - BrawlCatalog.FORCE_MERGE_LEAP_TICK;
    player.z = BrawlArc.height(
      clock - BrawlCatalog.FORCE_MERGE_LEAP_TICK,
      2 * rise_ticks,
      BrawlCatalog.FORCE_MERGE_HEIGHT_PX,
    );
  }
}
