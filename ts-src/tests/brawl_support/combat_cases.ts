import { BrawlSuite } from './suite';

/** The cases of `code_city_logic` that are about Hoppy's own blows and weapons. */
export class BrawlCombatCases extends BrawlSuite {
  test_three_attacks_chain_jab_swing_and_spinning_kick(): void {
    const run = this.arena();
    run.dummy();
    run.swing(4);
    this.equal(run.values_of('swing', 'step'), [1, 2, 3, 1], 'the steps');
    this.equal(run.values_of('hit', 'move').slice(0, 3), ['jab', 'swing', 'spin_kick'], 'the blows');
  }

  test_presses_during_a_swing_buffer_one_next_step(): void {
    const run = this.arena();
    for (const _press of range(5)) run.tap('attack');
    run.hold(120);
    this.equal(run.values_of('swing', 'step'), [1, 2], 'the steps');
  }

  test_a_gap_of_more_than_0_48_seconds_resets_the_chain(): void {
    for (const gap_ticks of [28, 29]) {
      const run = this.arena();
      run.swing();
      run.hold(gap_ticks - 1);
      run.swing();
      this.equal(run.values_of('swing', 'step'), [1, gap_ticks === 28 ? 2 : 1], `the steps, ${gap_ticks} ticks apart`);
    }
  }

  test_he_keeps_his_facing_through_a_swing_and_turns_for_the_buffered_one(): void {
    const run = this.arena();
    const ahead = run.dummy(70.0);
    const behind = run.dummy(-70.0);
    run.tap('attack');
    run.tap('left');
    run.tap('attack');
    this.equal(run.hero.facing, 1, 'his facing in mid-swing');
    run.hold(80);
    this.equal(run.values_of('swing', 'facing'), [1, -1], 'the facings');
    this.equal(run.values_of('hit', 'target'), [ahead.id, behind.id], 'the targets');
  }

  test_he_turns_between_swings_and_keeps_the_chain(): void {
    const run = this.arena();
    run.swing();
    run.tap('left');
    run.swing();
    this.equal([run.values_of('swing', 'facing'), run.values_of('swing', 'step')[1]], [[1, -1], 2], 'facings and step');
  }

  test_a_swing_hits_each_enemy_once_and_only_within_its_reach_and_lanes(): void {
    const run = this.arena();
    run.swing(2);
    const corner = run.dummy(110.0, 46.0);
    const other_corner = run.dummy(40.0, -46.0);
    run.dummy(111.0, -5.0);
    run.dummy(40.0, 47.0);
    run.dummy(-60.0);
    run.swing();
    this.equal(run.values_of('hit', 'target'), [corner.id, other_corner.id], 'whom the finisher hit');
  }

  test_each_weapon_breaks_after_its_durability_and_leaves_the_unarmed_combo(): void {
    const blows: int[] = [];
    for (const weapon of ['debug_stick', 'linter_staff', 'api_key_whip', 'git_branch', 'refactor_hammer']) {
      const run = this.arena();
      run.arm(weapon);
      for (const _swing of range(10)) {
        run.world.crowd.clear();
        run.dummy();
        run.swing();
      }
      blows.push(run.values_of('hit', 'move').count(weapon));
      this.equal([run.count('hit'), run.values_of('swing', 'weapon').back()], [10, ''], `fighting on after ${weapon}`);
    }
    this.equal(blows, [5, 8, 6, 4, 3], 'the blows of the stick, staff, whip, branch and hammer');
  }

  test_a_miss_costs_no_charge_and_a_sweep_through_three_lanes_costs_one(): void {
    const run = this.arena();
    run.arm('linter_staff');
    run.swing();
    this.equal(run.hero.gear.charges, 8, 'the charges after a miss');
    for (const down of [-80.0, 0.0, 80.0]) run.dummy(70.0, down);
    run.swing();
    this.equal([run.count('hit'), run.hero.gear.charges], [3, 7], 'the hits and the charges');
  }

  test_the_stick_deals_two_the_whip_reaches_far_and_the_branch_knocks_back(): void {
    const thrown_px: float[] = [];
    for (const weapon of ['debug_stick', 'api_key_whip', 'git_branch']) {
      const run = this.arena();
      run.arm(weapon);
      const near = run.dummy(70.0, -20.0);
      const far = run.dummy(180.0, 20.0);
      run.swing();
      thrown_px.push(near.x - 670.0);
      this.equal(far.hp < 99, weapon === 'api_key_whip', `whether ${weapon} reaches 180 px`);
      if (weapon === 'debug_stick') this.equal(near.hp, 97, 'the HP left of 99');
    }
    this.check(thrown_px[2] > 100.0 && thrown_px[0] < 20.0, 'the branch throws an enemy that the stick nudges');
  }

  test_the_hammer_deals_four_to_the_first_enemy_in_order_and_to_a_prop_only_without_one(): void {
    const run = this.arena();
    run.arm('refactor_hammer');
    const first = run.dummy(110.0, 30.0);
    run.dummy(40.0, -30.0);
    const crate = run.prop('crate', 'token', 100.0, -30.0);
    run.swing();
    this.equal([run.values_of('hit', 'target'), first.hp], [[first.id], 95], 'its target, and the HP left of 99');
    this.check(crate.hp > 0, 'the crate stands');
    run.world.crowd.clear();
    run.swing();
    this.equal(crate.hp, 0, 'the crate, with no enemy near');
  }

  test_the_firewall_shield_absorbs_three_hits_and_keeps_the_unarmed_combo(): void {
    const run = this.arena();
    run.arm('firewall_shield');
    run.dummy();
    run.swing(3);
    this.equal(run.values_of('hit', 'move'), ['jab', 'swing', 'spin_kick'], 'the blows');
    const left_hp: int[] = [];
    for (const _hit of range(4)) {
      run.take_a_hit();
      left_hp.push(run.hero.hp);
    }
    this.equal([left_hp, run.hero.gear.weapon_name()], [[3, 3, 3, 2], ''], 'his HP after each hit, and his weapon');
  }
}
