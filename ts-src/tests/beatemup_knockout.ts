import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlHarm } from '../modes/beatem_up/rules/hero/harm';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

/** The cinematic that follows the last HP, and the menu that follows it. */
export class _BeatemupKnockout extends BrawlSuite {
  test_only_the_last_of_three_hits_knocks_him_out(): void {
    const run = this.arena();
    const phases: string[] = [];
    for (const _hit of range(3)) {
      run.take_a_hit();
      phases.push(run.phase());
    }
    this.equal(phases, ['combat', 'combat', 'knockout'], 'the phase after each');
  }

  test_a_direct_hit_a_bullet_a_ground_warning_an_enemy_and_a_boss_each_knock_him_out(): void {
    const causes: unknown[] = [];
    for (const source of ['direct', 'syntax_error_sprite', 'bomb', 'cli_gremlin', 'boss']) {
      const run = this.scene_arena('1-3');
      this.bring_on(run, source);
      run.until_phase('knockout');
      this.equal([run.hero.hp, run.hero_pose()], [0, 'hoppy knockout'], `his HP and pose, by ${source}`);
      this.near(run.until_phase('game_over'), 210.0, 1.0, `the ticks to the menu, by ${source}`);
      causes.push(run.values_of('hurt', 'by').back());
    }
    this.equal(causes.slice(1), ['semicolon_spit', 'injection_bomb', 'keyboard_swipe', 'stack_dash'], 'the live hits');
  }

  test_each_campaign_has_its_own_stamp_and_words_and_retries_from_them(): void {
    const shown: string[] = [];
    for (const route of BrawlSuite.ROUTES) {
      this.route = route;
      const run = this.scene_in('knockout');
      const stamp = run.game.cinema.stamp;
      const menu = run.game.results;
      const card_ticks = run.until(() => stamp.is_visible_in_tree());
      this.equal(
        [run.hero_pose(), card_ticks + run.until_phase('game_over')],
        ['hoppy defeat', 210],
        `the fall in ${route}`,
      );
      shown.push(`${stamp.texture!.resource_path.get_file()}, ${menu.title.text}, ${menu.retry_button.text}`);
      run.hold(30);
      run.hands.flick(Key.KEY_ENTER);
      run.hold(1);
      this.equal(run.phase(), 'entry', `the phase after a retry in ${route}`);
    }
    this.equal(
      shown,
      [
        'review_failed_stamp.png, CHANGES REQUESTED, Retry district',
        'to_be_continued.png, RAIN STOPS PLAY, Retry chapter',
      ],
      'the stamps and words',
    );
  }

  async test_a_slow_throw_under_a_push_and_bars_leads_to_stars_the_card_and_the_menu(): Promise<void> {
    const run = this.scene('1-1');
    const cinema = run.game.cinema;
    const view = run.hero_view();
    run.hold(120, 'right');
    run.fall();
    const from_x = run.hero.x;
    run.hold(40);
    this.check(run.hero.z > 30.0 && (from_x - run.hero.x) * run.hero.facing > 0.0, 'he is thrown up and back');
    this.check(run.zoom() > 1.1 && cinema.letterbox === 1.0, 'the camera has pushed in, under full bars');
    const throw_ticks = 40 + run.until(() => run.hero.z === 0.0);
    this.check(throw_ticks > 60 && !cinema.stamp.visible, 'the throw takes over a second, and comes before the card');
    run.hold(5);
    const star = view.stars.get_child(0) as Node2D;
    const star_place = star.position;
    this.equal([run.hero_pose(), view.stars.is_visible_in_tree()], ['hoppy defeat', true], 'his pose and stars');
    const card_ticks = run.until(() => cinema.stamp.is_visible_in_tree());
    run.hold(30);
    this.check(!star.position.is_equal_approx(star_place), 'the stars orbit');
    this.check(cinema.stamp.modulate.a === 1.0 && !run.game.results.visible, 'the card is up before the menu');
    await this.still('code-city/knockout');
    const rest_ticks = run.until(() => run.game.results.visible);
    this.near(throw_ticks + 5 + card_ticks + 30 + rest_ticks, 210.0, 6.0, 'the ticks to the menu');
    this.check(!cinema.stamp.visible, 'the card has made way');
  }

  test_the_hud_minimap_and_hints_are_hidden_throughout_and_all_is_restored(): void {
    const run = this.scene_arena();
    const camera = run.game.stage.camera;
    const place = camera.position;
    this.equal(run.hud_parts(), [true, true, true], 'the HUD before');
    run.fall();
    while (run.phase() === 'knockout') {
      this.equal(run.hud_parts(), [false, false, false], 'the HUD during');
      run.hold(1);
    }
    this.equal(run.hud_parts(), [true, false, true], 'the HUD at game over, which has no minimap');
    this.check(camera.position.is_equal_approx(place), 'the camera is back in its place');
    this.equal([run.zoom(), camera.offset.length(), run.game.cinema.letterbox], [1.0, 0.0, 0.0], 'zoom, shake, bars');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    run.hold(170);
    this.equal(run.hud_parts(), [true, true, true], 'the HUD after a retry');
  }

  test_cancelling_it_at_any_stage_restores_the_camera_and_the_hud(): void {
    const run = this.scene_arena();
    for (const ticks of [1, 40, 90, 150]) {
      run.fall();
      run.hold(ticks);
      run.world.retry();
      run.hold(1);
      this.equal([run.zoom(), run.game.cinema.letterbox, run.game.cinema.stamp.visible], [1.0, 0.0, false], 'the view');
      run.until_phase('combat');
      run.empty_room();
      run.hold(210);
      this.equal([run.hud_parts(), run.phase()], [[true, true, true], 'combat'], `cancelled after ${ticks} ticks`);
    }
  }

  async test_leaving_during_the_throw_and_starting_again_finds_everything_normal(): Promise<void> {
    const fresh = this.scene('');
    fresh.hold(1000);
    const usual = [fresh.picture(), fresh.ears.track(), fresh.ears.level()];
    const run = this.scene_in('knockout');
    run.hold(40);
    await this.leave(run);
    const again = this.scene('');
    again.hold(1000);
    this.check(hash([again.picture(), again.ears.track(), again.ears.level()]) === hash(usual), 'as in a first run');
    this.equal([again.zoom(), again.game.cinema.letterbox, again.ears.level()], [1.0, 0.0, 1.0], 'zoom, bars, music');
    this.equal([this.paused, Engine.time_scale, again.world.tick], [false, 1.0, 1000], 'pause, speed and ticks');
  }

  async test_pause_freezes_the_throw_and_the_card(): Promise<void> {
    const run = this.scene_in('knockout');
    for (const ticks of [30, 82]) {
      run.hold(ticks);
      await this.check_pause_freezes(run);
    }
    this.equal(112 + run.until_phase('game_over'), 210, 'the ticks to the menu');
  }

  test_a_second_knockout_is_ignored(): void {
    const run = this.scene_arena();
    run.threat('injection_bomb');
    run.fall();
    this.equal([run.hero.hp, run.count('hurt')], [0, 1], 'his HP and hurts, after two bombs at once');
    run.hold(50);
    run.world.flow.player_fell(run.world);
    this.equal(50 + run.until_phase('game_over'), 210, 'the ticks to the menu');
    this.equal(run.values_of('phase', 'name'), ['knockout', 'game_over'], 'the phases');
  }

  test_retry_has_the_focus_and_is_deaf_for_half_a_second(): void {
    const run = this.scene_arena('1-2');
    run.collect('token');
    run.fall();
    while (run.phase() === 'knockout') run.hold(1, run.world.tick % 2 === 0 ? 'jump' : 'attack');
    this.check(run.game.results.retry_button.has_focus(), 'Retry has the focus');
    run.hold(29);
    run.hands.flick(Key.KEY_SPACE);
    run.hold(1);
    this.equal(run.phase(), 'game_over', 'after a press on the last guarded tick');
    run.hands.flick(Key.KEY_SPACE);
    run.hold(1);
    this.equal([run.phase(), run.game.results.visible], ['entry', false], 'after the next press');
    run.hold(100);
    this.equal([run.world.encounter.room_index, run.hero.hp, run.world.total_score()], [0, 3, 0], 'room, HP and score');
    this.equal(run.count('jump'), 0, 'the jumps that the press caused');
  }

  /** Leaves Hoppy one HP, with this about to take it. */
  private bring_on(run: BrawlSceneRun, source: string): void {
    if (source === 'boss') {
      const boss = run.boss();
      run.until(() => boss.pose === BrawlBossBase.Pose.DASH_WIND_UP && run.hero.safe_ticks < 40);
    }
    run.hero.hp = 1;
    if (source === 'direct') {
      BrawlHarm.deal(run.world, run.hero, run.world.campaign.threats[0], run.hero.x + 50.0, 0);
      run.hold(1);
    } else if (source === 'bomb') run.threat('injection_bomb');
    else if (source !== 'boss') run.enemy(source, 150.0);
  }
}
