import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';
import { MakersAudio } from './support/makers_audio';

/** The 5.2 seconds between the Force Merge and the epilogue, with their music. */
export class _CodeCityCelebration extends BrawlSuite {
  private static readonly MUSIC: string = "res://Assets/Audio/Beat'em Up/";
  private static readonly BOSS_TRACK: string = 'code_city_grand_merge_conflict';
  /** A hundredth of full scale: an edge this small cannot be heard as a click. */
  private static readonly QUIET: float = 0.01;

  test_the_jingle_lasts_3_5_seconds_and_starts_and_ends_without_a_click(): void {
    const jingle = load(`${_CodeCityCelebration.MUSIC}victory_jingle.ogg`) as AudioStream;
    this.equal(jingle.get('loop'), false, 'whether it loops');
    if (!MakersAudio.is_synthesised(jingle)) return;
    this.near(jingle.get_length(), 3.5, 0.001, 'its length');
    const samples = this.mix(jingle, 0.0, 3.5);
    this.check(this.steepest_step(samples, 0, samples.size()) > 0.05, 'it is not silence');
    this.near(samples.get(0).length(), 0.0, _CodeCityCelebration.QUIET, 'its first sample');
    this.near(
      this.steepest_step(samples, samples.size() - 200, samples.size()),
      0.0,
      _CodeCityCelebration.QUIET,
      'end',
    );
  }

  test_the_loop_lasts_16_552_seconds_and_its_seam_is_no_steeper_than_its_music(): void {
    const shared = load(`${_CodeCityCelebration.MUSIC}victory_loop.ogg`) as AudioStream;
    this.equal(shared.get('loop'), false, 'whether it loops as imported');
    if (!MakersAudio.is_synthesised(shared)) return;
    const loop = shared.duplicate() as AudioStream;
    this.near(loop.get_length() - (loop.get('loop_offset') as float), 16.552, 0.001, 'its length');
    loop.set('loop', true);
    const samples = this.mix(loop, loop.get_length() - 0.5, 1.0);
    const seam = int(samples.size() / 2);
    const usual = Math.max(this.steepest_step(samples, 0, seam - 16), this.steepest_step(samples, seam + 16, 2 * seam));
    this.check(samples.size() >= AudioServer.get_mix_rate() && usual > 0.05, 'it plays on over the seam');
    this.check(this.steepest_step(samples, seam - 16, seam + 16) < usual, 'the seam does not stand out');
  }

  test_he_cheers_in_three_frames_under_confetti_and_the_banner_with_the_hud_hidden(): void {
    const run = this.scene_in('celebration');
    const frames: int[] = [];
    for (const tick of range(312)) {
      this.equal([run.hero_pose(), run.banner()], ['hoppy cheer', 'MERGE SUCCESSFUL'], 'his pose and the banner');
      this.equal(run.hud_parts(), [false, false, false], 'the HUD');
      if (!frames.includes(run.hero_view().sprite.frame)) frames.push(run.hero_view().sprite.frame);
      if (tick === 120) this.check(this.count_confetti(run) > 30, 'confetti falls');
      run.hold(1);
    }
    this.equal(frames, [0, 1, 2], 'the frames of the cheer');
  }

  test_it_ends_once_after_5_2_seconds_whatever_is_pressed(): void {
    const run = this.scene_in('celebration');
    let ticks: int = 0;
    while (run.phase() === 'celebration') {
      run.hold(1, ticks % 2 === 0 ? 'jump attack special' : '');
      ticks += 1;
    }
    this.equal(ticks, 312, 'its ticks');
    run.hold(120);
    this.equal(run.values_of('phase', 'name').slice(-3), ['force_merge', 'celebration', 'epilogue'], 'the phases');
    this.equal(run.world.flow.page, 0, "the epilogue's page");
  }

  test_the_boss_track_ducks_the_jingle_plays_once_and_the_loop_goes_on_to_the_results(): void {
    const run = this.scene_in('celebration');
    const ears = run.ears;
    this.check(ears.level() > 0.5 && !ears.is_jingling(), 'the boss track plays alone');
    run.until(() => ears.is_jingling());
    this.check(ears.track() === _CodeCityCelebration.BOSS_TRACK && ears.level() < 0.2, 'it is down for the jingle');
    const jingle = ears.jingle_playback();
    const jingle_ticks = run.until(() => ears.track() !== _CodeCityCelebration.BOSS_TRACK);
    this.equal([jingle_ticks, run.phase()], [210, 'celebration'], 'the ticks from the jingle to the next track');
    for (const phase of ['celebration', 'epilogue', 'victory']) {
      run.until_phase(phase);
      run.hold(30);
      this.equal([ears.track(), ears.level(), ears.is_looping()], ['victory_loop', 1.0, true], `music in ${phase}`);
    }
    this.check(!ears.is_jingling() || ears.jingle_playback() === jingle, 'the jingle was not started again');
  }

  test_the_camera_pushes_in_on_him_and_is_restored(): void {
    const run = this.scene_in('celebration');
    const camera = run.game.stage.camera;
    const place = camera.position;
    this.equal(run.zoom(), 1.0, 'the zoom at first');
    run.hold(120);
    const hero = run.hero_view().position;
    this.check(run.zoom() > 1.1 && camera.position.distance_to(hero) < place.distance_to(hero), 'it has moved in');
    run.until_phase('epilogue');
    this.equal([run.zoom(), camera.position, run.game.cinema.letterbox], [1.0, place, 0.0], 'zoom, place and bars');
  }

  async test_pause_freezes_the_choreography_and_the_jingle(): Promise<void> {
    const run = this.scene_in('celebration');
    run.until(() => run.ears.is_jingling());
    const jingle = run.ears.jingle_playback();
    await this.check_pause_freezes(run);
    this.check(run.ears.is_jingling() && run.ears.jingle_playback() === jingle, 'the same jingle goes on');
  }

  test_rebuilding_the_stage_cancels_it_in_the_duck_the_jingle_and_the_loop(): void {
    for (const ticks of [5, 100, 260]) {
      const run = this.scene_in('celebration');
      run.hold(ticks);
      run.world.retry();
      run.hold(1);
      this.equal([run.zoom(), this.count_confetti(run), run.ears.is_jingling()], [1.0, 0, false], `after ${ticks}`);
      run.until_phase('combat');
      run.empty_room();
      run.hold(312);
      this.equal(
        [run.phase(), run.hud_parts(), run.ears.is_jingling()],
        ['combat', [true, true, true], false],
        'later',
      );
      this.equal([run.ears.track(), run.ears.level()], ['code_city_git_hq', 1.0], 'the music');
    }
  }

  async test_leaving_cancels_it_in_the_duck_the_jingle_and_the_loop(): Promise<void> {
    for (const ticks of [5, 100, 260]) {
      const run = this.scene_in('celebration');
      run.hold(ticks);
      await this.leave(run);
      this.equal(this.music_in_the_tree(), ['code_city_cli_ide_district'], `the music after leaving at ${ticks}`);
    }
  }

  private count_confetti(run: BrawlSceneRun): int {
    return run.game.stage.effects.live.filter((particle) => particle.clip.name === 'confetti').length;
  }

  /** The track of each player that is sounding on the Music bus. */
  private music_in_the_tree(): unknown[] {
    const tracks: unknown[] = [];
    for (const node of this.root.find_children('*', 'AudioStreamPlayer', true, false)) {
      const player: AudioStreamPlayer = node as AudioStreamPlayer;
      if (player.playing && player.bus === 'Music') tracks.push(player.get('track'));
    }
    return tracks;
  }

  private mix(stream: AudioStream, from_seconds: float, seconds: float): PackedVector2Array {
    const playback = stream.instantiate_playback()!;
    playback.start(from_seconds);
    return playback.mix_audio(1.0, roundi(seconds * AudioServer.get_mix_rate()));
  }

  private steepest_step(samples: PackedVector2Array, first: int, end: int): float {
    let steepest: float = 0.0;
    for (const index of range(first + 1, end)) {
      steepest = Math.max(steepest, samples.get(index).distance_to(samples.get(index - 1)));
    }
    return steepest;
  }
}
