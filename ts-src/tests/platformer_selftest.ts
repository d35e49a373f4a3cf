import { Buttons } from '../core/buttons';
import { PlatformerCourse } from '../modes/platformer/rules/course';
import { PlatformerThing } from '../modes/platformer/rules/thing';
import { PlatformerWorld } from '../modes/platformer/rules/world';
import { PlatformerSound } from '../modes/platformer/view/sound';
import { SoundBank } from '../shell/audio/sound_bank';
import { ModeRun } from './mode_support/run';
import { ModeSelftest } from './mode_support/selftest';

/** The rules in Godot, on the levels that the game ships. A case puts Hoppy somewhere, and then only presses buttons. */
export class _PlatformerSelftest extends ModeSelftest {
  private static readonly LONGEST_TICKS: int = 3000;

  route(): string {
    return 'platformer';
  }

  test_every_sound_that_an_event_names_is_baked(): void {
    const bank = SoundBank.of(PlatformerSound.FOLDER);
    for (const sound of Object.keys(PlatformerSound.PRIORITIES))
      this.check(bank.named(sound) !== null, `${sound} exists`);
  }

  test_he_runs_and_jumps_twice(): void {
    const run = this.rules();
    const hero = this.course_of(run).hero;
    run.hold(30, Buttons.RIGHT);
    this.equal([hero.speed_x, hero.y], [6.0, 576.0], 'the speed and the height');
    run.hold(21, Buttons.JUMP);
    this.near(576.0 - hero.y, 160.0, 4.0, 'the top of a jump');
    run.hold(1);
    run.hold(18, Buttons.JUMP);
    this.near(576.0 - hero.y, 280.0, 6.0, 'the top of a double jump');
    run.hold(40);
    this.check(hero.is_grounded, 'he has landed');
  }

  test_a_coin_is_10_and_a_gem_50(): void {
    const run = this.rules();
    this.until(run, 'coin', Buttons.RIGHT);
    this.equal(run.simulation.total_score(), 10, 'the score after a coin');
    this.put_by(run, 'gem', 0.0, -100.0);
    this.until(run, 'gem', 0);
    this.equal(run.simulation.total_score(), 60, 'the score after a gem');
  }

  test_a_stomp_ends_a_goblin_and_costs_nothing(): void {
    const run = this.rules();
    const goblin = this.put_by(run, 'goblin', 0.0, -90.0);
    this.until(run, 'stomp', 0);
    const course = this.course_of(run);
    this.check(course.hero.speed_y < 0.0 && course.touches.is_gone(goblin, course.clock), 'he bounces, and it is gone');
    this.equal(course.hearts, 3, 'the hearts');
  }

  test_a_side_hit_costs_one_heart_and_knocks_him_back(): void {
    const run = this.rules();
    this.put_by(run, 'goblin', -120.0, 0.0);
    this.until(run, 'hurt', Buttons.RIGHT);
    const course = this.course_of(run);
    this.check(course.hero.speed_x < 0.0, 'he flies back');
    run.hold(80, Buttons.RIGHT);
    this.equal([course.hearts, run.count('stomp')], [2, 0], 'the hearts and the stomps');
  }

  test_a_fall_returns_him_to_the_checkpoint_with_his_coins(): void {
    const run = this.rules();
    const course = this.course_of(run);
    this.until(run, 'coin', Buttons.RIGHT);
    const flag = this.put_by(run, 'checkpoint', -80.0, 0.0);
    this.until(run, 'checkpoint', Buttons.RIGHT);
    this.put_by(run, 'water', 0.0, -40.0);
    this.until(run, 'respawn', 0);
    this.equal([course.hero.x, course.hero.y], [flag.x, flag.y], 'his place');
    this.equal([(run.simulation as PlatformerWorld).lives, course.coins], [4, 1], 'the lives and the coins');
  }

  test_the_last_flag_wins(): void {
    const run = this.rules(1, '6');
    this.put_by(run, 'goal', -100.0, 0.0);
    this.until(run, 'goal', Buttons.RIGHT);
    run.hold(270);
    this.equal(run.simulation.result(), 'victory', 'the result');
  }

  test_the_fifth_fall_loses(): void {
    const run = this.rules();
    for (const _life of range(5)) {
      this.equal(run.simulation.result(), 'unfinished', 'the result with a life left');
      this.put_by(run, 'water', 0.0, -40.0);
      run.hold(90);
    }
    this.equal(run.simulation.result(), 'defeat', 'the result');
  }

  private course_of(run: ModeRun): PlatformerCourse {
    return (run.simulation as PlatformerWorld).course;
  }

  /** Puts Hoppy near the level's first thing of a kind, and returns that. */
  private put_by(run: ModeRun, kind: string, across: float, down: float): PlatformerThing {
    const course = this.course_of(run);
    const thing = course.level.things.filter((each: PlatformerThing): boolean => each.kind.name === kind)[0];
    course.hero.place(thing.x_at(course.clock) + across, thing.y_at(course.clock) + down);
    return thing;
  }

  private until(run: ModeRun, event_type: string, frame: int): void {
    while (run.count(event_type) === 0 && run.simulation.tick < _PlatformerSelftest.LONGEST_TICKS) run.step(frame);
    this.equal(run.count(event_type), 1, `the count of ${event_type}`);
  }
}
