import { lerpf, roundi } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { StarterTuning } from '../content/tuning';
import { StarterEvents } from './events';
import { StarterHero } from './hero';
import { StarterShower } from './shower';
import { StarterThing } from './thing';

/** A round: catch the prizes, keep clear of the hazards, and last until the time is up. */
export class StarterWorld extends Simulation {
  hero: StarterHero = new StarterHero();
  shower: StarterShower;
  most_hearts: int;
  score: int = 0;
  catches: int = 0;
  private events: StarterEvents = new StarterEvents();

  constructor(setup: RunSetup) {
    super();
    this.shower = new StarterShower(setup.run_seed);
    this.most_hearts = StarterTuning.HEARTS[setup.difficulty] + setup.extra_hearts;
    this.hero.hearts = this.most_hearts;
  }

  step(frames: int[]): void {
    if (this.result() !== 'unfinished') return;
    this.tick += 1;
    this.events.tick = this.tick;
    this.hero.step(frames[0], this.events);
    this.shower.step(this.fall_speed());
    for (const thing of this.shower.things) {
      if (thing.is_falling) this.meet(thing);
    }
  }

  fall_speed(): float {
    const share = Math.min(1.0, this.tick / StarterTuning.RAMP_TICKS);
    return lerpf(StarterTuning.START_FALL_SPEED, StarterTuning.MAX_FALL_SPEED, share);
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    if (this.hero.hearts <= 0) return 'defeat';
    return this.tick >= StarterTuning.ROUND_TICKS ? 'victory' : 'unfinished';
  }

  total_score(): int {
    return this.score;
  }

  rules_version(): int {
    return StarterTuning.RULES_VERSION;
  }

  positions(): int[] {
    return [roundi(this.hero.x), roundi(this.hero.y)];
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.score = tape.whole(this.score);
    this.catches = tape.whole(this.catches);
    this.hero.sync(tape);
    this.shower.sync(tape);
  }

  private meet(thing: StarterThing): void {
    if (thing.touches(this.hero.x, this.hero.y)) {
      thing.is_falling = false;
      if (thing.is_hazard) this.hurt(thing);
      else this.catch_prize(thing);
    } else if (thing.y >= StarterTuning.GROUND_Y) {
      thing.is_falling = false;
      if (!thing.is_hazard) this.miss_prize(thing);
    }
  }

  private catch_prize(prize: StarterThing): void {
    const points = this.hero.is_in_air() ? StarterTuning.AIR_PRIZE_POINTS : StarterTuning.PRIZE_POINTS;
    this.catches += 1;
    this.score += points;
    this.events.add('catch', prize.x, prize.y, points);
  }

  private miss_prize(prize: StarterThing): void {
    this.events.add('miss', prize.x, prize.y);
  }

  private hurt(hazard: StarterThing): void {
    if (this.hero.safe_ticks > 0) return;
    this.hero.hearts -= 1;
    this.hero.safe_ticks = StarterTuning.SAFE_TICKS;
    this.events.add('hurt', hazard.x, hazard.y, this.hero.hearts);
  }
}
