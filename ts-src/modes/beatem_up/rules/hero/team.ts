import { Buttons } from '../../../../core/buttons';
import { clampf } from '../../../../core/math';
import * as BrawlCoop from '../../content/coop';
import * as BrawlHero from '../../content/hero';
import { BrawlGrab } from './grab';
import { BrawlPlayer } from './player';
import { BrawlWorld } from '../world';

/** Who is in the run: joining, leaving, falling and reviving. During a fight, at least one player is standing. */
export class BrawlTeam {
  /** A seat with no frame holds nothing. */
  static read(world: BrawlWorld, frames: int[]): void {
    for (const player of world.seats) {
      const frame: int = player.seat < frames.length ? frames[player.seat] : 0;
      if ((frame & Buttons.JOIN) !== 0) player.is_wanted = true;
      if ((frame & Buttons.LEAVE) !== 0) player.is_wanted = false;
      if (player.is_present) player.controls.read(frame & ~(Buttons.JOIN | Buttons.LEAVE | Buttons.RETRY));
    }
  }

  /** A join or a leave that was asked for in a cinematic waits for the cinematic's end. */
  static apply_joins_and_leaves(world: BrawlWorld): void {
    for (const player of world.seats) {
      if (player.is_wanted && !player.is_present) BrawlTeam.join(world, player);
    }
    for (const player of world.seats) {
      if (!player.is_wanted && player.is_present) BrawlTeam.leave(world, player);
    }
  }

  /** The other player, or null. */
  static partner(world: BrawlWorld, player: BrawlPlayer): BrawlPlayer | null {
    for (const other of world.players) {
      if (other !== player) return other;
    }
    return null;
  }

  /** The nearest place to `at_x` that keeps the player on one screen with a standing partner. */
  static tethered(world: BrawlWorld, player: BrawlPlayer, at_x: float): float {
    const partner = BrawlTeam.partner(world, player);
    if (partner === null || partner.hp <= 0) return at_x;
    return clampf(at_x, partner.x - BrawlCoop.TETHER_PX, partner.x + BrawlCoop.TETHER_PX);
  }

  /** Called when a player loses his last heart. If a partner is standing, he waits to be revived. */
  static fall(world: BrawlWorld, player: BrawlPlayer): void {
    if (world.leader().hp <= 0) {
      world.flow.player_fell(world);
      return;
    }
    player.enter(BrawlPlayer.State.FALLEN);
    player.statuses.clear();
    player.revive_ticks = 0;
    world.events.cue('fall', player);
  }

  /** One tick of a fallen player. Progress rises while a partner is near, and falls as fast when none is. */
  static step_revive(world: BrawlWorld, player: BrawlPlayer): void {
    const helper = world.leader();
    const is_helped =
      helper.is_grounded() && helper.is_near(player, BrawlCoop.REVIVE_REACH_PX, BrawlCoop.REVIVE_LANE_PX);
    player.revive_ticks = Math.max(0, player.revive_ticks + (is_helped ? 1 : -1));
    if (player.revive_ticks >= BrawlCoop.REVIVE_TICKS) BrawlTeam.rise(world, player);
  }

  /** Revives every fallen player, and moves any who is off screen or outside the room to the leader. */
  static raise_fallen(world: BrawlWorld): void {
    for (const player of world.players) {
      if (player.hp > 0) continue;
      if (!world.camera.shows(player.x, 0.0) || world.encounter.within(player.x) !== player.x)
        BrawlTeam.drop_beside_leader(world, player);
      BrawlTeam.rise(world, player);
    }
  }

  private static rise(world: BrawlWorld, player: BrawlPlayer): void {
    player.hp = 1;
    player.revive_ticks = 0;
    player.safe_ticks = BrawlHero.HURT_SAFE_TICKS;
    player.enter(BrawlPlayer.State.FREE);
    player.controls.clear_presses();
    world.events.cue('rise', player);
  }

  /** A player rejoins with the hearts that he left with, so leaving heals nothing. */
  private static join(world: BrawlWorld, player: BrawlPlayer): void {
    BrawlTeam.drop_beside_leader(world, player);
    player.is_present = true;
    player.safe_ticks = BrawlHero.HURT_SAFE_TICKS;
    player.enter(player.hp > 0 ? BrawlPlayer.State.FREE : BrawlPlayer.State.FALLEN);
    player.controls.clear_presses();
    world.list_players();
    world.events.cue('join', player);
  }

  /** The last player cannot leave. A player who leaves a fallen partner pays one heart to revive him. */
  private static leave(world: BrawlWorld, player: BrawlPlayer): void {
    const partner = BrawlTeam.partner(world, player);
    player.is_wanted = partner === null;
    if (partner === null) return;
    BrawlGrab.release(world, player);
    if (partner.hp <= 0) {
      BrawlTeam.raise_fallen(world);
      player.hp -= 1;
    }
    player.is_present = false;
    world.list_players();
    world.events.cue('leave', player);
  }

  private static drop_beside_leader(world: BrawlWorld, player: BrawlPlayer): void {
    const leader = world.leader();
    const at_x = leader.x + Math.sign(world.camera.centre() - leader.x) * BrawlCoop.REVIVE_REACH_PX;
    player.place(world.encounter.within(at_x), leader.y);
    player.z = BrawlCoop.DROP_IN_HEIGHT_PX;
    player.speed_z = 0.0;
    player.facing = leader.facing;
  }
}
