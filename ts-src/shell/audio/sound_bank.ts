/** Every sound in a folder, loaded at once so that playing one never waits for the disk. */
export class SoundBank {
  private static opened: Record<string, SoundBank> = {};

  private streams: Record<string, AudioStream> = {};

  constructor(folder: string) {
    for (const file of ResourceLoader.list_directory(folder)) {
      this.streams[file.get_basename()] = load<AudioStream>(folder.path_join(file));
    }
  }

  /** Read once and kept, since effects are small and every run of a game needs them all. */
  static of(folder: string): SoundBank {
    if (!SoundBank.opened.has(folder)) SoundBank.opened[folder] = new SoundBank(folder);
    return SoundBank.opened[folder];
  }

  /** Null for a sound whose file is missing. */
  named(sound: string): AudioStream | null {
    return this.streams.has(sound) ? this.streams[sound] : null;
  }
}
