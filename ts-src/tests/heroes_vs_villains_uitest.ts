import { BrawlSuite } from './brawl_support/suite';

/** The scene under a player's hands, in this campaign's own pictures and words. */
export class _HeroesUitest extends BrawlSuite {
  before_each(): void {
    this.route = 'heroes_vs_villains';
  }

  passing_line(): string {
    return 'UITEST OK';
  }

  test_the_hud_shows_the_masked_face_the_weapon_and_the_campaigns_words(): void {
    const run = this.scene_arena();
    const hud = run.game.hud;
    run.collect('approval_shield');
    this.check(run.popups().includes("Mayor's Medal"), 'the status is named');
    run.arm('baguette');
    run.dummy();
    run.swing(2);
    const panel = hud.player_panel;
    this.check(panel.portrait.texture!.resource_path.contains('heroes-vs-villains'), 'the portrait is masked');
    this.equal(panel.pips.total - panel.pips.count, 2, 'the spent pips');
    this.equal([hud.enemy_bar.title.text, hud.combo.verdict.text], ['Pickpocket', 'BIFF'], 'the enemy and the verdict');
  }

  test_a_villain_is_named_and_foiled_to_his_own_music(): void {
    const run = this.scene_arena('1-3');
    run.idle_boss('rest');
    this.equal(
      [run.game.hud.boss_bar.title.text, run.ears.track()],
      ['VILLAIN · PIGGY BANKS', 'villain'],
      'bar and track',
    );
    run.beat_boss();
    this.equal(run.banner(), 'VILLAIN FOILED', 'the banner');
    run.until_phase('exit');
    this.equal(run.banner(), 'CHAPTER COMPLETE', 'the next banner');
    run.until_phase('combat');
    this.equal([run.banner(), run.ears.track()], ['The Noon Express', 'noon_express'], 'the next stage and its track');
    this.equal(run.game.cinema.banner.detail.text, 'CHAPTER 2 / 3', 'its number');
  }

  async test_a_downpour_under_the_eclipse_can_be_paused_retried_and_left(): Promise<void> {
    const run = this.scene_arena('3-3');
    const stage = run.game.stage;
    run.boss_attacking('shelter', 'downpour', 100.0).phase_index = 2;
    run.until_event('fire');
    run.hold(5);
    this.check(
      run.game.boss_overlay.eclipse.visible && stage.floor_cues.visible,
      'the eclipse and the dry spot are up',
    );
    await this.check_pause_freezes(run);
    run.world.retry();
    run.hold(1);
    const left = [
      run.game.boss_overlay.eclipse.visible,
      stage.floor_cues.visible,
      run.effect_clips().includes('raindrop'),
    ];
    this.equal(left, [false, false, false], 'the eclipse, the dry spot and the rain, after a retry');
    await this.leave(run);
  }
}
