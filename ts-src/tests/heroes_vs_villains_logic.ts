import * as BrawlFoes from '../modes/beatem_up/content/foes';
import { HeroesVsVillains } from '../modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains';
import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlEnemy } from '../modes/beatem_up/rules/foes/enemy';
import { BrawlSuite } from './brawl_support/suite';

/** What Heroes vs. Villains asks of a player that Code City does not, on the rules as Godot runs them. */
export class HeroesLogic extends BrawlSuite {
  before_each(): void {
    this.route = 'heroes_vs_villains';
  }

  test_each_weapon_lands_its_durability_in_blows_and_leaves_the_unarmed_combo(): void {
    for (const weapon of new HeroesVsVillains().weapons) {
      const run = this.arena();
      run.arm(weapon.name);
      for (const _swing of range(weapon.durability + 1)) {
        run.world.crowd.clear();
        run.dummy();
        run.swing();
      }
      const blows: int = weapon.is_guard ? 0 : weapon.durability;
      this.equal(run.values_of('hit', 'move').count(weapon.name), blows, `the blows of ${weapon.name}`);
      this.equal(
        [run.count('hit'), run.hero.gear.is_armed()],
        [weapon.durability + 1, weapon.is_guard],
        'the hits, and whether it is left',
      );
    }
  }

  test_the_door_man_blocks_every_blow_until_he_is_thrown(): void {
    const run = this.arena();
    const bouncer = run.still('door_man', 50.0);
    run.swing(3);
    this.equal([run.count('hit'), run.values_of('deflect', 'name')], [0, ['guard', 'guard', 'guard']], 'the combo');
    run.tap('pickup');
    run.hold(10);
    run.tap('pickup');
    run.finish();
    this.equal([run.count('grab'), bouncer.is_armored], [1, false], 'the grabs, and whether he has his door');
  }

  test_the_pigeon_is_out_of_reach_of_a_combo_but_not_of_a_jump_kick(): void {
    const run = this.arena();
    run.still('stool_pigeon', 60.0);
    run.swing(3);
    this.equal(run.count('hit'), 0, 'the hits from the ground');
    run.hold(10, 'jump');
    run.swing();
    this.equal(run.values_of('hit', 'move'), ['jump_kick'], 'the hits from the air');
  }

  test_the_doctor_undoes_a_wound_unless_he_is_hit_in_mid_cast(): void {
    for (const is_stopped of [false, true]) {
      const run = this.arena();
      const patient = run.still('pickpocket', -200.0);
      patient.hp = 1;
      run.still('quack_doctor');
      run.until_event('heal_cast');
      if (is_stopped) run.tap('attack');
      run.hold(BrawlFoes.HEAL_TICKS + 2);
      this.equal(patient.hp, is_stopped ? 1 : patient.spec.hp, "the patient's HP");
    }
  }

  test_a_blow_shakes_loose_what_the_pickpocket_took(): void {
    const run = this.arena();
    run.item('baguette', 70.0);
    const thief = run.still('pickpocket', 70.0);
    run.until_event('steal');
    this.equal(run.world.loot.pickups.length, 0, 'the pickups after the theft');
    run.swing();
    this.equal([run.world.loot.pickups.length, thief.stolen_kind], [1, -1], 'the pickups, and what he still has');
  }

  test_the_copycat_parries_from_the_front(): void {
    const run = this.arena();
    run.still('copycat');
    run.hold(2);
    run.swing();
    this.equal([run.count('hit'), run.values_of('deflect', 'name')], [0, ['parry']], 'the hits and the parries');
  }

  test_a_beaten_firework_goes_off_once_more(): void {
    const run = this.arena();
    const rocket = run.still('short_fuse');
    rocket.hp = 1;
    run.swing();
    run.until(() => rocket.state === BrawlEnemy.State.PRIMED);
    run.hero.place(rocket.x - 20.0, rocket.y);
    run.until_event('fire');
    this.equal(run.values_of('hurt', 'by'), ['firework'], 'what hurt him');
  }

  test_the_moose_drags_him_in_as_it_winds_up(): void {
    const run = this.arena();
    run.enemy('magnet_moose', 220.0);
    run.until_event('warning');
    const from_x = run.hero.x;
    run.hold(20);
    this.check(run.hero.x > from_x + 15.0, 'he has slid toward it');
  }

  test_the_wind_carries_a_jump_on_the_train_alone(): void {
    const drifts: float[] = [];
    for (const start of ['1-1', '2-1']) {
      const run = this.arena(start);
      const from_x = run.hero.x;
      run.tap('jump');
      run.finish();
      drifts.push(signf(run.hero.x - from_x));
    }
    this.equal(drifts, [0.0, -1.0], 'the drift in the street, and on the train');
  }

  test_a_signal_arm_catches_every_lane_and_is_cleared_by_a_jump(): void {
    const hurts: int[] = [];
    for (const lane of [0.0, 240.0, 120.0]) {
      const run = this.arena();
      run.stand(600.0, lane);
      const arm = run.threat('signal_arm', -300.0, 120.0 - lane);
      run.until(() => run.hero.x - arm.live_x() < 14.0 * arm.sweep_speed());
      run.hold(40, lane === 120.0 ? 'jump' : '');
      hurts.push(run.count('hurt'));
    }
    this.equal(hurts, [1, 1, 0], 'the hurts at each kerb, and in a jump');
  }

  test_piggy_banks_is_hurt_only_from_behind(): void {
    const run = this.arena('1-3');
    const hog = run.idle_boss('rest');
    hog.facing = -1;
    run.swing();
    this.equal([run.count('hit'), run.values_of('deflect', 'name')], [0, ['shield']], 'a blow at his front');
    hog.facing = 1;
    run.swing();
    this.equal(run.count('hit'), 1, 'the hits, after one at his back');
  }

  test_the_downpour_spares_only_the_ground_by_the_baron(): void {
    const hurts: int[] = [];
    for (const gap_px of [100.0, 200.0]) {
      const run = this.arena('3-3');
      const baron = run.boss_attacking('shelter', 'downpour', gap_px);
      run.until(() => baron.pose === BrawlBossBase.Pose.SHELTER);
      run.until_event('fire');
      hurts.push(run.count('hurt'));
    }
    this.equal(hurts, [0, 1], 'the hurts under the umbrella, and beside it');
  }
}
