import { clampf } from '../../../../core/math';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlCoop from '../../content/coop';
import * as BrawlFoes from '../../content/foes';
import { BrawlArc } from '../arc';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** Hoppy's automatic walk from a defeated district boss into the next district. Props do not stop him. */
export class BrawlStageWalk {
  static hop(world: BrawlWorld, clock: int): void {
    world.crowd.step_idle_boss();
    for (const player of world.players) {
      const hop_tick = clock - BrawlCatalog.HOP_START_TICK;
      if (hop_tick < 0) player.z = BrawlArc.arrive(player.z, 0.0, -hop_tick);
      else player.z = BrawlArc.height(hop_tick, BrawlCatalog.HOP_TICKS, BrawlCatalog.HOP_HEIGHT_PX);
      player.state_ticks = clock;
      BrawlStageWalk.step_clear(world, player, -hop_tick);
    }
  }

  /** Hoppy's speed is chosen so that he is off the screen before it is black. */
  static run_off(world: BrawlWorld, clock: int): void {
    const goal = world.camera.right() + BrawlCatalog.OFF_SCREEN_PX + BrawlCatalog.ROOM_ENTRY_PX;
    for (const player of world.players) BrawlStageWalk.run(player, goal, BrawlCatalog.RUN_OFF_TICKS - clock + 1);
  }

  static run_in(world: BrawlWorld, clock: int): void {
    for (const player of world.players) {
      BrawlStageWalk.run(player, BrawlStageWalk.entry_x(world, player), BrawlCatalog.ENTRY_TICKS - clock + 1);
    }
  }

  static entry_x(world: BrawlWorld, player: BrawlPlayer): float {
    return world.encounter.left() + BrawlCatalog.ROOM_ENTRY_PX - player.seat * 2.0 * BrawlCoop.ABREAST_PX;
  }

  /** A boss that has fallen on Hoppy would hide his pose, so he steps out in front. */
  private static step_clear(world: BrawlWorld, player: BrawlPlayer, ticks_left: int): void {
    const boss = world.crowd.boss;
    if (boss === null || ticks_left <= 0 || Math.abs(boss.x - player.x) > BrawlCatalog.FORCE_MERGE_GAP_PX) return;
    const front_y = clampf(boss.y + BrawlFoes.SPACING_Y_PX, player.y, BrawlCatalog.DEPTH_PX);
    player.y = BrawlArc.arrive(player.y, front_y, ticks_left);
  }

  private static run(player: BrawlPlayer, goal_x: float, ticks_left: int): void {
    player.hold(BrawlPlayer.State.AUTO_RUN);
    player.facing = 1;
    player.x = BrawlArc.arrive(player.x, goal_x, ticks_left);
  }
}
