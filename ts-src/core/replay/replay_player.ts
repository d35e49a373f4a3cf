import { Bot } from '../bot';
import { InputTrack } from './input_track';

/** Plays one seat from a track, and holds nothing once the track has run out. */
export class ReplayPlayer extends Bot {
  private track: InputTrack;
  private stretch: int = 0;
  private ticks_into_stretch: int = 0;

  constructor(track: InputTrack) {
    super();
    this.track = track;
  }

  next_frame(): int {
    if (this.stretch >= this.track.frames.length) return 0;
    const frame = this.track.frames[this.stretch];
    this.ticks_into_stretch += 1;
    if (this.ticks_into_stretch >= this.track.lengths[this.stretch]) {
      this.stretch += 1;
      this.ticks_into_stretch = 0;
    }
    return frame;
  }
}
