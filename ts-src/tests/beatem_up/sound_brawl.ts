import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlStageFlow } from '../../modes/beatem_up/rules/flow/stage_flow';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { BrawlSound } from '../../modes/beatem_up/view/sound/sound';
import { BrawlTestCampaigns } from '../brawl_support/campaigns';
import { TestSuite } from '../support/suite';

/** The brawler's music envelope and effects, stepped beside a world that a bot plays. */
export class _SoundBrawl extends TestSuite {
  private static readonly PATIENCE_TICKS: int = 20000;

  private world!: BrawlWorld;
  /** Null while nobody is at the controls. */
  private bot: Bot | null = null;

  test_a_district_boss_dips_the_music_and_the_exit_fades_it(): void {
    const sound = this.start('1-3', 'expert');
    this.play(sound, 30);
    this.expect_music(sound, 'code_city_cli_ide_district', 1.0, 'in the street');
    this.play_to_boss(sound);
    this.play(sound, 8);
    this.expect_music(sound, 'code_city_cli_ide_district', 0.5, 'on the way down');
    this.play(sound, 9);
    this.expect_music(sound, 'code_city_district_boss', 0.0, 'at the bottom');
    this.play(sound, 18);
    this.expect_music(sound, 'code_city_district_boss', 1.0, 'after 0.6 s');
    this.play_to(sound, 'boss_down');
    this.play(sound, 36);
    this.expect_music(sound, 'code_city_cli_ide_district', 1.0, 'once the boss is down');
    this.play_to(sound, 'exit');
    this.play(sound, 36);
    this.expect_music(sound, 'code_city_cli_ide_district', 0.5, 'halfway through the run-off');
    this.play(sound, 40);
    this.expect_music(sound, 'code_city_cli_ide_district', 0.0, 'on black');
    this.play_to(sound, 'combat');
    this.expect_music(sound, 'code_city_security_sector', 1.0, 'in the next district');
    for (const effect of ['swing_jab', 'hit_heavy', 'warn_gremlin', 'boss_alarm', 'boss_land', 'boss_defeat', 'wave']) {
      this.check(sound.effects.count(effect) > 0, `${effect} was heard`);
    }
  }

  test_a_knockout_ducks_the_music_and_a_retry_restores_it(): void {
    const sound = this.start('1-1', '');
    this.play_to(sound, 'knockout');
    this.play(sound, 120);
    this.expect_music(sound, 'code_city_cli_ide_district', 0.15, 'under the card');
    this.equal(sound.effects.count('stamp'), 1, 'stamps');
    this.equal(sound.effects.count('last_heart'), 1, 'last-heart alarms');
    this.world.retry();
    this.play(sound, 18);
    this.expect_music(sound, 'code_city_cli_ide_district', 1.0, 'after the retry');
  }

  test_a_retry_in_mid_dip_returns_to_the_district_track(): void {
    const sound = this.start('2-3', 'expert');
    this.play_to_boss(sound);
    this.play(sound, 20);
    this.world.retry();
    this.play(sound, 18);
    this.expect_music(sound, 'code_city_security_sector', 1.0, 'after the retry');
  }

  async test_the_celebration_ducks_then_plays_the_jingle_then_the_loop(): Promise<void> {
    const sound = this.start('3-3', 'expert');
    this.play_to(sound, 'celebration');
    this.play(sound, 17);
    this.expect_music(sound, 'code_city_grand_merge_conflict', 0.08, 'before the jingle');
    this.check(!sound.music.jingle.playing, 'the jingle waits until the duck is over');
    this.play(sound, 1);
    this.check(sound.music.jingle.playing, 'the jingle plays');
    const playback = sound.music.jingle.get_stream_playback();

    this.paused = true;
    await this.frames();
    sound.show_state(this.world);
    this.check(sound.music.stream_paused && sound.music.jingle.stream_paused, 'pause freezes track and jingle');
    this.paused = false;
    this.check(!sound.music.stream_paused && !sound.music.jingle.stream_paused, 'both go on after it');

    this.play(sound, 209);
    this.equal(sound.music.track, 'code_city_grand_merge_conflict', 'the track until the jingle ends');
    this.play(sound, 1);
    this.expect_music(sound, 'victory_loop', 1.0, 'after the jingle');
    this.play_to(sound, 'victory');
    this.play(sound, 60);
    this.expect_music(sound, 'victory_loop', 1.0, 'on the results');
    const jingle = sound.music.jingle;
    this.check(!jingle.playing || jingle.get_stream_playback() === playback, 'the jingle was not started again');
  }

  test_a_retry_during_the_jingle_cancels_it(): void {
    const sound = this.start('3-3', 'expert');
    this.play_to(sound, 'celebration');
    this.play(sound, 40);
    this.world.retry();
    this.play(sound, 18);
    this.check(!sound.music.jingle.playing, 'the jingle has stopped');
    this.expect_music(sound, 'code_city_git_hq', 1.0, 'after the retry');
  }

  async test_pause_freezes_effects(): Promise<void> {
    const sound = this.start('1-1', '');
    sound.effects.play('boss_defeat', 0.0, 3, 0.0);
    await this.ticks();
    this.paused = true;
    this.check(sound.effects.voices[0].stream_paused, 'the voice is frozen');
  }

  test_the_game_steps_its_sound(): void {
    const game: BrawlGame = this.open_scene('res://scenes/beatem_up/code_city_brawl.tscn') as BrawlGame;
    game.set_physics_process(false);
    game.skip_pages();
    for (const _tick of range(30)) game.step();
    this.expect_music(game.sound, 'code_city_cli_ide_district', 1.0, 'during the run-in');
    this.equal(game.sound.effects.count('district_start'), 1, 'run-in sounds');
  }

  private start(encounter: string, bot_name: string): BrawlSound {
    const setup = new RunSetup();
    setup.mode = 'code_city_brawl';
    setup.start = encounter;
    this.world = new BrawlWorld(setup, BrawlTestCampaigns.of(setup.mode));
    this.bot = null;
    if (bot_name !== '') this.bot = BrawlBots.make(this.world, bot_name, 0, setup.run_seed);
    const sound = new BrawlSound();
    this.root.add_child(sound);
    sound.begin(this.world);
    return sound;
  }

  private play(sound: BrawlSound, ticks: int): void {
    for (const _tick of range(ticks)) {
      const frames: int[] = [this.bot === null ? 0 : this.bot.next_frame()];
      this.world.step(frames);
      for (const event of this.world.take_events()) sound.show_event(this.world, event);
      sound.show_state(this.world);
    }
  }

  private play_to(sound: BrawlSound, phase: string): void {
    while (this.phase() !== phase && this.world.tick < _SoundBrawl.PATIENCE_TICKS) this.play(sound, 1);
    this.equal(this.phase(), phase, 'the phase reached');
  }

  private play_to_boss(sound: BrawlSound): void {
    while (this.world.crowd.boss === null && this.world.tick < _SoundBrawl.PATIENCE_TICKS) this.play(sound, 1);
    this.check(this.world.crowd.boss !== null, 'the boss comes');
  }

  private phase(): string {
    return BrawlStageFlow.PHASE_NAMES[this.world.flow.phase];
  }

  private expect_music(sound: BrawlSound, track: string, level: float, moment: string): void {
    this.equal(sound.music.track, track, `the track ${moment}`);
    this.near(sound.music.volume_linear, level, 0.001, `the level ${moment}`);
    this.check(sound.music.playing, `music plays ${moment}`);
  }
}
