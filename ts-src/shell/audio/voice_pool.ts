import { SoundBank } from './sound_bank';
import { Voice } from './voice';

/** Ten positional voices, made once and reused. It brings its own listener, so no camera move disturbs the panning. */
export class VoicePool extends AudioListener2D {
  static readonly VOICE_COUNT: int = 10;
  /**
   * A sound is not restarted within this time, so five hits at once are not five times as loud. The gap is in real
   * time, which also keeps a headless run from starting thousands of sounds.
   */
  private static readonly REPEAT_GAP_MS: int = 40;

  voices: Voice[] = [];
  /** How often each sound has been asked for, whether or not it got a voice. */
  requests: Record<string, int> = {};

  private bank: SoundBank;
  private next_start_ms: Record<string, int> = {};
  private turns: int = 0;

  constructor(folder: string) {
    super();
    this.bank = SoundBank.of(folder);
    for (const _index of range(VoicePool.VOICE_COUNT)) {
      const voice = new Voice();
      this.voices.push(voice);
      this.add_child(voice);
    }
  }

  _ready(): void {
    this.make_current();
  }

  _process(_delta: float): void {
    this.set_process(this.bank.decode_more());
  }

  _exit_tree(): void {
    this.bank.jobs.finish();
  }

  /** `offset_px` is from the middle of the screen, and the pitch varies by up to the share `spread` either way. */
  play(sound: string, offset_px: float, priority: int, spread: float): void {
    this.requests[sound] = this.count(sound) + 1;
    const now_ms = Time.get_ticks_msec();
    if (this.next_start_ms.has(sound) && now_ms < this.next_start_ms[sound]) return;
    const stream = this.bank.named(sound);
    const voice = this.least_needed_voice();
    if (stream === null || (voice.playing && voice.priority > priority)) return;
    this.next_start_ms[sound] = now_ms + VoicePool.REPEAT_GAP_MS;
    this.turns += 1;
    voice.sound = sound;
    voice.priority = priority;
    voice.turn = this.turns;
    voice.stream = stream;
    voice.position = Vector2(offset_px, 0.0);
    voice.pitch_scale = 1.0 + randf_range(-spread, spread);
    voice.play();
  }

  count(sound: string): int {
    return this.requests.has(sound) ? this.requests[sound] : 0;
  }

  silence(): void {
    for (const voice of this.voices) voice.stop();
  }

  /** A free voice, or else the oldest of those with the lowest priority. */
  private least_needed_voice(): Voice {
    let least = this.voices[0];
    for (const voice of this.voices) {
      if (!voice.playing) return voice;
      if (voice.matters_less_than(least)) least = voice;
    }
    return least;
  }
}
