import * as BrawlFoes from '../modes/beatem_up/content/foes';
import { BrawlEnemy } from '../modes/beatem_up/rules/foes/enemy';
import { BrawlTestCampaigns } from './brawl_support/campaigns';
import { BrawlSuite } from './brawl_support/suite';

/** Heroes vs. Villains' weapons and a sample of its traits, in Godot. `tests/brawl/heroes.test.ts` has the other rules. */
export class HeroesLogic extends BrawlSuite {
  before_each(): void {
    this.route = 'heroes_vs_villains';
  }

  test_each_weapon_lands_its_durability_in_blows_and_leaves_the_unarmed_combo(): void {
    for (const weapon of BrawlTestCampaigns.of('heroes_vs_villains').weapons) {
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
}
