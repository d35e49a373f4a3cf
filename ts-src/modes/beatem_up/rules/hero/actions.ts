import { Buttons } from '../../../../core/buttons';
import * as BrawlHero from '../../content/hero';
import { BrawlMoves } from '../../content/moves';
import { BrawlGrab } from './grab';
import { BrawlPlayer } from './player';
import { BrawlWorld } from '../world';

/** Which action a press starts in each of Hoppy's states, in order of priority. */
export class BrawlActions {
  static start(world: BrawlWorld, player: BrawlPlayer): void {
    if (player.state === BrawlPlayer.State.ATTACK) BrawlActions.cancel_swing(world, player);
    else if (player.state === BrawlPlayer.State.GRAB) BrawlGrab.step(world, player);
    else if (player.state === BrawlPlayer.State.FREE || player.state === BrawlPlayer.State.DASH)
      BrawlActions.act(world, player);
    player.controls.end_tick(player.state === BrawlPlayer.State.ATTACK || player.state === BrawlPlayer.State.PICKUP);
  }

  /** Never called during a swing, so a hit area cannot flip. */
  static turn(player: BrawlPlayer): void {
    const way = player.controls.take_facing();
    if (way !== 0) player.facing = way * player.statuses.steering();
  }

  private static act(world: BrawlWorld, player: BrawlPlayer): void {
    if (player.state === BrawlPlayer.State.FREE) BrawlActions.turn(player);
    if (!player.is_grounded()) {
      // When Hoppy is too low for a kick to connect, the press waits and becomes a jab on landing.
      const has_time = player.speed_z > 0.0 || player.z >= BrawlHero.LOWEST_KICK_PX;
      if (has_time && player.controls.take(Buttons.ATTACK)) player.attack.start(world, player, BrawlMoves.JUMP_KICK);
      return;
    }
    if (BrawlActions.dodge_or_special(world, player) || BrawlActions.jump(world, player)) return;
    if (player.controls.dash_x !== 0) BrawlActions.dash(world, player);
    if (player.controls.take(Buttons.PICKUP) && BrawlActions.interact(world, player)) return;
    if (player.controls.take(Buttons.ATTACK)) BrawlActions.swing(world, player);
  }

  /** A roll or the special cancels a combo step at any time, and a jump does after the contact tick. */
  private static cancel_swing(world: BrawlWorld, player: BrawlPlayer): void {
    if (player.attack.move.step === 0 || BrawlActions.dodge_or_special(world, player)) return;
    if (player.state_ticks > BrawlMoves.contact_tick(player.attack.move)) BrawlActions.jump(world, player);
  }

  private static dodge_or_special(world: BrawlWorld, player: BrawlPlayer): boolean {
    if (player.controls.take(Buttons.SPECIAL) && player.meter >= BrawlHero.METER_FULL) {
      player.meter = 0;
      player.attack.start(world, player, BrawlMoves.SPECIAL);
      return true;
    }
    if (!player.controls.take(Buttons.DODGE)) return false;
    player.heading_x = player.controls.axis_x() * player.statuses.steering();
    player.heading_y = player.controls.axis_y() * player.statuses.steering();
    if (player.heading_x === 0 && player.heading_y === 0) player.heading_x = player.facing;
    if (player.heading_x !== 0) player.facing = player.heading_x;
    player.enter(BrawlPlayer.State.DODGE);
    player.controls.clear_presses();
    world.events.cue('dodge', player);
    return true;
  }

  private static jump(world: BrawlWorld, player: BrawlPlayer): boolean {
    if (!player.controls.take(Buttons.JUMP)) return false;
    player.is_leaping = player.state === BrawlPlayer.State.DASH;
    player.enter(BrawlPlayer.State.FREE);
    player.speed_z = BrawlHero.JUMP_SPEED;
    world.events.cue('jump', player);
    return true;
  }

  private static dash(world: BrawlWorld, player: BrawlPlayer): void {
    player.facing = player.controls.dash_x * player.statuses.steering();
    player.enter(BrawlPlayer.State.DASH);
    world.events.cue('dash', player);
  }

  private static swing(world: BrawlWorld, player: BrawlPlayer): void {
    const is_dashing = player.state === BrawlPlayer.State.DASH;
    const row = is_dashing
      ? BrawlMoves.DASH_ATTACK
      : world.campaign.combo_move(player.gear.weapon, player.combo.advance());
    player.attack.start(world, player, row);
  }

  /** One button: grab a stunned enemy, else pick a weapon up, else throw the one in hand. */
  private static interact(world: BrawlWorld, player: BrawlPlayer): boolean {
    if (BrawlGrab.start(world, player)) return true;
    const weapon = world.loot.weapon_near(player);
    if (weapon !== null) {
      world.loot.equip(world, player, weapon);
      player.combo.reset();
      player.enter(BrawlPlayer.State.PICKUP);
      return true;
    }
    // A buffered press was meant for something else, so it does not throw the weapon.
    if (!player.gear.is_armed() || !player.controls.is_fresh(Buttons.PICKUP)) return false;
    player.attack.start(world, player, BrawlMoves.WEAPON_THROW);
    return true;
  }
}
