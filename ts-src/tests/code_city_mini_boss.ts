import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlArena } from './brawl_support/arena';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

/** The district bosses, from their call to the next district, and every boss's last hit. */
export class _CodeCityMiniBoss extends BrawlSuite {
  test_clearing_a_third_encounter_calls_its_boss_in_on_the_right_instead_of_opening_the_gate(): void {
    const called: string[] = [];
    for (const start of ['1-3', '2-3']) {
      const run = this.arena(start);
      run.still('cli_gremlin');
      run.drop_waves();
      run.swing(2);
      this.check(run.world.crowd.boss === null, 'no boss comes while an enemy stands');
      run.swing();
      const boss = run.world.crowd.boss!;
      called.push(`${boss.spec.title} ${boss.hp}`);
      this.check(boss.x > run.world.camera.centre() && boss.z > 0.0, 'it drops in on the right');
      run.idle_boss('rest', 300.0);
      run.hold(1200);
      this.equal([run.count('gate'), run.count('warning')], [0, 0], 'gates and hazards during the fight');
    }
    this.equal(called, ['STACK OVERFLOW 14', 'ZERO-DAY 18'], 'the bosses');
  }

  test_district_3_keeps_the_grand_merge_conflict(): void {
    const run = this.rules('3-3');
    run.hold(120);
    this.equal(
      [run.values_of('spawn', 'kind'), run.values_of('spawn', 'hp')],
      [['grand_merge_conflict'], [24]],
      'who came',
    );
  }

  test_every_hit_lands_and_every_fourth_makes_it_reel_for_0_6_seconds(): void {
    const run = this.arena('2-3');
    const boss = run.idle_boss('rest');
    for (const _round of range(2)) {
      run.swing(3);
      this.check(boss.pose !== BrawlBossBase.Pose.REEL, 'three hits do not stagger it');
      run.until_event('reel', 'attack');
      run.until(() => run.world.hit_stop_ticks === 0);
      const reel_ticks = run.until(() => boss.pose !== BrawlBossBase.Pose.REEL);
      this.equal(reel_ticks, 36, 'the ticks of the reel');
    }
    this.equal([run.count('hit'), run.count('reel')], [8, 2], 'hits and reels');
  }

  test_a_reel_drops_the_move_that_it_was_winding_up(): void {
    const run = this.arena('1-3');
    const boss = run.boss();
    (boss as unknown as RefCounted).set('hits_taken', 3);
    boss.place(run.hero.x + 70.0, run.hero.y);
    run.until(() => boss.pose === BrawlBossBase.Pose.WIND_UP);
    run.swing();
    this.equal([run.count('reel'), run.world.threats.warnings.length], [1, 0], 'reels and warnings');
    run.hold(70);
    this.equal([run.count('fire'), run.hero.hp], [0, 3], 'the blows that fell, and his HP');
  }

  test_a_slam_lands_on_the_marked_spot_as_it_fires_and_sends_a_shot_each_way(): void {
    for (const start of ['1-3', '2-3']) {
      const run = this.arena(start);
      run.hero.hp = 99;
      const boss = run.boss();
      run.until(() => boss.pose === BrawlBossBase.Pose.WIND_UP);
      const spot = [run.hero.x, run.hero.y, 0.0];
      run.until_event('fire', 'down');
      const shots = run.world.threats.shots;
      this.equal([boss.x, boss.y, boss.z], spot, 'where it is as the warning fires');
      this.equal([shots.length, shots[0].facing + shots[1].facing, shots[0].speed_y], [2, 0, 0.0], 'the shots');
    }
  }

  test_a_dash_lines_up_on_his_lane_behind_a_warning_and_crosses_the_room(): void {
    const run = this.arena('2-3');
    run.stand(600.0, 30.0);
    const boss = run.boss();
    run.until(() => boss.pose === BrawlBossBase.Pose.DASH_WIND_UP);
    const from_x = boss.x;
    this.equal([boss.y, run.world.threats.warnings[0].spec.shape], [30.0, 'lane'], 'its lane and its warning');
    run.until(() => boss.pose === BrawlBossBase.Pose.IDLE, 'down');
    this.check(from_x - boss.x > 600.0, 'it charged across');
    this.equal(run.hero.hp, 3, 'his HP after a sidestep');
  }

  test_below_half_hp_it_calls_two_adds_once(): void {
    for (const start of ['1-3', '2-3']) {
      const run = this.arena(start);
      const boss = run.idle_boss('rest');
      const add: string = start === '1-3' ? 'cli_gremlin' : 'dependency_bot';
      boss.hp = start === '1-3' ? 8 : 10;
      run.swing();
      this.equal(run.world.crowd.living_count(), 0, 'the adds at exactly half');
      run.swing();
      this.equal(run.values_of('spawn', 'kind').slice(1), [add, add], 'the adds below half');
      run.world.crowd.enemies.length = 0;
      run.swing(2);
      this.equal([run.count('hit'), run.count('spawn'), run.count('enrage')], [4, 3, 1], 'hits, spawns and enrages');
    }
  }

  test_below_half_hp_its_wind_ups_are_20_percent_shorter(): void {
    const run = this.arena('1-3');
    run.hero.hp = 99;
    const boss = run.boss();
    const calm_ticks = this.next_wind_up_ticks(run, boss);
    run.until(() => boss.pose === BrawlBossBase.Pose.IDLE && boss.routine_step().move === 'rest');
    boss.hp = 7;
    boss.place(run.hero.x + run.hero.facing * 70.0, run.hero.y);
    run.swing();
    run.world.crowd.enemies.length = 0;
    this.near(this.next_wind_up_ticks(run, boss), 0.8 * calm_ticks, 1.0, 'the enraged wind-up');
  }

  test_its_fall_clears_the_street_and_leads_hands_free_through_a_hop_to_the_next_district(): void {
    const run = this.scene_arena('1-3');
    run.idle_boss('rest').hp = 1;
    run.enemy('cli_gremlin', -300.0);
    run.threat('injection_bomb');
    run.until_phase('boss_down', 'attack');
    const stage = run.game.stage;
    this.equal([stage.cast.enemies.views, stage.warnings.views], [[], []], 'the adds and threats on show');
    this.equal([run.banner(), run.game.cinema.banner.detail.text], ['DISTRICT BOSS DOWN', '+500'], 'the banner');
    this.equal(run.values_of('points', 'amount'), [500], 'the bonus');
    let hops: int = 0;
    for (const _tick of range(84)) {
      const was_down = run.hero.z === 0.0;
      this.equal(run.phase(), 'boss_down', 'the phase');
      run.hold(1);
      if (was_down && run.hero.z > 0.0) hops += 1;
    }
    this.equal([hops, run.hero.z, run.banner()], [1, 0.0, 'DISTRICT SECURED'], 'hops, height and banner after 1.4 s');
    run.until(() => run.veil() === 1.0);
    this.check(run.hero.x > run.world.camera.right(), 'he has run off to the right');
    run.until_phase('combat');
    this.equal([stage.district_index, run.banner()], [1, 'Security Sector'], 'the district and its title');
  }

  test_a_real_last_swing_on_any_boss_holds_the_victory_pose_with_no_weapon_and_no_flicker(): void {
    for (const start of ['1-3', '2-3', '3-3']) {
      for (const weapon of ['', 'debug_stick']) {
        const run = this.scene_arena(start);
        this.land_last_hit_while_flickering(run, weapon);
        const poses: string[] = [];
        while (run.phase() !== 'exit' && run.phase() !== 'epilogue') {
          const view = run.hero_view();
          const is_armed = view.rig.carry.visible || view.rig.trail.visible;
          const pose = `${run.hero_pose()}${is_armed ? ' armed' : ''}${view.lift.modulate.a < 1.0 ? ' dim' : ''}`;
          if (!poses.includes(pose)) poses.push(pose);
          run.hold(1, run.world.tick % 2 === 0 ? 'attack' : 'left');
        }
        poses.sort();
        const finale = ['hoppy cheer', 'hoppy force_merge', 'hoppy land'];
        this.equal(poses, start === '3-3' ? finale : ['hoppy cheer'], `his poses in ${start} with "${weapon}"`);
      }
    }
  }

  test_the_fight_has_its_own_track_and_the_district_track_returns(): void {
    const run = this.scene_arena('1-3');
    run.hold(60);
    this.equal(run.ears.track(), 'code_city_cli_ide_district', 'before the boss');
    run.boss();
    this.equal(run.ears.track(), 'code_city_district_boss', 'during the fight');
    run.beat_boss();
    run.hold(40);
    this.equal([run.ears.track(), run.ears.level()], ['code_city_cli_ide_district', 1.0], 'during the hop');
    run.until_phase('combat');
    this.equal([run.ears.track(), run.ears.level()], ['code_city_security_sector', 1.0], 'in the next district');
  }

  test_the_boss_bar_has_a_colour_of_its_own_and_clears_as_the_boss_falls(): void {
    const finale = this.scene_arena('3-3');
    finale.boss();
    const final_colour = finale.game.hud.boss_bar.gauge.colour;
    this.check(final_colour.r > 0.9 && final_colour.g < 0.4, "the final boss's bar is red");
    const run = this.scene_arena('1-3');
    const bar = run.game.hud.boss_bar;
    this.check(!bar.visible, 'there is no bar before the boss');
    run.idle_boss('rest');
    run.swing();
    this.check(bar.is_visible_in_tree(), 'the bar is up');
    this.equal(bar.title.text, 'DISTRICT BOSS · STACK OVERFLOW', 'its label');
    this.near(bar.gauge.share, 13.0 / 14.0, 0.001, 'its length after a jab');
    this.check(bar.gauge.colour.r > 0.9 && bar.gauge.colour.g > 0.6 && bar.gauge.colour.b < 0.4, 'it is gold');
    run.beat_boss();
    this.equal([bar.visible, bar.title.text], [false, ''], 'the bar on the tick of the fall');
  }

  async test_pause_holds_the_hop_and_the_celebration(): Promise<void> {
    const run = this.scene_in('boss_down');
    const hop_ticks = run.until(() => run.hero.z > 20.0);
    await this.check_pause_freezes(run);
    this.equal(hop_ticks + run.until_phase('exit'), 84, 'the ticks of the paused hop');
    const finale = this.scene_in('celebration');
    finale.hold(100);
    await this.check_pause_freezes(finale);
    this.equal(100 + finale.until_phase('epilogue'), 312, 'the ticks of the paused celebration');
  }

  test_a_retry_clears_the_boss_its_bar_and_its_music(): void {
    const run = this.scene_arena('1-3');
    run.boss();
    run.hero.hp = 1;
    run.until_phase('game_over');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    run.until_phase('combat');
    this.check(run.world.crowd.boss === null && run.game.stage.cast.bosses.views.length === 0, 'the boss is gone');
    this.equal([run.game.hud.boss_bar.visible, run.world.encounter.room_index], [false, 0], 'the bar and the room');
    this.equal(run.ears.track(), 'code_city_cli_ide_district', 'the music');
  }

  test_a_boss_that_is_missing_from_the_manifest_is_drawn_as_an_enemy_twice_the_size(): void {
    for (const start of ['1-3', '2-3']) {
      const run = this.scene_arena(start);
      const art = run.game.art;
      const boss = run.boss();
      run.hero.hp = 99;
      const sprite = run.boss_view().sprite;
      this.equal([sprite.sprite_frames!, sprite.stretch], [art.sheet(boss.spec.name), Vector2.ONE], 'its own sheet');
      art.sheet_paths.erase(boss.spec.name);
      // A whole routine, so that the stand-in is asked for every pose.
      run.hold(500);
      const stand_in = art.sheet(start === '1-3' ? 'linter_enforcer' : 'force_push_bandit');
      this.equal([sprite.sprite_frames!, sprite.stretch], [stand_in, Vector2(2, 2)], 'its stand-in');
      run.fight_until(() => run.phase() === 'exit');
    }
  }

  private next_wind_up_ticks(run: BrawlArena, boss: BrawlBossBase): int {
    run.until(() => boss.pose === BrawlBossBase.Pose.WIND_UP);
    return run.until(() => boss.pose === BrawlBossBase.Pose.LEAP);
  }

  private land_last_hit_while_flickering(run: BrawlSceneRun, weapon: string): void {
    run.arm(weapon);
    run.idle_boss(run.boss().spec.is_final ? 'expose' : 'rest');
    run.threat('injection_bomb');
    run.until(() => run.hero_view().lift.modulate.a < 1.0);
    run.beat_boss(weapon);
    this.equal(run.values_of('swing', 'weapon').back(), weapon, 'the weapon of the last swing');
    const since_hurt_ticks = run.world.tick - (run.values_of('hurt', 'tick')[0] as int);
    this.check(since_hurt_ticks < 100, 'it landed while he was still flickering from a hit');
  }
}
