/** Loops one track at a time on the Music bus. Give it a `stream` in the editor, and it plays that with its scene. */
export class MusicPlayer extends AudioStreamPlayer {
  /** The name of the file that is playing, without folder or extension. */
  track: string = '';
  /** From 0 to 1. The player's own volume setting belongs on the bus. */
  level: float = 1.0;

  private loops: Record<string, AudioStream> = {};

  _ready(): void {
    this.bus = 'Music';
    if (this.stream !== null) this.start(this.add_track(this.stream.resource_path));
  }

  _exit_tree(): void {
    this.stop();
  }

  /** Loads a track ahead of its use, and returns its name. */
  add_track(path: string): string {
    const track_name = path.get_file().get_basename();
    if (this.loops.has(track_name)) return track_name;
    const shared: AudioStream | null = load<AudioStream>(path);
    if (shared === null) return track_name;
    // Everyone who loads the file gets the same resource, so only a copy may be set to loop.
    const copy: AudioStream = shared.duplicate() as AudioStream;
    // The transpiler's typings have no AudioStreamOggVorbis, hence its properties by name.
    copy.set('loop', true);
    this.loops[track_name] = copy;
    return track_name;
  }

  /** A track whose file is missing plays as silence. */
  start(track_name: string, skips_intro: boolean = false): void {
    this.track = track_name;
    this.stop();
    if (!this.loops.has(track_name)) return;
    const looping: AudioStream = this.loops[track_name];
    this.stream = looping;
    this.play(skips_intro ? (looping.get('loop_offset') as float) : 0.0);
  }

  set_level(level: float): void {
    if (level === this.level) return;
    this.level = level;
    this.volume_linear = level;
  }
}
