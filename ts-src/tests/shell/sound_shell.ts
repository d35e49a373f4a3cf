import { LaunchOptions } from '../../core/launch/launch_options';
import { MenuSounds } from '../../shell/audio/menu_sounds';
import { MusicPlayer } from '../../shell/audio/music_player';
import { SoundBank } from '../../shell/audio/sound_bank';
import { VoicePool } from '../../shell/audio/voice_pool';
import { Navigator } from '../../shell/navigator';
import { MakersAudio } from '../support/makers_audio';
import { SessionSuite } from './support/session_suite';
import { StagedManifests } from './support/staged_manifests';

/** The buses, the menus' music and sounds, and the pool of voices. */
export class _SoundShell extends SessionSuite {
  private static readonly EFFECTS: string = 'res://Assets/Audio/brawl';
  /** Each playback delays its stream by this much. */
  private static readonly RESAMPLER_FRAMES: int = 2;
  private static readonly HUB_THEME: string = 'res://Assets/Audio/hub_theme.ogg';
  /** Ten sounds, each of which outlasts the case that starts it. */
  private static readonly LONG_SOUNDS: string[] = [
    'boss_alarm',
    'boss_roar',
    'boss_defeat',
    'merge_charge',
    'merge_impact',
    'knockout',
    'game_over',
    'rank',
    'rank_top',
    'warn_bomb',
  ];

  test_music_and_effects_have_their_own_buses(): void {
    for (const bus of ['Music', 'SFX']) {
      const index = AudioServer.get_bus_index(bus);
      if (this.check(index > 0, `there is a ${bus} bus`)) this.equal(AudioServer.get_bus_send(index), 'Master', bus);
    }
  }

  async test_each_step_through_the_menus_makes_one_sound(): Promise<void> {
    const manifests = new StagedManifests();
    manifests.add_as_concept('platformer');
    const sounds = await this.open_hub();
    this.equal(sounds.plays, 0, 'sounds from the hub opening');
    const heard: string[] = [];
    for (const key of [
      Key.KEY_RIGHT,
      Key.KEY_ENTER,
      Key.KEY_LEFT,
      Key.KEY_ENTER,
      Key.KEY_DOWN,
      Key.KEY_RIGHT,
      Key.KEY_ESCAPE,
    ]) {
      await this.tap_key(key);
      await this.frames(2);
      heard.push(sounds.last_sound);
    }
    this.equal(heard, ['focus', 'refuse', 'focus', 'confirm', 'focus', 'change', 'back'], 'the sounds');
    this.equal(sounds.plays, 7, 'how many');
  }

  async test_the_pause_menu_is_heard_while_the_game_is_paused(): Promise<void> {
    const sounds = new MenuSounds();
    this.root.add_child(sounds);
    this.start();
    const heard: string[] = [];
    for (const key of [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ESCAPE]) {
      await this.tap_key(key);
      heard.push(sounds.last_sound);
      this.check(!sounds.stream_paused, 'the menu sounds are not frozen');
    }
    this.equal(heard, ['pause', 'focus', 'back'], 'the sounds');
  }

  async test_the_hub_and_the_menu_loop_a_copy_of_their_tracks(): Promise<void> {
    await this.open_hub();
    this.equal(this.music().track, 'hub_theme', 'in the hub');
    this.check(this.music().playing, 'the hub theme plays');
    this.equal(this.music().stream!.get('loop'), true, 'the copy loops');
    this.equal(load<AudioStream>(_SoundShell.HUB_THEME).get('loop'), false, 'the shared resource loops');
    await this.tap_key(Key.KEY_ENTER);
    await this.frames(2);
    this.equal(this.music().track, 'code_city_cli_ide_district', "in the Beat'em Up menu");
  }

  test_a_busy_pool_gives_up_its_oldest_least_important_voice(): void {
    const pool = this.busy_pool();
    pool.play('explosion', 0.0, 1, 0.0);
    this.equal(pool.voices[1].sound, 'explosion', 'the second voice, since the first has priority');
    this.equal(pool.get_child_count(), 10, 'voices');
    pool.play('land', 0.0, 0, 0.0);
    for (const voice of pool.voices) this.check(voice.sound !== 'land', 'a footfall takes no voice from a blow');
  }

  test_a_decoded_effect_has_the_samples_of_its_file(): void {
    const bank = new SoundBank('res://Assets/Audio/menus');
    const file = bank.named('confirm')!;
    while (bank.decode_more()) bank.jobs.finish();
    const decoded = bank.named('confirm')!;
    this.check(decoded instanceof AudioStreamWAV, 'it is decoded');
    this.near(decoded.get_length(), file.get_length(), 0.001, 'its length');
    const [before, after] = [this.samples_of(file), this.samples_of(decoded)];
    let [loudest, worst] = [0.0, 0.0];
    for (const index of range(Math.min(before.size(), after.size()) - _SoundShell.RESAMPLER_FRAMES)) {
      loudest = Math.max(loudest, before.get(index).length());
      worst = Math.max(worst, before.get(index).distance_to(after.get(index + _SoundShell.RESAMPLER_FRAMES)));
    }
    this.check(loudest > 0.01 && worst < 0.001, `the samples differ by ${worst}, and peak at ${loudest}`);
  }

  test_five_blows_at_once_are_one_sound(): void {
    const pool = new VoicePool(_SoundShell.EFFECTS);
    this.root.add_child(pool);
    for (const _blow of range(5)) pool.play('hit_jab', -200.0, 1, 0.0);
    this.equal(pool.count('hit_jab'), 5, 'requests');
    this.equal(pool.voices[0].position.x, -200.0, 'where it is heard');
    this.equal(pool.voices[1].sound, '', 'the second voice');
  }

  test_pitch_varies_within_its_spread(): void {
    const pitches: float[] = [];
    for (const voice of this.busy_pool().voices) {
      this.near(voice.pitch_scale, 1.0, 0.0701, 'pitch');
      if (!pitches.includes(voice.pitch_scale)) pitches.push(voice.pitch_scale);
    }
    this.check(pitches.length > 5, 'the pitches differ');
  }

  async test_a_sound_on_the_left_is_louder_in_the_left_speaker(): Promise<void> {
    const pool = new VoicePool(_SoundShell.EFFECTS);
    this.root.add_child(pool);
    const bank = SoundBank.of(_SoundShell.EFFECTS);
    // A maker's sound in place of the knockout may be over too soon to be metered.
    const sound = ['knockout', ..._SoundShell.LONG_SOUNDS].find((name: string) => bank.named(name)!.get_length() > 0.6);
    pool.play(sound ?? 'knockout', -640.0, 1, 0.0);
    const bus = AudioServer.get_bus_index('SFX');
    while (pool.voices[0].playing && pool.voices[0].get_playback_position() < 0.3) {
      // The mixer runs in real time, even when frames do not.
      OS.delay_msec(10);
      await this.frames();
    }
    const lean_db = AudioServer.get_bus_peak_volume_left_db(bus, 0) - AudioServer.get_bus_peak_volume_right_db(bus, 0);
    this.near(lean_db, 9.5, 1.0, 'decibels more on the left');
  }

  test_godot_loops_back_to_the_exact_sample(): void {
    const player = new MusicPlayer();
    this.root.add_child(player);
    player.start(player.add_track(_SoundShell.HUB_THEME));
    this.equal(player.stream!.get('loop'), true, 'whether it loops');
    if (!MakersAudio.is_synthesised(load<AudioStream>(_SoundShell.HUB_THEME))) return;
    // Three bars at 102 beats a minute; the loop is 24 more.
    const loop_frame = 311294;
    const playback = player.stream!.instantiate_playback()!;
    playback.start(0.0);
    playback.mix_audio(1.0, loop_frame + 100);
    const first_time = playback.mix_audio(1.0, 1000);
    playback.mix_audio(1.0, 2490353 - 1000);
    this.check(playback.mix_audio(1.0, 1000) === first_time, 'the second pass is the same samples as the first');
  }

  private samples_of(stream: AudioStream): PackedVector2Array {
    const playback = stream.instantiate_playback()!;
    playback.start(0.0);
    return playback.mix_audio(1.0, Math.floor(stream.get_length() * AudioServer.get_mix_rate()));
  }

  private busy_pool(): VoicePool {
    const pool = new VoicePool(_SoundShell.EFFECTS);
    this.root.add_child(pool);
    for (const index of range(10)) pool.play(_SoundShell.LONG_SOUNDS[index], 0.0, index === 0 ? 2 : 1, 0.07);
    return pool;
  }

  private async open_hub(): Promise<MenuSounds> {
    const sounds = new MenuSounds();
    this.root.add_child(sounds);
    Navigator.next_options = new LaunchOptions();
    Navigator.last_route = '';
    Navigator.open_hub();
    await this.frames(2);
    return sounds;
  }

  private music(): MusicPlayer {
    return this.current_scene!.get_node('Music') as MusicPlayer;
  }
}
