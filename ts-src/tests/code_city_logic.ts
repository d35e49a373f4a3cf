import { Status } from '../modes/beatem_up/content/statuses';
import { BrawlEnemy } from '../modes/beatem_up/rules/foes/enemy';
import { BrawlPlayer } from '../modes/beatem_up/rules/hero/player';
import { BrawlCombatCases } from './brawl_support/combat_cases';

/** Code City's rules as Godot runs them: Hoppy's blows (inherited), then enemies, items, bosses, pause and retry. */
export class CodeCityLogic extends BrawlCombatCases {
  test_the_first_hit_on_a_linter_breaks_its_armor_and_removes_one_hp(): void {
    const run = this.scene_arena();
    const linter = run.still('linter_enforcer');
    const full_hp = linter.hp;
    run.arm('debug_stick');
    const sprite = run.game.stage.cast.actor_with_id(linter.id)!.sprite;
    this.equal(sprite.sprite_frames!, run.game.art.sheet('linter_enforcer'), 'its sheet before');
    run.swing();
    this.equal([linter.hp, linter.is_armored], [full_hp - 1, false], 'its HP and armor');
    this.equal(sprite.sprite_frames!, run.game.art.sheet('linter_enforcer_bare'), 'its sheet after');
    run.swing();
    this.equal(run.values_of('hit', 'damage'), [1, 2], 'the damage');
  }

  test_a_soldier_splits_once_and_its_copies_hold_the_gate(): void {
    const run = this.arena('3-1');
    run.still('merge_conflict_soldier');
    run.drop_waves();
    run.swing(3);
    this.equal([run.world.crowd.living_count(), run.count('gate')], [2, 0], 'the living and the gates opened');
    run.fight_until(() => run.world.encounter.is_gate_open);
    this.equal([run.count('split'), run.count('spawn'), run.count('defeat')], [1, 3, 3], 'splits, spawns and defeats');
  }

  test_a_zombie_holds_the_gate_while_down_rises_once_and_then_stays_down(): void {
    const run = this.arena('3-1');
    const zombie = run.still('stale_branch_zombie');
    run.drop_waves();
    run.swing(3);
    this.equal(zombie.hp, 0, 'its HP after a combo');
    run.until_event('revive');
    this.check(zombie.hp > 0 && !run.world.encounter.is_gate_open, 'it rises behind a shut gate');
    run.fight_until(() => run.world.encounter.is_gate_open);
    run.hold(300);
    this.equal([zombie.hp, run.count('revive'), run.count('defeat')], [0, 1, 1], 'its HP, revivals and defeats');
  }

  test_the_gate_opens_for_the_last_enemy_alone_and_leads_to_the_next_encounter(): void {
    const run = this.arena();
    run.still('cli_gremlin');
    const last = run.still('cli_gremlin', 540.0, 110.0);
    run.prop('crate', 'token', -300.0);
    run.drop_waves();
    run.swing(3);
    run.hold(400, 'right');
    this.check(run.hero.x < run.world.encounter.right(), 'the shut gate stops him');
    this.equal([run.count('defeat'), run.count('gate')], [1, 0], 'defeats and gates, with one enemy left');
    run.fight_until(() => last.hp === 0);
    run.until_event('encounter', 'right');
    this.equal([run.count('gate'), run.values_of('encounter', 'number')], [1, [2]], 'gates and encounters');
    this.check(!run.world.encounter.is_gate_open, 'the next gate is shut');
  }

  test_a_weapon_needs_the_pickup_button_and_coffee_only_a_touch(): void {
    const run = this.arena();
    run.hero.hp = 1;
    run.item('debug_stick');
    run.item('coffee', 120.0);
    run.hold(30);
    this.equal([run.hero.gear.weapon_name(), run.hero.hp], ['', 1], 'standing on the weapon');
    run.tap('pickup');
    run.hold(60, 'right');
    this.equal([run.hero.gear.weapon_name(), run.hero.hp], ['debug_stick', 2], 'after a press and a walk');
    for (const _cup of range(2)) run.collect('coffee');
    this.equal([run.hero.hp, run.world.loot.pickups.length], [3, 0], 'his HP and the pickups after two more coffees');
  }

  test_a_broken_prop_releases_what_it_holds(): void {
    const run = this.arena();
    const kiosk = run.prop('kiosk', 'git_branch');
    run.swing(2);
    this.equal([kiosk.hp, run.world.loot.pickups.length], [0, 1], 'its HP and the pickups');
    this.equal(run.world.loot.name_of(run.world, run.world.loot.pickups[0].kind), 'git_branch', 'the drop');
  }

  test_the_approval_shield_absorbs_one_hit(): void {
    const run = this.arena();
    run.collect('approval_shield');
    run.take_a_hit();
    this.equal(run.hero.hp, 3, 'his HP after one');
    run.take_a_hit();
    this.equal(run.hero.hp, 2, 'his HP after two');
  }

  test_confused_reverses_slow_slows_speed_hastens_and_strength_down_weakens(): void {
    const plain_px = this.walk_with('token');
    this.equal(this.walk_with('confused'), -plain_px, 'a confused walk');
    this.check(this.walk_with('slow') < 0.8 * plain_px, 'Slow slows him');
    this.check(this.walk_with('speed') > 1.2 * plain_px, 'the boost hastens him');
    const run = this.arena();
    run.dummy();
    run.collect('strength_down');
    run.swing(3);
    this.equal(run.values_of('hit', 'damage'), [1, 1, 1], 'a weakened combo');
  }

  test_statuses_expire_one_by_one_and_a_second_pickup_refreshes_only_its_own(): void {
    const alone = this.arena();
    alone.collect('confused');
    const confused_ticks = alone.until(() => !alone.hero.statuses.has(Status.CONFUSED));
    const run = this.arena();
    run.collect('confused');
    run.collect('strength_down');
    run.hold(100);
    const weak_ticks = run.hero.statuses.ticks_left[Status.STRENGTH_DOWN];
    run.collect('confused');
    const refreshed_ticks = run.until(() => !run.hero.statuses.has(Status.CONFUSED));
    this.equal(refreshed_ticks, confused_ticks, 'the refreshed status');
    const rest_ticks = run.until(() => !run.hero.statuses.has(Status.STRENGTH_DOWN));
    this.equal(1 + refreshed_ticks + rest_ticks, weak_ticks, 'the other status');
  }

  test_each_hazard_warns_for_400_ms_or_more_before_it_can_hurt(): void {
    const seen: string[] = [];
    for (const start of ['1-2', '2-3', '3-1', '3-2']) {
      const run = this.arena(start);
      run.prop('server_rack', 'token', -60.0, 30.0);
      run.hero.hp = 99;
      run.hold(700);
      const names = run.values_of('warning', 'name');
      for (const name of names) {
        if (seen.includes(name as string)) continue;
        seen.push(name as string);
        const warned_tick = run.values_of('warning', 'tick')[names.indexOf(name)] as int;
        const fired_tick = run.values_of('fire', 'tick')[run.values_of('fire', 'name').indexOf(name)] as int;
        this.check(fired_tick - warned_tick >= 24, `${name as string} warns`);
      }
      // A trap is laid beside him, so it is the one hazard that spares him standing still.
      this.equal(run.count('hurt') > 0, start !== '3-1', `whether ${start} hurts him`);
      for (const tick of run.values_of('hurt', 'tick')) {
        this.check((tick as int) >= (run.values_of('fire', 'tick')[0] as int), 'no early harm');
      }
    }
    seen.sort();
    this.equal(seen, ['commit_lane', 'detached_head', 'injection_bomb', 'scanner_column', 'server_breach'], 'hazards');
  }

  test_a_jump_is_a_height_above_the_lane_and_up_changes_the_lane(): void {
    const run = this.arena();
    run.tap('jump');
    run.hold(15);
    this.check(run.hero.z > 50.0 && run.hero.y === 120.0, 'he is high over the same lane');
    run.finish();
    run.hold(15, 'up');
    this.check(run.hero.z === 0.0 && run.hero.y < 100.0, 'he is on the ground in another lane');
  }

  test_a_jump_or_a_sidestep_avoids_a_shot_and_a_swipe_that_standing_does_not(): void {
    for (const name of ['syntax_error_sprite', 'cli_gremlin']) {
      const left_hp: int[] = [];
      for (const answer of ['', 'jump', 'down']) {
        const run = this.arena();
        const enemy = run.enemy(name, 150.0);
        run.until(() => enemy.state === BrawlEnemy.State.WINDING_UP);
        run.hold(name === 'cli_gremlin' ? 16 : 46);
        run.hold(45, answer);
        left_hp.push(run.hero.hp);
      }
      this.equal(left_hp, [2, 3, 3], `his HP against ${name}: standing, jumping, sidestepping`);
    }
  }

  test_only_a_finisher_or_a_weapon_hurts_the_core_and_only_while_it_is_open(): void {
    const open = this.arena('3-3');
    const boss = open.idle_boss('expose');
    this.equal(boss.hp, 24, 'its full HP');
    open.swing(2);
    this.equal(boss.hp, 24, 'after a jab and a swing');
    open.swing();
    open.arm('debug_stick');
    open.swing();
    this.equal(open.values_of('hit', 'move'), ['spin_kick', 'debug_stick'], 'what landed');
    const closed = this.arena('3-3');
    closed.idle_boss('rest');
    closed.swing(3);
    closed.arm('debug_stick');
    closed.swing();
    this.equal(closed.count('hit'), 0, 'the hits on a closed core');
  }

  test_a_finisher_reaches_the_open_core_from_180_px_ahead_and_90_px_aside(): void {
    const hits: int[] = [];
    for (const place of [Vector2(180, 90), Vector2(181, 0), Vector2(100, -91), Vector2(-100, 0)]) {
      const run = this.arena('3-3');
      const boss = run.idle_boss('expose');
      boss.place(run.hero.x + place.x, run.hero.y + place.y);
      run.swing(3);
      hits.push(run.count('hit'));
    }
    this.equal(hits, [1, 0, 0, 0], 'the hits at the corner, too far, too far aside and behind');
  }

  test_the_boss_changes_phase_at_half_and_at_a_quarter_of_its_hp(): void {
    const run = this.scene_arena('3-3');
    const boss = run.idle_boss('expose');
    const overlay = run.game.boss_overlay;
    const shown: string[] = [];
    for (const hp of [14, 13, 8, 7]) {
      boss.hp = hp;
      run.arm('linter_staff');
      run.swing();
      run.until(() => boss.pause_ticks === 0);
      shown.push(`${boss.hp} ${boss.phase().title} ${overlay.divide.visible} ${overlay.distortion.visible}`);
    }
    const expected = [
      '13 Conflict Spawner false false',
      '12 Split Screen true false',
      '7 Split Screen true false',
      '6 Merge Chaos false true',
    ];
    this.equal(shown, expected, 'its HP and phase, the divide and the distortion');
  }

  test_the_last_hit_starts_the_force_merge_which_resolves_the_core_for_1000_points(): void {
    const run = this.scene_arena('3-3');
    const boss = run.idle_boss('expose');
    boss.phase_index = 2;
    boss.hp = 1;
    run.swing(3);
    const points = run.world.total_score();
    this.equal(run.phase(), 'force_merge', 'the phase');
    run.until(() => run.hero.z > 100.0, 'left');
    this.equal(run.hero_pose(), 'hoppy force_merge', 'his pose in the air');
    run.until_event('merge', 'attack');
    this.equal([run.hero.z, run.boss_view().sprite.clip], [0.0, 'resolved'], 'his height and its pose at the slam');
    run.until_phase('celebration');
    this.equal(run.world.total_score() - points, 1000, 'the bonus');
  }

  async test_pause_and_losing_focus_freeze_combat_effects_and_music(): Promise<void> {
    const run = this.scene_arena();
    run.dummy();
    run.enemy('syntax_error_sprite', -250.0);
    run.until_event('shot');
    run.until_event('hit', 'attack');
    run.hold(1);
    this.check(run.game.stage.effects.live.length > 0 && run.ears.is_sounding(), 'sparks fly and music plays');
    await this.check_pause_freezes(run);
    run.finish();
    this.check(run.ears.is_sounding(), 'the music goes on');
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
    this.check(this.paused && !run.ears.is_sounding(), 'losing focus pauses');
    run.hands.flick_pad(JoyButton.JOY_BUTTON_START);
    this.check(!this.paused, 'Start resumes');
  }

  test_a_retry_starts_the_stage_afresh_with_the_score_that_it_was_entered_with(): void {
    const run = this.scene_in('exit');
    run.until_phase('combat');
    const entry_points = run.world.total_score();
    const props = run.world.terrain.props.length;
    run.drop_waves();
    run.until_event('encounter', 'right');
    run.arm('git_branch');
    run.collect('token');
    run.collect('slow');
    run.item('coffee', 200.0);
    run.fall();
    this.check(entry_points >= 500 && run.world.total_score() > entry_points, 'he scored in both districts');
    run.until_phase('game_over');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    run.until_phase('combat');
    const stage = run.game.stage;
    this.equal([run.world.encounter.district_index, run.world.encounter.room_index], [1, 0], 'the place');
    this.equal([run.world.total_score(), run.hero.hp, run.hero.gear.weapon_name()], [entry_points, 3, ''], 'Hoppy');
    this.equal([run.hero.state, run.hero.statuses.speed_share()], [BrawlPlayer.State.FREE, 1.0], 'his state and pace');
    this.equal([run.world.terrain.props.length, run.world.loot.pickups.length], [props, 0], 'props and pickups');
    this.equal([stage.cast.enemies.views, stage.shots.views, stage.warnings.views], [[], [], []], 'what is drawn');
  }

  test_each_district_and_the_final_boss_has_its_own_looping_music(): void {
    const tracks: string[] = [];
    for (const start of ['1-1', '2-1', '3-1', '3-3']) {
      const run = this.scene_arena(start);
      run.hold(60);
      tracks.push(run.ears.track());
      this.check(run.ears.is_looping(), `the music loops in ${start}`);
      const shared = load(`res://Assets/Audio/Beat'em Up/${run.ears.track()}.ogg`) as AudioStream;
      this.equal(shared.get('loop'), false, 'whether the imported track loops');
    }
    const districts = ['code_city_cli_ide_district', 'code_city_security_sector', 'code_city_git_hq'];
    this.equal(tracks.slice(0, 3), districts, "the districts' tracks");
    this.equal(tracks[3], 'code_city_grand_merge_conflict', "the boss's track");
  }

  /** How far 20 ticks of walking right take him, after collecting this. */
  private walk_with(item: string): float {
    const run = this.arena();
    run.collect(item);
    run.hold(20, 'right');
    return run.hero.x - 600.0;
  }
}
