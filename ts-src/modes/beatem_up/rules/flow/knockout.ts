import * as BrawlCatalog from '../../content/catalog';
import { BrawlArc } from '../arc';
import { BrawlPlayer } from '../hero/player';
import { BrawlWorld } from '../world';

/** The slow-motion fall after Hoppy loses his last HP. Nothing else moves during it. */
export class BrawlKnockout {
  static play(world: BrawlWorld, clock: int): void {
    for (const player of world.players) {
      if (player.state === BrawlPlayer.State.FALLEN) player.hold(BrawlPlayer.State.FALLEN);
      else if (clock <= BrawlCatalog.KNOCKOUT_THROW_TICKS) BrawlKnockout.throw_back(world, player, clock);
      else player.hold(BrawlPlayer.State.DEFEATED);
    }
  }

  private static throw_back(world: BrawlWorld, player: BrawlPlayer, clock: int): void {
    const ticks = BrawlCatalog.KNOCKOUT_THROW_TICKS;
    const peak = BrawlCatalog.KNOCKOUT_HEIGHT_PX;
    // If Hoppy was hit in the air, that height also falls to zero.
    const start_z = player.z - BrawlArc.height(clock - 1, ticks, peak);
    player.hold(BrawlPlayer.State.KNOCKED_OUT);
    player.z = BrawlArc.arrive(start_z, 0.0, ticks - clock + 1) + BrawlArc.height(clock, ticks, peak);
    const thrown_x = player.x - (player.facing * BrawlCatalog.KNOCKOUT_THROW_PX) / ticks;
    player.x = world.camera.within(thrown_x, BrawlCatalog.WALL_MARGIN_PX);
    if (clock === ticks) world.events.cue('land', player, 'knockout');
  }
}
