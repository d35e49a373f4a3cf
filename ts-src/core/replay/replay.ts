import { RunSetup } from '../run_setup';
import { InputTrack } from './input_track';

/** A set-up and every input frame: all that it takes to play a run again. */
export class Replay extends RefCounted {
  static readonly FORMAT: int = 1;
  static readonly MAX_TICKS: int = 2000000;
  static readonly RESULTS: string[] = ['victory', 'defeat', 'unfinished'];
  static readonly UNKNOWN_RULES: int = -1;

  setup: RunSetup = new RunSetup();
  /** One per seat that was ever taken, each from tick 0. */
  tracks: InputTrack[] = [];
  rules_version: int = Replay.UNKNOWN_RULES;
  /** How the run ended when it was recorded; empty in a replay that a person wrote. */
  result: string = '';

  total_ticks(): int {
    let longest: int = 0;
    for (const track of this.tracks) longest = maxi(longest, track.total_ticks);
    return longest;
  }

  /** Empty unless the replay was made under other rules than these. */
  rules_warning(current_version: int): string {
    if (this.rules_version === Replay.UNKNOWN_RULES || this.rules_version === current_version) return '';
    const versions = `made under rules ${this.rules_version} and the game has rules ${current_version}`;
    return `rules_version: the replay was ${versions}, so it may play out differently`;
  }
}
