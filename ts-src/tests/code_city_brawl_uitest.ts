import { BrawlStageFlow } from '../modes/beatem_up/rules/flow/stage_flow';
import { MusicPlayer } from '../shell/audio/music_player';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

/** The scene under a player's hands: presses show at once, and any phase can be paused, retried or left. */
export class _CodeCityBrawlUitest extends BrawlSuite {
  passing_line(): string {
    return 'UITEST OK';
  }

  after_each(): void {
    Engine.max_fps = 0;
    Engine.physics_ticks_per_second = 60;
    super.after_each();
  }

  async test_a_press_shows_on_the_frame_of_the_next_tick(): Promise<void> {
    const run = this.scene_arena();
    const keys = [Key.KEY_J, Key.KEY_X, Key.KEY_SPACE, Key.KEY_RIGHT, Key.KEY_UP, Key.KEY_SHIFT, Key.KEY_K];
    const clips: string[] = [];
    for (const key of keys) {
      if (key === Key.KEY_K) run.item('debug_stick');
      this.devices.key(key, true);
      run.game.set_physics_process(true);
      // The second signal comes before the second tick's work.
      for (const _signal of range(2)) await this.physics_frame;
      run.game.set_physics_process(false);
      clips.push(run.hero_view().sprite.clip);
      this.devices.key(key, false);
      run.hold(60);
    }
    this.equal(clips, ['step1', 'step1', 'jump', 'run', 'walk_up', 'dodge', 'equip'], 'what each key showed');
  }

  async test_at_20_frames_a_second_a_tap_between_two_ticks_is_one_jab(): Promise<void> {
    const run = this.scene_arena();
    const target = run.dummy();
    // Three ticks to a frame, in real time and with fixed frames alike.
    Engine.max_fps = 60;
    Engine.physics_ticks_per_second = 180;
    run.game.set_physics_process(true);
    await this.frames();
    run.hands.flick(Key.KEY_J);
    const first_frame = Engine.get_process_frames();
    await this.ticks(45);
    this.check(Engine.get_process_frames() - first_frame < 23, 'the frames are fewer than half of the ticks');
    this.equal([target.hp, run.hero.attack.move.name], [98, 'jab'], 'the HP left of 99, and the last blow');
  }

  test_resume_chosen_with_space_or_a_and_held_makes_no_jump_until_pressed_afresh(): void {
    const run = this.scene_arena();
    for (const is_pad of [false, true]) {
      run.hands.take_up(is_pad ? 'd_pad' : 'keyboard');
      run.events.length = 0;
      run.hands.flick(Key.KEY_ESCAPE);
      run.hold(30, 'jump');
      run.hold(30);
      this.equal([this.paused, run.count('jump')], [false, 0], 'the pause and the jumps');
      run.tap('jump');
      this.equal(run.count('jump'), 1, 'the jumps after a fresh press');
      run.finish();
    }
  }

  test_the_hud_shows_hearts_score_weapon_and_the_enemy_that_was_hit(): void {
    const run = this.scene_arena();
    const hud = run.game.hud;
    run.take_a_hit();
    run.collect('token');
    run.arm('debug_stick');
    run.still('cli_gremlin');
    run.swing();
    run.hold(30);
    const panel = hud.player_panel;
    this.equal([panel.hearts.count, panel.hearts.total], [2, 3], 'the hearts');
    this.equal([panel.pips.count, panel.pips.total], [4, 5], 'the durability');
    this.equal(panel.score.text, '000,110', 'the score');
    this.equal([hud.enemy_bar.title.text, hud.enemy_bar.gauge.share], ['CLI Gremlin', 0.5], 'the enemy');
  }

  async test_every_phase_can_be_paused_or_is_a_menu_itself(): Promise<void> {
    for (const phase of BrawlStageFlow.PHASE_NAMES) {
      const run = this.scene_well_into(phase);
      if (phase !== 'game_over' && phase !== 'victory') {
        await this.check_pause_freezes(run);
        continue;
      }
      run.hands.flick(Key.KEY_ESCAPE);
      this.check(!this.paused, `no second menu opens over ${phase}`);
    }
  }

  /** Only the game-over menu offers a retry, so the other phases call the rule behind its button. */
  test_a_retry_in_any_phase_leaves_nothing_behind(): void {
    for (const phase of BrawlStageFlow.PHASE_NAMES) {
      const start = BrawlSceneRun.start_for(phase);
      const variant = BrawlSceneRun.variant_for(phase);
      const expected = this.after_a_retry(this.scene(start === '' && variant === 'campaign' ? '1-1' : start, variant));
      this.equal(this.after_a_retry(this.scene_well_into(phase)), expected, `a retry in ${phase}`);
    }
  }

  async test_leaving_in_any_phase_leaves_nothing_behind(): Promise<void> {
    await this.leave(this.scene(''));
    const nodes = this.get_node_count();
    for (const phase of BrawlStageFlow.PHASE_NAMES) {
      await this.leave(this.scene_well_into(phase));
      this.equal(this.get_node_count(), nodes, `the nodes after leaving in ${phase}`);
      const music: MusicPlayer = this.root.find_child('Music', true, false) as MusicPlayer;
      this.check(music.playing && music.level === 1.0, `the menu's music is at full level after leaving in ${phase}`);
      this.check(!this.paused && !this.physics_interpolation, `the tree is as it was before ${phase}`);
      this.check(this.root.gui_get_focus_owner() !== null, `the menu has the focus after leaving in ${phase}`);
    }
  }

  private scene_well_into(phase: string): BrawlSceneRun {
    const run = this.scene_in(phase);
    run.hold(phase === 'combat' ? 1 : 70);
    if (phase === 'combat') this.stir_up(run);
    this.equal(run.phase(), phase, 'the phase');
    return run;
  }

  /** A weapon, a status, a shot, a warning, sparks and a shake, all at once. */
  private stir_up(run: BrawlSceneRun): void {
    run.arm('debug_stick');
    run.collect('approval_shield');
    run.dummy();
    run.enemy('syntax_error_sprite', -250.0);
    run.until_event('shot');
    run.threat('injection_bomb', 200.0);
    run.until_event('hit', 'attack');
    run.hold(1);
  }

  /** What is on show as the run-in begins, and what sounds as it ends. */
  private after_a_retry(run: BrawlSceneRun): unknown[] {
    const game = run.game;
    run.world.retry();
    run.hold(1);
    const shown: string[] = [];
    for (const node of game.find_children('*', 'CanvasItem', true, false)) {
      // Pooled views are told apart by their pool, not by which of them was lent.
      const is_named = node.owner !== null && (node as CanvasItem).is_visible_in_tree();
      if (is_named && node.name !== 'Sprite') shown.push(String(node.name));
    }
    shown.sort();
    const view: unknown[] = [shown, run.zoom(), game.stage.camera.shake, run.hero_pose(), run.banner()];
    run.until(() => run.phase() !== 'entry');
    const has_focus = this.root.gui_get_focus_owner() !== null;
    return [view, run.ears.track(), run.ears.level(), run.ears.is_jingling(), has_focus, run.world.total_score()];
  }
}
