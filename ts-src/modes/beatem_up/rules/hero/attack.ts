import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import { BrawlMoves } from '../../content/moves';
import { Move } from '../../content/specs';
import { BrawlGrab } from './grab';
import { BrawlPlayer } from './player';
import { BrawlStrike } from './strike';
import { BrawlWorld } from '../world';

/** The attack that Hoppy is making, or made last. Its clock is his `state_ticks`. */
export class BrawlAttack {
  /** A row of the campaign's moves. */
  row: int = 0;
  move: Move;
  /** The ids of all that this attack has reached, so that nothing is hit twice. */
  touched_ids: int[] = [];
  private campaign: BrawlCampaign;

  constructor(campaign: BrawlCampaign) {
    this.campaign = campaign;
    this.move = campaign.moves[0];
  }

  start(world: BrawlWorld, player: BrawlPlayer, row: int): void {
    this.row = row;
    this.move = this.campaign.moves[row];
    this.touched_ids.length = 0;
    player.enter(BrawlPlayer.State.ATTACK);
    if (this.move.step > 0) {
      world.events.swing(player.seat, this.move.step, player.gear.weapon_name(), player.facing);
      return;
    }
    player.combo.reset();
    world.events.cue('trick', player, this.move.name);
  }

  step(world: BrawlWorld, player: BrawlPlayer): void {
    const active_tick = player.state_ticks - BrawlMoves.contact_tick(this.move);
    if (active_tick < 0 || active_tick >= this.move.active_ticks) return;
    if (this.row === BrawlMoves.THROW) {
      BrawlGrab.throw_held(world, player);
    } else if (this.row === BrawlMoves.WEAPON_THROW) {
      world.loot.throw_weapon(world, player);
    } else if (BrawlStrike.sweep(world, player, player, this.move, this.touched_ids)) {
      if (this.move.weapon >= 0) player.gear.wear(world, player);
    } else if (this.move.step > 0 && this.touched_ids.length === 0) {
      world.events.cue('miss', player, this.move.name, this.move.step);
    }
  }

  sync(tape: Tape): void {
    this.row = tape.whole(this.row);
    this.move = this.campaign.moves[this.row];
    this.touched_ids = tape.wholes(this.touched_ids);
  }
}
