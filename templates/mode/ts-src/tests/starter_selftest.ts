import { Buttons } from '../core/buttons';
import { type Reflex } from '../core/reflexes';
import { StarterBot } from '../modes/starter/bot/bot';
import { StarterWorld } from '../modes/starter/rules/world';
import { ModeRun } from './mode_support/run';
import { ModeSelftest } from './mode_support/selftest';

export class _StarterSelftest extends ModeSelftest {
  route(): string {
    return 'starter';
  }

  test_a_prize_scores_10_on_the_ground_and_20_in_the_air(): void {
    const run = this.rules();
    this.drop_on_hero(run, false);
    this.equal(run.simulation.total_score(), 10, 'the score after one on the ground');
    run.hold(1, Buttons.JUMP);
    this.drop_on_hero(run, false);
    this.equal(run.simulation.total_score(), 30, 'the score after another in the air');
  }

  test_a_jump_pressed_just_before_landing_still_fires(): void {
    const run = this.rules();
    run.hold(1, Buttons.JUMP);
    run.hold(27);
    run.hold(1, Buttons.JUMP);
    this.equal(run.count('land'), 0, 'the landings before the second press');
    run.hold(5);
    this.equal(run.count('jump'), 2, 'the jumps');
  }

  test_a_hazard_costs_one_heart_and_the_third_ends_the_game(): void {
    const run = this.rules();
    for (const hearts of [2, 1, 0]) {
      this.check(!run.is_over(), 'the game goes on');
      this.drop_on_hero(run, true);
      this.drop_on_hero(run, true);
      this.equal((run.simulation as StarterWorld).hero.hearts, hearts, 'the hearts after two hazards in a row');
      run.hold(90);
    }
    this.equal(run.simulation.result(), 'defeat', 'the result');
  }

  test_the_fall_starts_gently_and_stops_quickening(): void {
    const world = this.rules().simulation as StarterWorld;
    const speeds: float[] = [];
    for (const tick of [0, 1800, 3600, 5400]) {
      world.tick = tick;
      speeds.push(world.fall_speed());
    }
    this.equal(speeds, [3.5, 6.25, 9.0, 9.0], 'the speeds');
  }

  test_flawless_play_catches_every_prize_and_is_never_hurt(): void {
    for (const run_seed of range(1, 11)) {
      const run = this.rules(run_seed);
      const world = run.simulation as StarterWorld;
      const reflex: Reflex = { reaction_ticks: 0, overlook_odds: 0.0 };
      run.play(new StarterBot(world, { reflex: reflex, chases_hazards: false }, run_seed), 5400);
      this.equal([run.count('miss'), run.count('hurt')], [0, 0], `the misses and hurts on seed ${run_seed}`);
      this.equal(world.result(), 'victory', `the result on seed ${run_seed}`);
    }
  }

  /** Puts a prize or a hazard just over the hero's head, and plays the tick on which it lands. */
  private drop_on_hero(run: ModeRun, is_hazard: boolean): void {
    const world = run.simulation as StarterWorld;
    const thing = world.shower.things[world.shower.things.length - 1];
    thing.is_falling = true;
    thing.is_hazard = is_hazard;
    thing.x = world.hero.x;
    thing.y = world.hero.y - 60.0;
    run.hold(1);
  }
}
