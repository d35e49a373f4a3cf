import { MusicPlayer } from '../../shell/audio/music_player';
import { SoundBank } from '../../shell/audio/sound_bank';
import { TestSuite } from '../support/suite';

/** Plays every file in the brawler's folders, whether it was synthesised, added or dropped there by hand. */
export class _SoundFiles extends TestSuite {
  private static readonly TRACKS: string = "res://Assets/Audio/Beat'em Up";
  private static readonly EFFECTS: string = 'res://Assets/Audio/brawl';
  /** Godot's resampler looks back over the seam for a few samples. */
  private static readonly SETTLING_FRAMES: int = 100;
  private static readonly COMPARED_FRAMES: int = 4000;

  test_every_track_loops_back_to_the_sample_of_its_loop_point(): void {
    const player = new MusicPlayer();
    this.root.add_child(player);
    const rate = AudioServer.get_mix_rate();
    for (const name of this.names_in(_SoundFiles.TRACKS)) {
      player.start(player.add_track(_SoundFiles.TRACKS.path_join(`${name}.ogg`)));
      const track = player.stream!;
      const loop_frame = Math.floor((track.get('loop_offset') as float) * rate);
      const playback = track.instantiate_playback()!;
      playback.start(0.0);
      playback.mix_audio(1.0, loop_frame + _SoundFiles.SETTLING_FRAMES);
      const first_pass = playback.mix_audio(1.0, _SoundFiles.COMPARED_FRAMES);
      playback.mix_audio(1.0, Math.round(track.get_length() * rate) - loop_frame - _SoundFiles.COMPARED_FRAMES);
      const second_pass = playback.mix_audio(1.0, _SoundFiles.COMPARED_FRAMES);
      this.check(player.playing && playback.is_playing(), `${name} plays on past its end`);
      // A file at another rate is resampled, so its passes need not line up.
      const file_rate = (track.get('packet_sequence') as Resource).get('sampling_rate') as float;
      if (file_rate === rate) this.check(second_pass === first_pass, `the second pass of ${name} is as its first`);
      print(`played ${name}`);
    }
  }

  test_every_effect_is_decoded_whole_and_can_be_heard(): void {
    const bank = new SoundBank(_SoundFiles.EFFECTS);
    while (bank.decode_more()) bank.jobs.finish();
    for (const name of this.names_in(_SoundFiles.EFFECTS)) {
      const decoded = bank.named(name) as AudioStreamWAV;
      const file = load<AudioStream>(_SoundFiles.EFFECTS.path_join(`${name}.ogg`));
      this.near(decoded.get_length(), file.get_length(), 0.005, `the length of ${name}`);
      this.check(!decoded.stereo && decoded.data.count(0) < decoded.data.size(), `${name} is mono, and not silent`);
      print(`played ${name}`);
    }
  }

  private names_in(folder: string): string[] {
    const names: string[] = [];
    for (const file of ResourceLoader.list_directory(folder)) {
      if (file.get_extension() === 'ogg') names.push(file.get_basename());
    }
    return names;
  }
}
