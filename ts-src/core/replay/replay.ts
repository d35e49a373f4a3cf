import { range } from '../math';
import { RunSetup } from '../run_setup';
import { Checkpoint } from './checkpoint';
import { InputTrack } from './input_track';

/** A set-up and every input frame, which is all that it takes to play a run again; and how it went when recorded. */
export class Replay {
  static readonly FORMAT: int = 1;
  static readonly MAX_TICKS: int = 2000000;
  static readonly RESULTS: string[] = ['victory', 'defeat', 'unfinished'];
  static readonly UNKNOWN_TICKS: int = -1;

  setup: RunSetup = new RunSetup();
  /** One per seat that was ever taken, each from tick 0. */
  tracks: InputTrack[] = [];
  /** Empty in a replay that a person wrote. */
  result: string = '';
  /** Unknown, like the score, in a replay that a person wrote or that is older than checkpoints. */
  ticks: int = Replay.UNKNOWN_TICKS;
  score: int = 0;
  checkpoints: Checkpoint[] = [];

  has_score(): boolean {
    return this.ticks !== Replay.UNKNOWN_TICKS;
  }

  /** How long the inputs last. */
  total_ticks(): int {
    let longest: int = 0;
    for (const track of this.tracks) longest = Math.max(longest, track.total_ticks);
    return longest;
  }

  last_retry_tick(): int {
    let last: int = 0;
    for (const track of this.tracks) last = Math.max(last, track.last_retry_tick);
    return last;
  }

  /** The players who start or join, not counting bots that the game seats as rivals. */
  team_size(): int {
    let size = this.setup.players;
    for (const seat of range(this.setup.players, this.tracks.length)) {
      if (this.tracks[seat].has_joined) size += 1;
    }
    return size;
  }

  /** Empty unless the game lacks the replay's rules, and no checkpoint would show the difference. */
  rules_warning(played_version: int): string {
    const version = this.setup.rules_version;
    if (version === RunSetup.NEWEST_RULES || version === played_version || this.has_score()) return '';
    const versions = `made under rules ${version} and the game has rules ${played_version}`;
    return `rules_version: the replay was ${versions}, so it may play out differently`;
  }

  /** A copy that further recording does not change. */
  copy(): Replay {
    const copy = new Replay();
    copy.setup = this.setup.copy();
    for (const track of this.tracks) copy.tracks.push(track.copy());
    copy.result = this.result;
    copy.ticks = this.ticks;
    copy.score = this.score;
    copy.checkpoints = this.checkpoints.slice();
    return copy;
  }
}
