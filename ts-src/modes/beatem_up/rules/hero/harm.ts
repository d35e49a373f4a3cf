import * as BrawlHero from '../../content/hero';
import { ThreatSpec } from '../../content/specs';
import { Status, STATUSES } from '../../content/statuses';
import { BrawlGrab } from './grab';
import { BrawlPlayer } from './player';
import { BrawlTeam } from './team';
import { BrawlWorld } from '../world';

/** What a threat does to Hoppy once it has caught him. Every threat costs one HP. */
export class BrawlHarm {
  static deal(world: BrawlWorld, player: BrawlPlayer, threat: ThreatSpec, from_x: float, warning_id: int): void {
    if (BrawlHarm.absorb(world, player)) {
      player.safe_ticks = BrawlHero.BLOCK_SAFE_TICKS;
      player.block_ticks = BrawlHero.BLOCK_TICKS;
      return;
    }
    player.hp -= 1;
    if (from_x !== player.x) player.facing = from_x > player.x ? 1 : -1;
    world.events.hurt(player.seat, player.hp, threat.name, warning_id);
    player.score.count_hurt(world, player);
    player.combo.reset();
    BrawlGrab.release(world, player);
    if (player.hp <= 0) player.hp = world.variant.hearts_after_knockout(world);
    if (player.hp <= 0) {
      BrawlTeam.fall(world, player);
      return;
    }
    player.enter(BrawlPlayer.State.HURT);
    player.safe_ticks = BrawlHero.HURT_SAFE_TICKS;
    world.stop_for(BrawlHero.HURT_STOP_TICKS);
    if (threat.status !== undefined) player.statuses.apply(world, player, threat.status);
  }

  /** The Approval Shield goes first, since it would expire anyway. */
  private static absorb(world: BrawlWorld, player: BrawlPlayer): boolean {
    if (player.statuses.has(Status.SHIELD)) {
      player.statuses.end(Status.SHIELD);
      world.events.cue('block', player, STATUSES[Status.SHIELD].name);
      return true;
    }
    if (!player.gear.is_guarding()) return false;
    world.events.cue('block', player, player.gear.weapon_name());
    player.gear.wear(world, player);
    return true;
  }
}
