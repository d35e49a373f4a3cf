import { Tape } from '../../../../core/tape';

/** What Survival's upgrades have added to Hoppy, for the rest of the run. */
export class BrawlPerks {
  extra_pace: float = 0.0;
  extra_meter_per_hit: int = 0;
  extra_finisher_damage: int = 0;

  sync(tape: Tape): void {
    this.extra_pace = tape.real(this.extra_pace);
    this.extra_meter_per_hit = tape.whole(this.extra_meter_per_hit);
    this.extra_finisher_damage = tape.whole(this.extra_finisher_damage);
  }
}
