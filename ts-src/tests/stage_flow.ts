import { BrawlSuite } from './brawl_support/suite';

/** The way from one district into the next: its order, its clocks, its veil and its music. */
export class _StageFlow extends BrawlSuite {
  test_exit_and_entry_follow_the_hop_and_take_two_to_three_seconds(): void {
    const run = this.scene_in('boss_down');
    this.equal(run.until_phase('exit'), 84, 'the ticks of the hop');
    const ticks = run.until_phase('combat');
    this.check(ticks >= 120 && ticks <= 180, `${ticks} ticks are 2 to 3 s`);
    this.equal(run.values_of('phase', 'name').slice(-4), ['boss_down', 'exit', 'entry', 'combat'], 'the phases');
    this.check(run.world.camera.shows(run.hero.x, 100.0) && run.veil() === 0.0, 'he has run in, in plain view');
  }

  test_the_stage_is_rebuilt_once_on_black_with_fresh_health_and_equipment(): void {
    const run = this.scene_arena('1-3');
    run.take_a_hit();
    run.beat_boss('debug_stick');
    const veils_at_rebuild: float[] = [];
    while (run.phase() !== 'combat') {
      const scenery = run.game.stage.district!.get_instance_id();
      const veil = run.veil();
      run.hold(1, 'left');
      this.check(Math.abs(run.veil() - veil) < 0.1, 'the veil never cuts');
      if (run.game.stage.district!.get_instance_id() !== scenery) veils_at_rebuild.push(Math.min(veil, run.veil()));
    }
    this.equal(veils_at_rebuild, [1.0], 'the veil at each rebuild');
    this.equal(run.game.stage.district!.scene_file_path.get_file(), 'security.tscn', 'the scenery');
    this.equal([run.hero.hp, run.hero_pose()], [3, 'hoppy idle'], 'his HP and pose');
  }

  test_the_title_stays_2_8_seconds_fades_over_combat_and_holds_messages_back(): void {
    const run = this.scene_in('entry');
    const messages = run.game.hud.messages;
    let alpha: float = 1.0;
    for (const _tick of range(168)) {
      this.equal([run.banner(), messages.is_visible_in_tree()], ['CLI/IDE District', false], 'title and message');
      alpha = run.game.cinema.banner.modulate.a;
      run.hold(1);
    }
    this.check(alpha < 0.2 && run.phase() === 'combat', 'it faded out during combat');
    this.equal([run.banner(), messages.is_visible_in_tree()], ['', true], 'title and message after 2.8 s');
    this.check(messages.text.startsWith('ENCOUNTER 1 / 3'), 'the encounter counter has waited');
  }

  test_enemies_wait_0_8_seconds_before_their_first_telegraph(): void {
    const run = this.rules('');
    run.until_phase('combat');
    run.enemy('cli_gremlin', 60.0);
    this.equal(run.until_event('warning'), 48, 'the ticks to the first warning of an enemy in reach');
  }

  async test_pause_freezes_each_phase_and_adds_nothing_to_it(): Promise<void> {
    const unpaused = this.scene_in('boss_down');
    const usual_ticks = unpaused.until_phase('combat');
    const run = this.scene_in('boss_down');
    let ticks: int = 0;
    for (const phase of ['boss_down', 'exit', 'entry']) {
      ticks += run.until_phase(phase) + 10;
      run.hold(10);
      await this.check_pause_freezes(run);
    }
    this.equal(ticks + run.until_phase('combat'), usual_ticks, 'the ticks to the next fight');
  }

  test_a_pause_on_each_tick_shows_the_menu_above_the_veil_and_the_district_still_loads_once(): void {
    const run = this.scene_in('exit');
    const menu = run.game.pause_menu;
    const sceneries: int[] = [];
    this.check(menu.layer > run.game.cinema.layer, 'the menu is drawn over the veil');
    for (const _tick of range(180)) {
      const tick = run.world.tick;
      run.hands.flick(Key.KEY_ESCAPE);
      run.hold(2);
      this.check(menu.visible && run.world.tick === tick, `paused in ${run.phase()} at ${run.world.flow.clock}`);
      run.hands.flick(Key.KEY_ENTER);
      run.hold(1);
      const scenery = run.game.stage.district!.get_instance_id();
      if (!sceneries.includes(scenery)) sceneries.push(scenery);
    }
    this.equal([run.phase(), sceneries.length], ['combat', 2], 'the phase, and the sceneries seen');
    this.equal(
      [run.values_of('encounter', 'district').back(), run.values_of('phase', 'name').count('entry')],
      [2, 1],
      'next',
    );
  }

  test_the_music_fades_out_with_the_exit_changes_in_silence_and_comes_back_up(): void {
    const run = this.scene_in('boss_down');
    const levels_at_change: float[] = [];
    while (run.phase() !== 'combat') {
      const track = run.ears.track();
      const level = run.ears.level();
      run.hold(1);
      this.check(Math.abs(run.ears.level() - level) < 0.15, 'the level never jumps');
      if (run.ears.track() !== track) levels_at_change.push(Math.max(level, run.ears.level()));
    }
    this.check(levels_at_change.length > 0, 'the track changed');
    for (const level of levels_at_change) this.near(level, 0.0, 0.12, 'the level at a change');
    this.equal([run.ears.track(), run.ears.level()], ['code_city_security_sector', 1.0], 'the music in combat');
  }

  test_boss_music_dips_swaps_at_the_bottom_and_is_back_up_in_0_6_seconds(): void {
    const run = this.scene_arena('1-3');
    run.hold(60);
    run.drop_waves();
    const levels: float[] = [];
    const tracks: string[] = [];
    for (const _tick of range(40)) {
      run.hold(1);
      levels.push(run.ears.level());
      tracks.push(run.ears.track());
    }
    const swap = tracks.indexOf('code_city_district_boss');
    this.near(swap, 18.0, 2.0, 'the tick of the swap');
    this.near(levels[swap], 0.0, 0.1, 'the level at the swap');
    this.check(levels[0] > 0.85 && levels[9] < 0.8 && levels[27] > 0.2 && levels[32] < 1.0, 'it dips and rises');
    this.equal(levels[37], 1.0, 'the level after 0.6 s');
  }

  test_a_retry_uses_the_same_run_in(): void {
    const run = this.scene_in('entry');
    const first_ticks = run.until_phase('combat');
    const first_x = run.hero.x;
    run.fall();
    run.until_phase('game_over');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    run.until_phase('entry');
    this.equal([run.veil(), run.banner(), run.hero_pose()], [1.0, 'CLI/IDE District', 'hoppy run'], 'its start');
    this.equal([run.until_phase('combat'), run.hero.x], [first_ticks, first_x], 'its length and its end');
    this.equal([run.ears.track(), run.ears.level()], ['code_city_cli_ide_district', 1.0], 'the music');
  }

  test_a_game_over_cancels_the_title_and_a_music_dip(): void {
    const run = this.scene_in('entry');
    run.until_phase('combat');
    run.hero.hp = 1;
    run.threat('injection_bomb').clock = 70;
    run.hold(2);
    run.world.crowd.call_boss(run.world, run.world.campaign.bosses[0]);
    run.until_phase('knockout');
    this.equal(run.banner(), '', 'the banner in the knockout');
    run.until_phase('game_over');
    run.hold(600);
    this.equal([run.phase(), run.banner(), run.veil()], ['game_over', '', 0.0], 'ten seconds into the game over');
    run.hands.flick(Key.KEY_ENTER);
    run.until_phase('combat');
    this.equal([run.ears.track(), run.ears.level()], ['code_city_cli_ide_district', 1.0], 'the music after a retry');
  }

  async test_leaving_on_black_cancels_the_transition(): Promise<void> {
    const run = this.scene_in('exit');
    run.until(() => run.veil() === 1.0);
    await this.leave(run);
    await this.ticks(15);
    this.check_in_menu();
    this.equal(run.world.encounter.district_index, 0, 'the district that was left');
  }

  async test_both_result_menus_ignore_confirm_click_and_touch_for_half_a_second(): Promise<void> {
    for (const phase of ['game_over', 'victory']) {
      const run = this.scene_in(phase);
      const button = run.game.results.leave_button;
      await this.frames();
      for (const _tick of range(30)) {
        run.hands.flick(Key.KEY_SPACE);
        run.hands.flick_pad(JoyButton.JOY_BUTTON_A);
        run.hands.click(button);
        run.hands.touch(button);
        run.hold(1);
      }
      await this.frames();
      if (!this.check(this.current_scene === run.game && run.phase() === phase, `${phase} is still up`)) return;
      if (phase === 'victory') this.check(run.game.victory.is_counting, 'the count goes on');
      if (phase === 'victory') run.hands.click(button);
      run.hands.click(button);
      await this.frames();
      this.check_in_menu();
    }
  }

  test_the_victory_screen_counts_up_for_1_8_seconds_and_then_gives_its_button_the_focus(): void {
    const run = this.scene_in('victory');
    const screen = run.game.victory;
    const points = run.world.total_score();
    this.equal(screen.score.text, '000,000', 'the score at first');
    run.hold(107);
    this.check(screen.counted > 0.9 * points && screen.counted < points, 'it is nearly there');
    this.check(!screen.leave_button.has_focus(), 'the button waits');
    run.hold(1);
    this.equal(screen.score.text.replaceAll(',', '').to_int(), points, 'the score after 1.8 s');
    this.equal([screen.leave_button.has_focus(), screen.leave_button.text], [true, "Return to Beat'em Up menu"], 'it');
    this.equal(screen.time.text, `Time 0:0${Math.floor(run.world.flow.play_ticks / 60)}`, 'the time taken');
  }

  async test_the_first_press_after_the_guard_only_lands_the_count(): Promise<void> {
    const run = this.scene_in('victory');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    await this.frames();
    if (!this.check(this.current_scene === run.game, 'the screen is still up')) return;
    this.equal(run.game.victory.counted, run.world.total_score(), 'the count');
    run.hands.flick(Key.KEY_ENTER);
    await this.frames();
    this.check_in_menu();
  }
}
