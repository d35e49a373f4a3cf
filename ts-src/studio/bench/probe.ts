/** The base of what `npm run bench` runs in the engine. It names no class of the game, so an empty project runs it too. */
export class BenchProbe extends SceneTree {
  private static readonly MIXER_RELEASE_MS: int = 250;

  async _initialize(): Promise<void> {
    const figures: unknown = await this.call('measure');
    print(`BENCH ${JSON.stringify(figures)}`);
    for (const child of this.root.get_children()) child.queue_free();
    for (const _frame of range(2)) await this.process_frame;
    OS.delay_msec(BenchProbe.MIXER_RELEASE_MS);
    for (const _frame of range(2)) await this.process_frame;
    this.quit();
  }

  /** The process's peak memory, in MB. Only Linux reports it; elsewhere this is 0. */
  peak_megabytes(): float {
    const status = FileAccess.open('/proc/self/status', FileAccess.READ);
    while (status !== null && !status.eof_reached()) {
      const line = status.get_line();
      if (line.startsWith('VmHWM:')) return line.to_int() / 1024.0;
    }
    return 0.0;
  }
}
