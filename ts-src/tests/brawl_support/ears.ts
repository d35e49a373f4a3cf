import { BrawlSound } from '../../modes/beatem_up/view/sound/sound';

/** What can be heard of a run, read from the engine's own players. */
export class BrawlTestEars {
  private sound: BrawlSound;

  constructor(sound: BrawlSound) {
    this.sound = sound;
  }

  track(): string {
    return this.sound.music.track;
  }

  /** From 0 to 1. */
  level(): float {
    return snappedf(this.sound.music.volume_linear, 0.001);
  }

  is_looping(): boolean {
    return this.sound.music.playing && (this.sound.music.stream!.get('loop') as boolean);
  }

  is_jingling(): boolean {
    return this.sound.music.jingle.playing;
  }

  /** Each start of the jingle makes a new playback. Null while it is not playing. */
  jingle_playback(): AudioStreamPlayback | null {
    const jingle = this.sound.music.jingle;
    return jingle.has_stream_playback() ? jingle.get_stream_playback() : null;
  }

  /** Whether the music, the jingle or any effect is playing. */
  is_sounding(): boolean {
    for (const voice of this.sound.effects.voices) {
      if (voice.playing && !voice.stream_paused) return true;
    }
    return this.sound.music.playing || this.is_jingling();
  }
}
