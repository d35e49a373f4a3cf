import { BackgroundJob } from '../files/background_job';

/** Turns a compressed effect into mono samples. Starting an Ogg decoder takes half a millisecond; starting these takes none. */
export class Decoding extends BackgroundJob {
  private static readonly FLOAT_FORMAT: int = 3;
  private static readonly CHANNELS: int = 2;
  private static readonly FRAME_BYTES: int = 8;

  sound: string;
  /** The samples take its place when the job is done. */
  stream: AudioStream;

  constructor(sound: string, stream: AudioStream) {
    super();
    this.sound = sound;
    this.stream = stream;
  }

  work(): void {
    const rate = int(AudioServer.get_mix_rate());
    const playback = this.stream.instantiate_playback()!;
    playback.start();
    const frames = playback.mix_audio(1.0, Math.ceil(this.stream.get_length() * rate));
    const file = Decoding.wav_file(frames.to_byte_array(), rate);
    const options: Dictionary<string, boolean> = {};
    options.set('force/mono', true);
    this.stream = AudioStreamWAV.load_from_buffer(file, options)!;
  }

  /** Godot converts float samples only when it reads them as a file. */
  private static wav_file(samples: PackedByteArray, rate: int): PackedByteArray {
    const file = new StreamPeerBuffer();
    // NO_TRANSLATE
    file.put_data('RIFF'.to_ascii_buffer());
    file.put_u32(36 + samples.size());
    // NO_TRANSLATE
    file.put_data('WAVEfmt '.to_ascii_buffer());
    file.put_u32(16);
    file.put_u16(Decoding.FLOAT_FORMAT);
    file.put_u16(Decoding.CHANNELS);
    file.put_u32(rate);
    file.put_u32(rate * Decoding.FRAME_BYTES);
    file.put_u16(Decoding.FRAME_BYTES);
    file.put_u16(32);
    file.put_data('data'.to_ascii_buffer());
    file.put_u32(samples.size());
    file.put_data(samples);
    return file.data_array;
  }
}
