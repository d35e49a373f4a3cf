import { Buttons } from '../../../../core/buttons';
import * as BrawlHero from '../../content/hero';
import { BrawlMoves } from '../../content/moves';
import { BrawlActions } from './actions';
import { BrawlEnemy } from '../foes/enemy';
import { BrawlPlayer } from './player';
import { BrawlStrike } from './strike';
import { BrawlWorld } from '../world';

/** Grabbing and throwing an enemy that is stunned, or that only a throw can hurt. */
export class BrawlGrab {
  static candidate(world: BrawlWorld, player: BrawlPlayer): BrawlEnemy | null {
    for (const enemy of world.crowd.enemies) {
      if (Math.abs(enemy.x - player.x) > BrawlHero.GRAB_REACH_PX) continue;
      if (Math.abs(enemy.y - player.y) <= BrawlMoves.SHARED[0].lane_px && BrawlGrab.can_be_grabbed(enemy)) return enemy;
    }
    return null;
  }

  static start(world: BrawlWorld, player: BrawlPlayer): boolean {
    const enemy = BrawlGrab.candidate(world, player);
    if (enemy === null) return false;
    player.facing = player.side_of(enemy);
    player.held_id = enemy.id;
    player.controls.clear_presses();
    player.enter(BrawlPlayer.State.GRAB);
    world.threats.cancel_owned_by(enemy.id);
    enemy.enter(BrawlEnemy.State.GRABBED);
    enemy.z = 0.0;
    BrawlGrab.carry(world, player);
    world.events.cue('grab', enemy);
    return true;
  }

  /** Hoppy can turn while he holds an enemy, and so throw it either way. */
  static step(world: BrawlWorld, player: BrawlPlayer): void {
    BrawlActions.turn(player);
    BrawlGrab.carry(world, player);
    const is_pressed = player.controls.take(Buttons.ATTACK) || player.controls.take(Buttons.PICKUP);
    if (is_pressed || player.state_ticks >= BrawlHero.GRAB_TICKS) player.attack.start(world, player, BrawlMoves.THROW);
  }

  static throw_held(world: BrawlWorld, player: BrawlPlayer): void {
    const enemy = world.crowd.enemy_with_id(player.held_id);
    player.held_id = 0;
    if (enemy === null) return;
    BrawlStrike.land(world, player, enemy, BrawlMoves.SHARED[BrawlMoves.THROW], player.facing);
    enemy.tumble.thrower_seat = player.seat;
  }

  static release(world: BrawlWorld, player: BrawlPlayer): void {
    const enemy = world.crowd.enemy_with_id(player.held_id);
    player.held_id = 0;
    if (enemy !== null) enemy.enter(BrawlEnemy.State.STAGGERED);
  }

  private static can_be_grabbed(enemy: BrawlEnemy): boolean {
    if (enemy.state === BrawlEnemy.State.STUNNED) return enemy.z < BrawlMoves.HEIGHT_REACH_PX;
    return enemy.is_standing() && enemy.state !== BrawlEnemy.State.STRIKING && enemy.needs_throw();
  }

  private static carry(world: BrawlWorld, player: BrawlPlayer): void {
    const enemy = world.crowd.enemy_with_id(player.held_id);
    if (enemy === null) return;
    enemy.place(world.encounter.within(player.x + player.facing * BrawlHero.GRAB_HOLD_PX), player.y);
    enemy.facing = -player.facing;
  }
}
