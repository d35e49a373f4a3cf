import { BackgroundJob } from '../files/background_job';
import { JobQueue } from '../files/job_queue';
import { Decoding } from './decoding';

/** Every sound in a folder, loaded at once so that playing one never waits for the disk. */
export class SoundBank {
  private static readonly EXTENSIONS: string[] = ['ogg', 'wav', 'mp3', 'tres', 'res'];
  private static opened: Record<string, SoundBank> = {};

  /** Whoever calls `decode_more` must finish these before the game quits. */
  jobs: JobQueue = new JobQueue();
  private streams: Record<string, AudioStream> = {};
  private undecoded: string[] = [];

  constructor(folder: string) {
    for (const file of ResourceLoader.list_directory(folder)) {
      // A maker may keep a subfolder or a cover picture there.
      if (!SoundBank.EXTENSIONS.includes(file.get_extension().to_lower())) continue;
      this.streams[file.get_basename()] = load<AudioStream>(folder.path_join(file));
      this.undecoded.push(file.get_basename());
    }
    this.jobs.done.connect(this.take_samples);
  }

  /** Read once and kept, since effects are small and every run of a game needs them all. */
  static of(folder: string): SoundBank {
    if (!SoundBank.opened.has(folder)) SoundBank.opened[folder] = new SoundBank(folder);
    return SoundBank.opened[folder];
  }

  /** Call it once a frame, until it returns false. A sound plays from its file's stream until its turn has come. */
  decode_more(): boolean {
    this.jobs.poll();
    if (!this.jobs.is_idle()) return true;
    if (this.undecoded.length === 0) return false;
    const sound: string = this.undecoded.pop_back();
    this.jobs.add(new Decoding(sound, this.streams[sound]));
    return true;
  }

  /** Null for a sound whose file is missing. */
  named(sound: string): AudioStream | null {
    return this.streams.has(sound) ? this.streams[sound] : null;
  }

  private take_samples(job: BackgroundJob): void {
    const decoding: Decoding = job as Decoding;
    this.streams[decoding.sound] = decoding.stream;
  }
}
