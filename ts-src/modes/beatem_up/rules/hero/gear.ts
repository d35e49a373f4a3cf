import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import { BrawlBody } from '../body';
import { BrawlWorld } from '../world';

/** The weapon that Hoppy holds, and its remaining charges. */
export class BrawlGear {
  /** A row of the campaign's weapons, or -1. */
  weapon: int = -1;
  charges: int = 0;
  private campaign: BrawlCampaign;

  constructor(campaign: BrawlCampaign) {
    this.campaign = campaign;
  }

  equip(weapon: int, charges: int): void {
    this.weapon = weapon;
    this.charges = charges;
  }

  empty(): void {
    this.equip(-1, 0);
  }

  is_armed(): boolean {
    return this.weapon >= 0;
  }

  is_guarding(): boolean {
    return this.is_armed() && this.campaign.weapons[this.weapon].is_guard;
  }

  weapon_name(): string {
    return this.is_armed() ? this.campaign.weapons[this.weapon].name : '';
  }

  wear(world: BrawlWorld, holder: BrawlBody): void {
    this.charges -= 1;
    if (this.charges > 0) return;
    world.events.cue('weapon_break', holder, this.weapon_name());
    this.empty();
  }

  sync(tape: Tape): void {
    this.weapon = tape.whole(this.weapon);
    this.charges = tape.whole(this.charges);
  }
}
