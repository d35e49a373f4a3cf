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

const WITNESS = 'res://tests/candy_survival/support/witness.gd';

/** One player's arcade, as a process of its own, under a script that prints what is on its screen. */
export class Arcade {
  readonly output = new GodotOutput(() => null);
  readonly exit: Promise<number | null>;
  private readonly heard_at: number[] = [];
  private readonly child: ChildProcess;
  private has_exited = false;

  /** `home` holds its `user://` and its trace. An arcade that is started again there is the same player. */
  constructor(
    godot: string,
    readonly home: string,
    args: string[],
    patience: number,
  ) {
    const own = [`--bind=${LOOPBACK}`, `--trace=${path.join(home, 'trace.jsonl')}`];
    this.child = spawn(godot, ['--headless', '--path', PROJECT_DIR, '--script', WITNESS, '--', ...own, ...args], {
      env: {
        ...process.env,
        GODOT_SILENCE_ROOT_WARNING: '1',
        HOPPY_LAN_PATIENCE: String(patience),
        [USER_DATA_VARIABLE]: home,
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const input of [this.child.stdout!, this.child.stderr!]) {
      createInterface({ input }).on('line', (line) => {
        this.output.add(line);
        this.heard_at.push(performance.now());
      });
    }
    this.exit = new Promise((resolve) => this.child.on('close', resolve));
    void this.exit.then(() => (this.has_exited = true));
  }

  /** Waits for a line that starts so, and gives the time at which it came. */
  async says(words: string): Promise<number> {
    for (;;) {
      const index = this.output.lines.findIndex((line) => line.startsWith(words));
      if (index >= 0) return this.heard_at[index];
      if (this.has_exited) throw new Error(`It ended without "${words}":\n${this.output.lines.join('\n')}`);
      await sleep(50);
    }
  }

  /** With no chance to say goodbye. */
  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exit;
  }

  trace() {
    const lines = fs.readFileSync(path.join(this.home, 'trace.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line) => JSON.parse(line));
  }
}

/** How many times longer than usual things may take, with more to run than the machine has cores. */
export const slowdown = (): number => Math.max(1, Math.ceil(os.loadavg()[0] / os.availableParallelism()));
