// Progress goes to stderr, so that stdout holds only results.

const LOGGED_STEPS = 10;

export function note(message: string): void {
  console.error(message);
}

/** The last line of a command that was given `--json`. */
export function print_json(result: object): void {
  console.log(JSON.stringify(result));
}

/** Announces a piece of work, and says how long it took. */
export async function step<Result>(label: string, work: () => Promise<Result> | Result): Promise<Result> {
  const started = performance.now();
  note(`${label}...`);
  const result = await work();
  note(`${label}: done in ${seconds_since(started)}`);
  return result;
}

/** The time since a `performance.now()`, as text. */
export function seconds_since(started: number): string {
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

/** Counts towards a total: on one line in a terminal, and a line for each tenth in a log. */
export class Progress {
  private done = 0;

  constructor(
    private readonly label: string,
    private readonly total: number,
    private readonly unit: string = '',
  ) {}

  advance(amount: number = 1): void {
    const before = this.done;
    this.done = Math.min(this.total, this.done + amount);
    const steps = process.stderr.isTTY ? 100 : LOGGED_STEPS;
    if (Math.floor((before * steps) / this.total) === Math.floor((this.done * steps) / this.total)) return;
    const line = `${this.label}: ${Math.round(this.done)}/${Math.round(this.total)} ${this.unit}`.trimEnd();
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${this.done === this.total ? '\n' : ''}`);
    else note(line);
  }
}
