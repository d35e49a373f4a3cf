import { Tape } from '../../../../core/tape';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { AllySpec } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlWorld } from '../world';

/** A friend who walks in, tosses Hoppy a gift and leaves. Nothing can hit it. */
export class BrawlAlly extends BrawlBody {
  /** Its row in the campaign's allies. */
  row: int = 0;
  state: BrawlAlly.State = BrawlAlly.State.AWAY;
  state_ticks: int = 0;

  call_in(world: BrawlWorld, spec: AllySpec): void {
    const hero = world.leader();
    this.id = world.new_id();
    this.row = world.campaign.allies.indexOf(spec);
    // The ally comes from the side with more street, so that there is room for the gift.
    this.facing = hero.x > world.camera.centre() ? 1 : -1;
    this.place(world.camera.edge(-this.facing, -BrawlCatalog.OFF_SCREEN_PX), hero.y);
    this.enter(BrawlAlly.State.ARRIVING);
    world.events.cue('ally', this, spec.name);
  }

  dismiss(): void {
    this.enter(BrawlAlly.State.AWAY);
  }

  step(world: BrawlWorld): void {
    this.state_ticks += 1;
    switch (this.state) {
      case BrawlAlly.State.ARRIVING:
        this.x += this.facing * BrawlFoes.ALLY_SPEED;
        if (this.has_arrived(world)) this.enter(BrawlAlly.State.OFFERING);
        return;
      case BrawlAlly.State.OFFERING:
        if (this.state_ticks >= BrawlFoes.ALLY_OFFER_TICKS) this.give(world);
        return;
      case BrawlAlly.State.GIVING:
        if (this.state_ticks < BrawlFoes.ALLY_GIVE_TICKS) return;
        this.facing = -this.facing;
        this.enter(BrawlAlly.State.LEAVING);
        return;
      case BrawlAlly.State.LEAVING:
        this.x += this.facing * BrawlFoes.ALLY_SPEED;
        if (!world.camera.shows(this.x, -BrawlCatalog.OFF_SCREEN_PX)) this.dismiss();
        return;
    }
  }

  sync(tape: Tape): void {
    super.sync(tape);
    this.row = tape.whole(this.row);
    this.state = tape.whole(this.state);
    this.state_ticks = tape.whole(this.state_ticks);
  }

  private enter(state: BrawlAlly.State): void {
    this.state = state;
    this.state_ticks = 0;
  }

  private has_arrived(world: BrawlWorld): boolean {
    const to_hero_px = (world.nearest_player(this).x - this.x) * this.facing;
    const past_edge_px = (this.x - world.camera.edge(-this.facing, 0.0)) * this.facing;
    return to_hero_px <= BrawlFoes.ALLY_GAP_PX && past_edge_px >= BrawlCatalog.OFF_SCREEN_PX;
  }

  private give(world: BrawlWorld): void {
    const spec = world.campaign.allies[this.row];
    world.loot.toss(world, spec.gift, this, this.facing);
    world.events.cue('gift', this, spec.name);
    this.enter(BrawlAlly.State.GIVING);
  }
}

export namespace BrawlAlly {
  export enum State {
    AWAY,
    ARRIVING,
    OFFERING,
    GIVING,
    LEAVING,
  }
}
