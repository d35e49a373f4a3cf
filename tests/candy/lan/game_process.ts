import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { GodotOutput } from '../../../tools/godot/output.ts';
import { USER_DATA_VARIABLE } from '../../../tools/godot/run.ts';
import { PROJECT_DIR } from '../../../tools/paths.ts';
import { LOOPBACK } from './relay.ts';

const REPORTER = 'res://tests/candy_survival/support/screen_reporter.gd';

/** One player's game, in its own process, under a script that prints what is on its screen. */
export class GameProcess {
  readonly output = new GodotOutput(() => null);
  readonly exit: Promise<number | null>;
  private readonly line_times: number[] = [];
  private readonly child: ChildProcess;
  private has_exited = false;

  /** `home` holds the `user://` folder and the trace. A process started again with the same home is the same player. */
  constructor(
    godot: string,
    readonly home: string,
    args: string[],
    timeout_scale: number,
  ) {
    const own = [`--bind=${LOOPBACK}`, `--trace=${path.join(home, 'trace.jsonl')}`];
    this.child = spawn(godot, ['--headless', '--path', PROJECT_DIR, '--script', REPORTER, '--', ...own, ...args], {
      env: {
        ...process.env,
        GODOT_SILENCE_ROOT_WARNING: '1',
        HOPPY_LAN_TIMEOUT_SCALE: String(timeout_scale),
        [USER_DATA_VARIABLE]: home,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const input of [this.child.stdout!, this.child.stderr!]) {
      createInterface({ input }).on('line', (line) => {
        this.output.add(line);
        this.line_times.push(performance.now());
      });
    }
    this.exit = new Promise((resolve) => this.child.on('close', resolve));
    void this.exit.then(() => (this.has_exited = true));
  }

  /** Waits for a line that starts with `words`, and returns the time at which it came. */
  async wait_for(words: string): Promise<number> {
    for (;;) {
      const index = this.output.lines.findIndex((line) => line.startsWith(words));
      if (index >= 0) return this.line_times[index];
      if (this.has_exited) throw new Error(`It ended without "${words}":\n${this.output.lines.join('\n')}`);
      await sleep(50);
    }
  }

  /** Kills the process without letting it close its connection. */
  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exit;
  }

  trace() {
    const lines = fs.readFileSync(path.join(this.home, 'trace.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line) => JSON.parse(line));
  }
}

/** How many times slower than usual the machine is: its load for each core, rounded up. */
export const slowdown = (): number => Math.max(1, Math.ceil(os.loadavg()[0] / os.availableParallelism()));
